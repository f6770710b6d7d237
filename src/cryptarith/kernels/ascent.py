"""The search by column from the units up."""

from . import machine
from .columns import Columns, Product


class Ascent(Columns):
    """Each column must leave nothing but a carry."""

    def __init__(self, base: int, domains: list[int], distinct: list[bool], products: list[Product]) -> None:
        Columns.__init__(self, base, domains, distinct, products, False)
        self.inner = machine.integers(self.memory, self.width)  # what a level cannot change of its first column

    def enter(self, level: int) -> int:
        """Those that suit the first column which it completes."""
        column = self.closed[level]
        if column == 0 or column == self.closed[level + 1]:  # in the units, the digit may be multiplied by itself
            return -1
        self.inner[level] = self.carry[level] + self.inner_sum(column)
        self.digits[self.unknown[level]] = 0
        at_zero = self.outer_sum(column)
        self.digits[self.unknown[level]] = 1
        step = (self.outer_sum(column) - at_zero) % self.base
        remainder, digits = (self.inner[level] + at_zero) % self.base, 0
        for digit in range(self.base):
            digits |= machine.bit(digit) & -(remainder == 0)
            remainder += step - self.base if remainder + step >= self.base else step
        self.work += 1 + (self.base >> 3)
        return digits

    def close(self, level: int) -> bool:
        first, carry = self.closed[level], self.carry[level]
        for column in range(first, self.closed[level + 1]):
            total = (self.inner[level] if column == first else carry + self.inner_sum(column)) + self.outer_sum(column)
            carry = total // self.base
            if total != carry * self.base:
                return False
        self.carry[level + 1] = carry
        return carry == 0 or level + 1 < self.width

    def inner_sum(self, column: int) -> int:
        """Of the products of two digits that both stand in lower places than the column."""
        return self.total(column, 1, self.digits, self.digits)

    def outer_sum(self, column: int) -> int:
        """Of the others: a digit in the column's own place, times the units of the other word."""
        total, digits = 0, self.digits
        for product in range(self.products):
            left, right = self.word[2 * product], self.word[2 * product + 1]
            if column < self.places[2 * product]:
                total += self.factor[product] * digits[left[column]] * digits[right[0]]
            if 0 < column < self.places[2 * product + 1]:
                total += self.factor[product] * digits[left[0]] * digits[right[column]]
        self.work += self.products >> 1
        return total
