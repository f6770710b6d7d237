"""What the two searches by column share. They are for an equation with products of words."""

from . import machine
from .search import Search

Product = tuple[int, list[int], list[int]]  # a factor, and the cells of two words from the units up


class Columns(Search):
    """Solves sum(factor * left * right) = 0 as on paper: a column at a time, from one end.

    Each level chooses the digit of one unknown. The caller proves that no column's sum reaches 2^50.
    """

    def __init__(
        self, base: int, domains: list[int], distinct: list[bool], products: list[Product], from_top: bool
    ) -> None:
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
            self.add_word(2 * product, left, len(right), from_top)
            self.add_word(2 * product + 1, right, len(left), from_top)
        self.unknown, self.domain = machine.integers(self.memory, width), machine.integers(self.memory, width)
        self.unique = machine.integers(self.memory, width)  # all bits for a letter whose digit is its own, else 0
        self.closed = machine.integers(self.memory, width + 1)  # how many columns the levels before have completed
        for level, (_, unknown) in enumerate(sorted([(-self.rank[i], i) for i in range(width)])):
            self.unknown[level], self.domain[level] = unknown, domains[unknown]
            self.unique[level] = -1 if distinct[unknown] else 0
            self.closed[level] = self.columns - (self.rank[unknown] >> 1) if level else 0
        self.closed[width] = self.columns
        self.carry = machine.integers(self.memory, width + 1)  # what those columns pass on
        self.taken = machine.integers(self.memory, width + 1)
        self.options[0] = self.untried[0] = self.domain[0]

    def add_word(self, number: int, cells: list[int], other_places: int, from_top: bool) -> None:
        """Unknowns go by the first column that they are in. There factors go first, since they determine the result."""
        self.places[number] = len(cells)
        self.word[number] = word = machine.integers(self.memory, len(cells))
        for place in range(len(cells)):
            cell = cells[place]
            word[place] = cell if cell >= 0 else self.width + ~cell
            if cell >= 0:
                columns_left = place + other_places if from_top else self.columns - place
                self.rank[cell] = max(self.rank[cell], 2 * columns_left + (other_places > 1))

    def run(self) -> None:
        while self.work < self.stop and not self.done:
            level, untried = self.level, self.untried[self.level]
            self.work += 1
            if not untried:
                self.leave(level)
                self.done, self.level = level == 0, max(level - 1, 0)
                continue
            self.untried[level] = untried & (untried - 1)
            self.digits[self.unknown[level]] = machine.lowest(untried)
            if not self.close(level):
                continue
            if level + 1 == self.width:
                self.record(True)
                continue
            taken = self.taken[level] | untried & -untried & self.unique[level]
            self.level = level = level + 1
            self.taken[level] = taken
            free = self.domain[level] & ~(taken & self.unique[level])
            self.options[level] = self.untried[level] = free & self.enter(level)

    def enter(self, level: int) -> int:
        """The digits that are worth trying at a level below the first."""
        return -1

    def close(self, level: int) -> bool:
        """Adds up the columns that this level's digit completes, and tells whether a solution is still possible."""
        return False

    def leave(self, level: int) -> None:
        """The level's unknown has no digit any more."""

    def total(self, column: int, lowest: int, added: list[int], taken_away: list[int]) -> int:
        """Of a column, from the places `lowest` and up, with one set of digits in the products of each sign."""
        total = 0
        for product in range(self.products):
            left, right, part = self.word[2 * product], self.word[2 * product + 1], 0
            digits = added if self.factor[product] > 0 else taken_away
            first = max(column + 1 - self.places[2 * product + 1], lowest)
            end = min(column + 1 - lowest, self.places[2 * product])
            for place in range(first, end):
                part += digits[left[place]] * digits[right[column - place]]
            total += self.factor[product] * part
            self.work += max(end - first, 0) + 4 >> 3
        return total
