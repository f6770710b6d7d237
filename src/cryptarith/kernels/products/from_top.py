"""The search by column from the top down."""

from .. import machine
from .column_search import ColumnSearch, Product


class SearchFromTop(ColumnSearch):
    """Requires that the lower columns can make up what the higher ones leave.

    An unknown without a digit has its least in `digits`, and its greatest in `highest`.
    """

    def __init__(self, base: int, domains: list[int], distinct: list[bool], products: list[Product]) -> None:
        ColumnSearch.__init__(self, base, domains, distinct, products, True)
        self.highest = self.new_digits()
        for level in range(self.width):
            self.leave(level)
        self.largest_carry = 0  # in size, into any column from those below it
        for product in range(self.products):
            pairs = min(self.left_places[product], self.right_places[product])
            self.largest_carry += (self.base - 1) * abs(self.factor[product]) * pairs

    def leave(self, level: int) -> None:
        unknown = self.unknown[level]
        self.digits[unknown] = machine.lowest(self.domain[level])
        self.highest[unknown] = machine.highest(self.domain[level])

    def close_columns(self, level: int) -> bool:
        """Tells whether the total can still be 0. It looks past the completed columns while they make a difference."""
        unknown = self.unknown[level]
        self.highest[unknown] = self.digits[unknown]
        self.carry[level + 1] = self.carry[level]
        reach = self.largest_carry
        least = most = self.carry[level]  # the range of the columns so far, in units of the lowest of them
        for from_top in range(self.closed[level], self.columns):
            column = self.columns - 1 - from_top
            self.work += 1
            least = least * self.base + self.column_sum(column, 0, self.digits, self.highest)
            most = most * self.base + self.column_sum(column, 0, self.highest, self.digits)
            if least > reach or most < -reach:
                return False
            # Past the reach of a carry, all values are alike. To stop there keeps them from overflowing.
            least = max(least, -reach - 1)
            most = min(most, reach + 1)
            if from_top < self.closed[level + 1]:
                self.carry[level + 1] = least
            elif least < -reach and most > reach:
                break
        return least <= 0 <= most
