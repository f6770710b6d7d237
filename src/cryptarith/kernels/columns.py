"""The search by column, for an equation with products of long words."""

from . import machine
from .search import Search

Product = tuple[int, list[int], list[int]]  # a factor, and the cells of two words from the units up


class Columns(Search):
    """Solves sum(factor * left * right) = 0 as on paper: from the units up, each column must leave only a carry.

    Each level chooses the digit of one unknown. The caller proves that no column's sum reaches 2^62.
    """

    def __init__(self, base: int, domains: list[int], distinct: list[bool], products: list[Product]) -> None:
        width = len(domains)
        Search.__init__(self, width, width)
        self.base, self.products = base, len(products)
        self.digits = machine.integers(self.memory, width + base)  # and then the printed digits
        for digit in range(base):
            self.digits[width + digit] = digit
        self.factor = machine.integers(self.memory, self.products)
        self.word = machine.integer_rows(self.memory, 2 * self.products, 0)  # the left and the right of each
        self.places = machine.integers(self.memory, 2 * self.products)
        self.columns = max([len(left) + len(right) - 1 for _, left, right in products])
        self.rank = machine.integers(self.memory, width)  # of an unknown: the highest goes first
        for product, (factor, left, right) in enumerate(products):
            self.factor[product] = factor
            self.add_word(2 * product, left, len(right))
            self.add_word(2 * product + 1, right, len(left))
        self.unknown, self.domain = machine.integers(self.memory, width), machine.integers(self.memory, width)
        self.unique = machine.integers(self.memory, width)  # all bits for a letter whose digit is its own, else 0
        self.closed = machine.integers(self.memory, width + 1)  # how many columns the levels before have completed
        for level, (_, unknown) in enumerate(sorted([(-self.rank[i], i) for i in range(width)])):
            self.unknown[level], self.domain[level] = unknown, domains[unknown]
            self.unique[level] = -1 if distinct[unknown] else 0
            self.closed[level] = self.columns - (self.rank[unknown] >> 1) if level else 0
        self.closed[width] = self.columns
        self.carry = machine.integers(self.memory, self.columns + 1)  # into each column
        self.taken = machine.integers(self.memory, width + 1)
        self.inner = machine.integers(self.memory, width)  # the part of its first column that a level cannot change
        self.choose(0)

    def add_word(self, number: int, cells: list[int], other_places: int) -> None:
        """Unknowns go by their lowest place. Of those in one place, factors go first: they determine the result."""
        self.places[number] = len(cells)
        self.word[number] = word = machine.integers(self.memory, len(cells))
        for place in range(len(cells)):
            cell = cells[place]
            word[place] = cell if cell >= 0 else self.width + ~cell
            if cell >= 0:
                self.rank[cell] = max(self.rank[cell], 2 * (self.columns - place) + (other_places > 1))

    def run(self) -> None:
        while self.work < self.stop and not self.done:
            level, untried = self.level, self.untried[self.level]
            self.work += 1
            if not untried:
                self.done, self.level = level == 0, max(level - 1, 0)
                continue
            self.untried[level] = untried & (untried - 1)
            self.digits[self.unknown[level]] = machine.lowest(untried)
            if not self.close(level):
                continue
            if level + 1 < self.width:
                self.taken[level + 1] = self.taken[level] | untried & -untried & self.unique[level]
                self.choose(level + 1)
            elif not self.carry[self.columns]:
                self.record(True)

    def choose(self, level: int) -> None:
        """Opens a level with the digits that are free, and that suit the first column which it completes."""
        options = self.domain[level] & ~(self.taken[level] & self.unique[level])
        column = self.closed[level]
        if column < self.closed[level + 1]:
            self.inner[level] = self.carry[column] + self.inner_sum(column)
            if column:  # in the units, the digit may be multiplied by itself
                options &= self.fitting(level, column)
        self.level, self.options[level], self.untried[level] = level, options, options

    def fitting(self, level: int, column: int) -> int:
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
        """Adds up the columns that this level completes."""
        first = self.closed[level]
        for column in range(first, self.closed[level + 1]):
            inner = self.inner[level] if column == first else self.carry[column] + self.inner_sum(column)
            total = inner + self.outer_sum(column)
            self.carry[column + 1] = total // self.base
            if total != self.carry[column + 1] * self.base:
                return False
        return True

    def inner_sum(self, column: int) -> int:
        """Of the products of two digits that both stand in lower places than the column."""
        total, digits = 0, self.digits
        for product in range(self.products):
            left, right, part = self.word[2 * product], self.word[2 * product + 1], 0
            first, end = max(column + 1 - self.places[2 * product + 1], 1), min(column, self.places[2 * product])
            for place in range(first, end):
                part += digits[left[place]] * digits[right[column - place]]
            total += self.factor[product] * part
            self.work += max(end - first, 0) >> 3
        return total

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
