"""The search by column from the units up."""

from .. import machine
from .column_search import ColumnSearch, Product


class SearchFromUnits(ColumnSearch):
    """Requires each column to leave nothing but a carry."""

    def __init__(self, base: int, domains: list[int], distinct: list[bool], products: list[Product]) -> None:
        ColumnSearch.__init__(self, base, domains, distinct, products, False)
        self.inner = machine.integers(self.memory, self.width)  # what a level cannot change of its first column

    def enter(self, level: int) -> int:
        """Returns the mask of the digits that make the first column which this level completes end in 0."""
        column = self.closed[level]
        completes_none = column == self.closed[level + 1]
        if completes_none or column == 0:  # In the units, the digit may be multiplied by itself.
            return machine.ALL_BITS
        self.inner[level] = self.carry[level] + self.inner_sum(column)
        # The column is linear in the digit, so two values give all the others.
        self.digits[self.unknown[level]] = 0
        at_zero = self.outer_sum(column)
        self.digits[self.unknown[level]] = 1
        step = (self.outer_sum(column) - at_zero) % self.base
        remainder = (self.inner[level] + at_zero) % self.base
        digits = 0
        for digit in range(self.base):
            digits |= machine.bit(digit) & -(remainder == 0)  # A jump here would often be mispredicted.
            remainder += step
            if remainder >= self.base:  # This spares a division for each digit.
                remainder -= self.base
        self.work += 1 + (self.base >> 3)
        return digits

    def close_columns(self, level: int) -> bool:
        first = self.closed[level]
        carry = self.carry[level]
        for column in range(first, self.closed[level + 1]):
            inner = self.inner[level] if column == first else carry + self.inner_sum(column)
            total = inner + self.outer_sum(column)
            carry = total // self.base
            if total != carry * self.base:
                return False
        self.carry[level + 1] = carry
        return carry == 0 or level + 1 < self.width

    def inner_sum(self, column: int) -> int:
        """Returns the part of a column that comes from two digits which both stand in lower places."""
        return self.column_sum(column, 1, self.digits, self.digits)

    def outer_sum(self, column: int) -> int:
        """Returns the part of a column that comes from a digit in its own place, times the other word's units."""
        digits = self.digits
        total = 0
        for product in range(self.products):
            left = self.left[product]
            right = self.right[product]
            if column < self.left_places[product]:
                total += self.factor[product] * digits[left[column]] * digits[right[0]]
            if 0 < column < self.right_places[product]:
                total += self.factor[product] * digits[left[0]] * digits[right[column]]
        self.work += self.products >> 1
        return total
