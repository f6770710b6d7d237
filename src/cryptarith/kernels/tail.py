"""A table of the sums that the last few letters of a search by weight can make."""

from . import machine
from .levels import Levels


class Tail:
    """One hashed bit for each sum, so a clear bit rules the sum out. If every digit of `pool` is in use, the digits
    that are left for the tail are known too, and go into the hash; otherwise `pool` is 0.
    """

    def __init__(self, levels: Levels, first: int) -> None:
        self.memory: list[bytearray] = []
        self.levels, self.first = levels, first
        pool, every = 0, -1
        for level in range(self.levels.count):
            pool |= self.levels.domain[level]
            every &= self.levels.unique[level]
        self.pool = pool & every if machine.size(pool) == self.levels.count else 0
        entries = entries_from(self.levels, first)
        self.mask = machine.bit(machine.highest(entries) + 4) - 1  # 8 to 16 bits an entry
        self.bits = machine.integers(self.memory, (self.mask >> 6) + 1)
        self.started = self.entries = 0

    def grow(self) -> bool:
        """Enters the sums that start with the next two digits, and tells whether that was the last."""
        first, second = self.started >> 6, self.started & 63
        self.started += 1
        level = self.first
        taken = machine.bit(first) & self.levels.unique[level]
        if self.levels.domain[level] >> first & self.open_digits(level + 1, taken) >> second & 1:
            total = self.levels.weight[level] * first + self.levels.weight[level + 1] * second
            self.enter(level + 2, total, taken | machine.bit(second) & self.levels.unique[level + 1])
        return self.started >> 6 > machine.highest(self.levels.domain[level])

    def open_digits(self, level: int, taken: int) -> int:
        return self.levels.domain[level] & ~(taken & self.levels.unique[level])

    def enter(self, level: int, total: int, taken: int) -> None:
        digits = self.open_digits(level, taken)
        while digits:
            more = total + self.levels.weight[level] * machine.lowest(digits)
            used = taken | digits & -digits & self.levels.unique[level]
            if level + 1 < self.levels.count:
                self.enter(level + 1, more, used)
            else:
                place = self.place(more, used)
                self.bits[place >> 6] |= machine.bit(place & 63)
                self.entries += 1
            digits &= digits - 1

    def may_pay(self, owed: int, taken: int) -> bool:
        place = self.place(owed, ~taken)
        return self.bits[place >> 6] >> (place & 63) & 1 == 1

    def place(self, total: int, digits: int) -> int:
        return machine.scatter(total + (machine.scatter(digits & self.pool) << 8)) & self.mask


def entries_from(levels: Levels, first: int) -> int:
    """About how many entries a table from this level would have, up to 2^40."""
    entries, rivals = 1, 0
    for level in range(first, levels.count):
        entries = min(
            entries * max(machine.size(levels.domain[level]) - (rivals & levels.unique[level]), 1), machine.bit(40)
        )
        rivals -= levels.unique[level]
    return entries
