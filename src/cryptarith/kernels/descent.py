"""The search by column from the top down."""

from . import machine
from .columns import Columns, Product


class Descent(Columns):
    """The lower columns must be able to make up what the higher ones leave.

    An unknown without a digit has its least in `digits`, and its greatest in `highest`.
    """

    def __init__(self, base: int, domains: list[int], distinct: list[bool], products: list[Product]) -> None:
        Columns.__init__(self, base, domains, distinct, products, True)
        self.highest = machine.integers(self.memory, self.width + base)
        for digit in range(base):
            self.highest[self.width + digit] = digit
        for level in range(self.width):
            self.leave(level)
        # No columns can pass more than this to the one above them.
        self.reach = (base - 1) * sum([abs(factor) * min(len(left), len(right)) for factor, left, right in products])

    def leave(self, level: int) -> None:
        unknown, domain = self.unknown[level], self.domain[level]
        self.digits[unknown], self.highest[unknown] = machine.lowest(domain), machine.highest(domain)

    def close(self, level: int) -> bool:
        """It looks past the completed columns, until those further down can make no difference."""
        self.highest[self.unknown[level]] = self.digits[self.unknown[level]]
        least = most = self.carry[level + 1] = self.carry[level]
        for depth in range(self.closed[level], self.columns):
            column = self.columns - 1 - depth
            self.work += 1
            least = max(least * self.base + self.total(column, 0, self.digits, self.highest), -self.reach - 1)
            most = min(most * self.base + self.total(column, 0, self.highest, self.digits), self.reach + 1)
            if least > self.reach or most < -self.reach:
                return False
            if depth < self.closed[level + 1]:
                self.carry[level + 1] = least
            elif least < -self.reach and most > self.reach:
                break
        return least <= 0 <= most
