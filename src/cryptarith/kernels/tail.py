"""A table of the sums that the last few letters of a search by weight can make."""

from . import machine


class Tail:
    """One hashed bit for each sum, so a clear bit rules the sum out. If every digit of `pool` is in use, the digits
    that are left for the tail are known too, and go into the hash; otherwise `pool` is 0.
    """

    def __init__(self, weights: list[int], domains: list[int], uniques: list[int], pool: int, entries: int) -> None:
        self.memory: list[bytearray] = []
        self.levels = levels = len(weights)
        self.weight, self.domain = machine.integers(self.memory, levels), machine.integers(self.memory, levels)
        self.unique = machine.integers(self.memory, levels)
        for level in range(levels):
            self.weight[level], self.domain[level], self.unique[level] = weights[level], domains[level], uniques[level]
        self.pool = pool
        self.mask = machine.bit(machine.highest(entries) + 4) - 1  # 8 to 16 bits an entry
        self.bits = machine.integers(self.memory, (self.mask >> 6) + 1)
        self.started = self.entries = 0

    def grow(self) -> bool:
        """Enters the sums that start with the next two digits, and tells whether that was the last."""
        first, second = self.started >> 6, self.started & 63
        self.started += 1
        taken = machine.bit(first) & self.unique[0]
        if self.domain[0] >> first & (self.domain[1] & ~(taken & self.unique[1])) >> second & 1:
            self.enter(
                2, self.weight[0] * first + self.weight[1] * second, taken | machine.bit(second) & self.unique[1]
            )
        return self.started >> 6 > machine.highest(self.domain[0])

    def enter(self, level: int, total: int, taken: int) -> None:
        digits = self.domain[level] & ~(taken & self.unique[level])
        while digits:
            more, used = (
                total + self.weight[level] * machine.lowest(digits),
                taken | digits & -digits & self.unique[level],
            )
            if level + 1 < self.levels:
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
