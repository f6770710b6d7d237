"""What the two searches by column share: the order of the unknowns, the backtracking, and the sum of a column."""

from typing import Any

from .. import cell_codes, machine
from ..search import Search

PRIORITY_OF_COLUMN = 2  # It leaves room below it to break ties.
SPLIT_LEVEL = 5  # It has hundreds of branches to share out, and yet little of the work is above it.


class Product:
    """Stands for factor * left * right. The cells of the two words run from the units up."""

    def __init__(self, factor: int, left: list[int], right: list[int]) -> None:
        self.factor = factor
        self.left = left
        self.right = right


class ColumnSearch(Search):
    """Makes the products add up to 0, a column at a time from one end. Each level chooses the digit of one unknown.

    For each unknown, `distinct` says whether its digit must be its own. The caller proves that no column's sum
    reaches 2^50.
    """

    def __init__(
        self, base: int, domains: list[int], distinct: list[bool], products: list[Product], from_top: bool
    ) -> None:
        width = len(domains)
        Search.__init__(self, width, width)
        self.base = base
        self.from_top = from_top
        self.digits = self.new_digits()
        self.store_products(products)
        # For each level:
        self.unknown = machine.integers(self.memory, width)
        self.domain = machine.integers(self.memory, width)
        self.unique = machine.integers(self.memory, width)  # all bits if the digit must be its own, and otherwise none
        self.closed = machine.integers(self.memory, width + 1)  # how many columns the levels before have completed
        self.carry = machine.integers(self.memory, width + 1)  # what those columns pass on
        self.taken = machine.integers(self.memory, width + 1)  # the digits of the letters before
        priorities = [self.priority[i] for i in range(width)]
        for level, unknown in enumerate(sorted(range(width), key=priorities.__getitem__, reverse=True)):
            self.unknown[level] = unknown
            self.domain[level] = domains[unknown]
            self.unique[level] = machine.ALL_BITS if distinct[unknown] else 0
            columns_left = self.priority[unknown] // PRIORITY_OF_COLUMN
            self.closed[level] = self.columns - columns_left if level else 0
        self.closed[width] = self.columns
        self.options[0] = self.untried[0] = self.domain[0]

    def new_digits(self) -> list[int]:
        """Returns an array for the digits of the unknowns, followed by every digit that could be printed."""
        digits = machine.integers(self.memory, self.width + self.base)
        for digit in range(self.base):
            digits[self.width + digit] = digit
        return digits

    def store_products(self, products: list[Product]) -> None:
        self.products = len(products)
        self.columns = max([len(product.left) + len(product.right) - 1 for product in products])
        self.factor = machine.integers(self.memory, self.products)
        self.left = machine.integer_arrays(self.memory, self.products, 0)
        self.right = machine.integer_arrays(self.memory, self.products, 0)
        self.left_places = machine.integers(self.memory, self.products)
        self.right_places = machine.integers(self.memory, self.products)
        self.priority = machine.integers(self.memory, self.width)  # of an unknown; the highest goes first
        for i, product in enumerate(products):
            self.factor[i] = product.factor
            self.left[i] = self.store_word(product.left, len(product.right))
            self.right[i] = self.store_word(product.right, len(product.left))
            self.left_places[i] = len(product.left)
            self.right_places[i] = len(product.right)

    def store_word(self, cells: list[int], other_places: int) -> list[int]:
        """Returns the index in `digits` of each cell of a word, and raises the priority of its unknowns.

        A priority counts the columns that are left when the unknown is first needed. A tie goes to a word that is
        multiplied by one of several places, since such words determine the result.
        """
        word = machine.integers_from(self.memory, cells)
        tie_break = 1 if other_places > 1 else 0
        for place in range(len(cells)):
            cell = word[place]
            if cell_codes.is_printed(cell):
                word[place] = self.width + cell_codes.printed_digit(cell)
            else:
                columns_left = place + other_places if self.from_top else self.columns - place
                self.priority[cell] = max(self.priority[cell], PRIORITY_OF_COLUMN * columns_left + tie_break)
        return word

    def run(self) -> None:
        while self.work < self.stop and not self.done:
            level = self.level
            untried = self.untried[level]
            self.work += 1
            if not untried:
                self.leave(level)
                self.done = level == 0
                self.level = max(level - 1, 0)
                continue
            self.untried[level] = untried & (untried - 1)
            self.digits[self.unknown[level]] = machine.lowest(untried)
            if not self.close_columns(level) or (level == self.split_level and not self.owns_branch()):
                continue
            if level + 1 == self.width:
                self.record(True)
                continue
            taken = self.taken[level] | (untried & -untried & self.unique[level])
            level += 1
            self.level = level
            self.taken[level] = taken
            free = self.domain[level] & ~(taken & self.unique[level])
            self.options[level] = self.untried[level] = free & self.enter(level)

    def split_like(self, model: Any) -> bool:
        self.split_level = min(SPLIT_LEVEL, self.width - 1)
        return True

    def owns_branch(self) -> bool:
        key = 0
        for level in range(self.split_level + 1):
            key = (key << machine.INDEX_BITS) | self.digits[self.unknown[level]]
        return self.owns(key)

    def enter(self, level: int) -> int:
        """Returns the mask of the digits that are worth trying at a level below the first."""
        return machine.ALL_BITS

    def close_columns(self, level: int) -> bool:
        """Adds up the columns that this level's digit completes, and tells whether a solution is still possible."""
        return False

    def leave(self, level: int) -> None:
        """Notes that the level's unknown has no digit any more."""

    def column_sum(self, column: int, first_place: int, added: list[int], subtracted: list[int]) -> int:
        """Returns the sum of a column, without the cells below `first_place` in either word.

        Products with a positive factor take their digits from `added`, and the others from `subtracted`.
        """
        total = 0
        for product in range(self.products):
            left = self.left[product]
            right = self.right[product]
            digits = added if self.factor[product] > 0 else subtracted
            first = max(column + 1 - self.right_places[product], first_place)
            end = min(column + 1 - first_place, self.left_places[product])
            part = 0
            for place in range(first, end):
                part += digits[left[place]] * digits[right[column - place]]
            total += self.factor[product] * part
            self.work += (max(end - first, 0) + 4) >> 3
        return total
