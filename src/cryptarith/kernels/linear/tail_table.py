"""The table by which a search by weight meets in the middle: the sums that its last few levels can make."""

from .. import machine
from .levels import Levels

SPARSENESS_BITS = 4  # The table has 8 to 16 bits an entry, so about one absent sum in ten gets through.
DIGITS_SHIFT = 8  # This moves the hash of a set of digits clear of the small differences between sums.


class TailTable:
    """Has one hashed bit for each sum that the levels from `first` on can make, so a clear bit rules a sum out.

    If every digit of the pool is in use, the digits that are left for the tail are known too, and go into the hash.
    """

    def __init__(self, levels: Levels, first: int) -> None:
        self.memory: list[bytearray] = []
        self.levels = levels
        self.first = first
        self.hashed_digits = self.pool_in_full_use()
        expected = self.levels.assignments_from(self.first)
        self.last_index = machine.bit(machine.highest(expected) + SPARSENESS_BITS) - 1
        self.bits = machine.integers(self.memory, (self.last_index >> machine.INDEX_BITS) + 1)
        self.entries = 0
        self.next_pair = 0  # the digits of the first two levels that `grow` takes next, packed

    def pool_in_full_use(self) -> int:
        """Returns the digits that the unknowns may take if each solution uses every one once, and otherwise 0."""
        pool = 0
        for level in range(self.levels.count):
            if not self.levels.unique[level]:
                return 0
            pool |= self.levels.domain[level]
        return pool if machine.popcount(pool) == self.levels.count else 0

    def grow(self) -> bool:
        """Enters the sums that start with the next pair of digits, and tells whether the table is then complete."""
        level = self.first
        digit = self.next_pair >> machine.INDEX_BITS
        next_digit = self.next_pair & machine.INDEX_MASK
        self.next_pair += 1
        taken = machine.bit(digit) & self.levels.unique[level]
        is_open = self.levels.domain[level] & machine.bit(digit)
        if is_open and self.open_digits(level + 1, taken) & machine.bit(next_digit):
            total = self.levels.weight[level] * digit + self.levels.weight[level + 1] * next_digit
            taken |= machine.bit(next_digit) & self.levels.unique[level + 1]
            self.enter_sums(level + 2, total, taken)
        return self.next_pair >> machine.INDEX_BITS > machine.highest(self.levels.domain[level])

    def open_digits(self, level: int, taken: int) -> int:
        return self.levels.domain[level] & ~(taken & self.levels.unique[level])

    def enter_sums(self, level: int, total: int, taken: int) -> None:
        """Enters every sum that this level and the later ones can make from `total`."""
        if level == self.levels.count - 1:
            self.enter_last(total, taken)
            return
        digits = self.open_digits(level, taken)
        while digits:
            new_total = total + self.levels.weight[level] * machine.lowest(digits)
            self.enter_sums(level + 1, new_total, taken | (digits & -digits & self.levels.unique[level]))
            digits &= digits - 1

    def enter_last(self, total: int, taken: int) -> None:
        """Does the same for the last level, where nearly all the time goes."""
        level = self.levels.count - 1
        weight = self.levels.weight[level]
        digits = self.open_digits(level, taken)
        self.entries += machine.popcount(digits)
        while digits:
            index = self.index_of(total + weight * machine.lowest(digits), taken | (digits & -digits))
            self.bits[index >> machine.INDEX_BITS] |= machine.bit(index & machine.INDEX_MASK)
            digits &= digits - 1

    def keep_possible(self, owed: list[int], taken: list[int], choices: list[int], size: int) -> None:
        """Clears the choices of each branch whose debt the tail surely cannot pay without the digits that are taken."""
        for i in range(size):
            index = self.index_of(owed[i], ~taken[i])
            choices[i] &= -((self.bits[index >> machine.INDEX_BITS] >> (index & machine.INDEX_MASK)) & 1)

    def index_of(self, total: int, digits: int) -> int:
        """Returns the index of the bit that stands for a sum made with these digits."""
        digits_hash = machine.hash24(digits & self.hashed_digits)
        return machine.hash24(total + (digits_hash << DIGITS_SHIFT)) & self.last_index
