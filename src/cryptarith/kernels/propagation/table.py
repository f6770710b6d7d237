"""The constraint that a word is one of a list of numbers, such as the squares.

As in Compact-Table, the rows that give a variable a digit are a set of bits. Nothing is kept between two runs, so one
table serves any number of searches.
"""

from .. import machine
from .store import Store


class Table:
    """Has a row for each of the `numbers` that the word can spell.

    For each place of the word from the units up, `positions` says where its variable is in the `scope`, or is -1 for
    a printed digit; and `allowed` has the mask of its digits. The variables for which `differs` is true must have
    different digits.
    """

    def __init__(
        self,
        base: int,
        numbers: list[int],
        scope: list[int],
        differs: list[bool],
        positions: list[int],
        allowed: list[int],
    ) -> None:
        self.memory: list[bytearray] = []
        self.base = base
        self.scope = scope
        self.arity = len(scope)
        self.places = len(positions)
        self.differs = machine.integers_from(self.memory, list(map(int, differs)))
        self.positions = machine.integers_from(self.memory, positions)
        self.allowed = machine.integers_from(self.memory, allowed)
        self.row = machine.integers(self.memory, self.arity)  # the digit of each variable, in the number at hand
        # The rows come in blocks of one mask each. A block has a mask for each variable and digit.
        self.rows_with = machine.integers(self.memory, (len(numbers) // machine.MASK_BITS + 1) * self.arity * base)
        self.rows = 0
        for number in numbers:
            if self.spells(number):
                self.add_row()
        self.blocks = (self.rows + machine.MASK_BITS - 1) // machine.MASK_BITS

    def spells(self, number: int) -> bool:
        """Tells whether the word can be the number, and if so leaves the digits in `row`."""
        for position in range(self.arity):
            self.row[position] = -1
        taken = 0
        for place in range(self.places):
            digit = number % self.base
            number //= self.base
            position = self.positions[place]
            if not self.allowed[place] >> digit & 1:
                return False
            if position < 0 or self.row[position] == digit:
                continue
            if self.row[position] >= 0 or (self.differs[position] and taken >> digit & 1):
                return False
            self.row[position] = digit
            if self.differs[position]:
                taken |= machine.bit(digit)
        return True

    def add_row(self) -> None:
        block = self.rows // machine.MASK_BITS
        for position in range(self.arity):
            index = (block * self.arity + position) * self.base + self.row[position]
            self.rows_with[index] |= machine.bit(self.rows % machine.MASK_BITS)
        self.rows += 1


def narrow(store: Store, scope: list[int], arity: int, rows_with: list[int], blocks: int) -> bool:
    """Keeps the digits that some row still has. Returns False if no row is left."""
    for position in range(arity):
        store.supported[position] = 0
    store.work += 2 + (blocks >> 2)
    for block in range(blocks):
        first = block * arity * store.base
        rows = rows_left(store, scope, arity, rows_with, first)
        if rows:
            store.work += arity
            for position in range(arity):
                note_support(store, scope, position, rows_with, first + position * store.base, rows)
    for position in range(arity):
        if not store.narrow(scope[position], store.supported[position]):
            return False
    return True


def rows_left(store: Store, scope: list[int], arity: int, rows_with: list[int], first: int) -> int:
    """Returns the rows that the domains allow, in the block whose masks start at `first`."""
    rows = machine.ALL_BITS
    for position in range(arity):
        digits = store.domain[scope[position]]
        allowed = 0
        while digits:
            allowed |= rows_with[first + position * store.base + machine.lowest(digits)]
            digits &= digits - 1
        rows &= allowed
        if not rows:
            break
    return rows


def note_support(store: Store, scope: list[int], position: int, rows_with: list[int], first: int, rows: int) -> None:
    """Marks each digit that one of the rows gives to a variable, whose masks start at `first`."""
    digits = store.domain[scope[position]] & ~store.supported[position]
    while digits:
        if rows_with[first + machine.lowest(digits)] & rows:
            store.supported[position] |= digits & -digits
        digits &= digits - 1
