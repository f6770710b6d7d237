"""The order in which the search by weight takes the unknowns, and what it works out beforehand for each."""

from . import machine


class Levels:
    """Heaviest first, except for letters that a low column all but forces."""

    def __init__(self, width: int, base: int) -> None:
        self.memory: list[bytearray] = []
        self.base = base
        self.count = 0
        self.unknown = machine.integers(self.memory, width)
        self.weight = machine.integers(self.memory, width)
        self.domain = machine.integers(self.memory, width)
        self.unique = machine.integers(self.memory, width)  # all bits for a letter whose digit is its own, else 0
        self.competes = machine.integers(self.memory, width)  # the same, but 0 if it was moved out of order
        self.modulus = machine.integers(self.memory, width)  # if not 0, it divides all the later weights
        self.scale = machine.reals(self.memory, width)  # takes a remainder by the modulus to its first digit,
        self.fitting = machine.integer_rows(self.memory, width, base)  # and this that to the digits that leave it
        self.zeros = machine.integers(self.memory, width)  # how many the weight ends in
        self.horizon = machine.integers(self.memory, width)  # the first level that is light beside this one
        self.least = machine.integers(self.memory, width + 1)  # what this level and the later ones can add, roughly
        self.most = machine.integers(self.memory, width + 1)

    def add(self, weight: int, domain: int, distinct: bool) -> None:
        level = self.count
        while level and abs(weight) > abs(self.weight[level - 1]):
            self.unknown[level], self.weight[level] = self.unknown[level - 1], self.weight[level - 1]
            self.domain[level], self.unique[level] = self.domain[level - 1], self.unique[level - 1]
            level -= 1
        self.unknown[level], self.weight[level] = self.count, weight
        self.domain[level], self.unique[level] = domain, -1 if distinct else 0
        self.count += 1

    def has_twins(self) -> bool:
        """Before `prepare`: whether two letters can always trade digits, so that no solution is the only one."""
        for level in range(1, self.count):
            other = level - 1
            while other >= 0 and abs(self.weight[other]) == abs(self.weight[level]):
                if self.weight[other] == self.weight[level] and self.domain[other] == self.domain[level]:
                    return True
                other -= 1
        return False

    def prepare(self) -> None:
        base = self.base
        for level in range(self.count):
            weight = self.weight[level]
            self.competes[level], self.modulus[level] = self.unique[level], 0
            self.zeros[level] = (
                (weight % base == 0) + (weight % (base * base) == 0) + (weight % (base * base * base) == 0)
            )
        self.promote()
        horizon = self.count
        self.least[horizon] = self.most[horizon] = 0
        for level in range(self.count - 1, -1, -1):
            weight = self.weight[level]
            first = weight * machine.lowest(self.domain[level])
            last = weight * machine.highest(self.domain[level])
            self.least[level] = self.least[level + 1] + min(first, last)
            self.most[level] = self.most[level + 1] + max(first, last)
            while horizon > level + 1 and abs(self.weight[horizon - 1]) <= abs(weight) >> 3:
                horizon -= 1
            self.horizon[level] = horizon

    def promote(self) -> None:
        """Moves the open letters of the lowest column forward, when they are fewer than those of the highest.

        Either column rules out most choices, and the sooner the better.
        """
        level, column, modulus = 0, 0, self.base
        while level < self.count - 2 and column < 3:
            low, high = 0, 1
            for later in range(level, self.count):
                low += self.zeros[later] <= column
            while (
                level + high < self.count and abs(self.weight[level + high]) > abs(self.weight[level + high - 1]) >> 2
            ):
                high += 1
            if low > 1 and low >= high:
                level += 1
                continue
            for later in range(level, self.count):
                if self.zeros[later] <= column:
                    self.competes[later] &= -(later == level)
                    for position in range(later, level, -1):
                        self.swap(position)
                    level += 1
            if level:
                self.tabulate(level - 1, modulus)
            column, modulus = column + 1, modulus * self.base

    def tabulate(self, level: int, modulus: int) -> None:
        fitting, step, remainder = self.fitting[level], self.weight[level] % modulus, 0
        self.modulus[level] = modulus
        self.scale[level] = scale = (1 + 1e-9) * self.base / modulus
        for digit in range(self.base):
            fitting[digit] = 0
        for digit in range(self.base):
            fitting[machine.whole(remainder * scale)] |= machine.bit(digit)
            remainder += step - modulus if remainder + step >= modulus else step

    def swap(self, level: int) -> None:
        """With the level before."""
        before = level - 1
        self.unknown[level], self.unknown[before] = self.unknown[before], self.unknown[level]
        self.weight[level], self.weight[before] = self.weight[before], self.weight[level]
        self.domain[level], self.domain[before] = self.domain[before], self.domain[level]
        self.unique[level], self.unique[before] = self.unique[before], self.unique[level]
        self.competes[level], self.competes[before] = self.competes[before], self.competes[level]
        self.zeros[level], self.zeros[before] = self.zeros[before], self.zeros[level]
