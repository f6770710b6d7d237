"""The order in which the search by weight takes the unknowns, and what it works out beforehand for each."""

from .. import machine

LOW_COLUMNS = 3  # Only the lowest columns have few enough unknowns to force one. `count_zeros` tests as many.
SAME_COLUMN_BITS = 2  # A weight counts as in the same column as the one before, unless it is 2^2 times lighter.
LIGHT_BITS = 3  # Beside a weight 2^3 times its own, an unknown is light: a rough bound on it loses little.
SCALE_MARGIN = 1e-9  # This keeps a product that should be whole from being rounded to just below.
MOST_ASSIGNMENTS = 1 << 40  # An estimate stops here, far above any table and far below an overflow.


class Levels:
    """Each level holds one unknown: heaviest first, except for those that a low column all but forces."""

    def __init__(self, width: int, base: int) -> None:
        self.memory: list[bytearray] = []
        self.base = base
        self.count = 0
        self.unknown = machine.integers(self.memory, width)
        self.weight = machine.integers(self.memory, width)
        self.domain = machine.integers(self.memory, width)
        self.zeros = machine.integers(self.memory, width)  # how many the weight ends in, up to LOW_COLUMNS
        # These two are all bits or none, so that the search can select digits with them and need not branch.
        self.unique = machine.integers(self.memory, width)  # all bits if the unknown's digit must be its own
        self.competes = machine.integers(self.memory, width)  # the same, but none if it was moved out of order
        # A level that completes a low column must leave a multiple of its modulus, which divides all later weights.
        self.modulus = machine.integers(self.memory, width)  # 0 at the other levels
        self.scale = machine.reals(self.memory, width)  # takes a remainder by the modulus to its leading digit
        self.fitting = machine.integer_arrays(self.memory, width, base)  # by that digit, the digits that may give it
        self.horizon = machine.integers(self.memory, width)  # the level from which all are light beside this one
        # What this level and the later ones can add, if they may share digits:
        self.least = machine.integers(self.memory, width + 1)
        self.most = machine.integers(self.memory, width + 1)

    def clear(self) -> None:
        self.count = 0

    def add(self, weight: int, domain: int, distinct: bool) -> None:
        """Inserts the next unknown by the size of its weight."""
        level = self.count
        while level and abs(weight) > abs(self.weight[level - 1]):
            self.unknown[level] = self.unknown[level - 1]
            self.weight[level] = self.weight[level - 1]
            self.domain[level] = self.domain[level - 1]
            self.unique[level] = self.unique[level - 1]
            level -= 1
        self.unknown[level] = self.count
        self.weight[level] = weight
        self.domain[level] = domain
        self.unique[level] = machine.ALL_BITS if distinct else 0
        self.count += 1

    def has_twins(self) -> bool:
        """Tells whether two letters can always trade digits, so that no solution is unique. Ask before `prepare`."""
        for level in range(1, self.count):
            other = level - 1
            while other >= 0 and abs(self.weight[other]) == abs(self.weight[level]):
                if self.weight[other] == self.weight[level] and self.domain[other] == self.domain[level]:
                    return True
                other -= 1
        return False

    def prepare(self) -> None:
        """Settles the order and fills the tables, once every unknown has been added."""
        for level in range(self.count):
            self.competes[level] = self.unique[level]
            self.modulus[level] = 0
            self.zeros[level] = self.count_zeros(self.weight[level])
        self.promote_low_columns()
        horizon = self.count
        self.least[horizon] = self.most[horizon] = 0
        for level in range(self.count - 1, -1, -1):
            weight = self.weight[level]
            at_lowest = weight * machine.lowest(self.domain[level])
            at_highest = weight * machine.highest(self.domain[level])
            self.least[level] = self.least[level + 1] + min(at_lowest, at_highest)
            self.most[level] = self.most[level + 1] + max(at_lowest, at_highest)
            while horizon > level + 1 and abs(self.weight[horizon - 1]) <= abs(weight) >> LIGHT_BITS:
                horizon -= 1
            self.horizon[level] = horizon

    def count_zeros(self, weight: int) -> int:
        """Returns how many zeros a weight ends in, up to LOW_COLUMNS."""
        base = self.base
        # The generator does this for every candidate. A loop would have a branch that cannot be predicted.
        return (weight % base == 0) + (weight % (base * base) == 0) + (weight % (base * base * base) == 0)

    def promote_low_columns(self) -> None:
        """Moves the open unknowns of the lowest column forward, when they are fewer than those of the highest.

        Either column rules out most choices, and the sooner the better.
        """
        level = 0
        column = 0
        modulus = self.base
        while level < self.count - 2 and column < LOW_COLUMNS:
            in_low_column = self.count_in_low_column(level, column)
            if in_low_column > 1 and in_low_column >= self.count_in_top_column(level):
                level += 1
                continue
            for later in range(level, self.count):
                if self.zeros[later] <= column:
                    self.move_forward(later, level)
                    level += 1
            if level:
                self.tabulate(level - 1, modulus)
            column += 1
            modulus *= self.base

    def count_in_low_column(self, level: int, column: int) -> int:
        """Returns how many unknowns from this level on stand in the column, or in a lower one."""
        count = 0
        for later in range(level, self.count):
            if self.zeros[later] <= column:
                count += 1
        return count

    def count_in_top_column(self, level: int) -> int:
        """Returns how many unknowns from this level on come before a sharp drop in weight."""
        later = level + 1
        while later < self.count and abs(self.weight[later]) > abs(self.weight[later - 1]) >> SAME_COLUMN_BITS:
            later += 1
        return later - level

    def move_forward(self, source: int, target: int) -> None:
        """Moves an unknown to an earlier level. Bounds rely on the order by weight, so it then competes no more."""
        if source != target:
            self.competes[source] = 0
        for level in range(source, target, -1):
            before = level - 1
            self.unknown[level], self.unknown[before] = self.unknown[before], self.unknown[level]
            self.weight[level], self.weight[before] = self.weight[before], self.weight[level]
            self.domain[level], self.domain[before] = self.domain[before], self.domain[level]
            self.unique[level], self.unique[before] = self.unique[before], self.unique[level]
            self.competes[level], self.competes[before] = self.competes[before], self.competes[level]
            self.zeros[level], self.zeros[before] = self.zeros[before], self.zeros[level]

    def tabulate(self, level: int, modulus: int) -> None:
        """Sorts a level's digits by the remainder that their multiple of its weight leaves."""
        scale = (1 + SCALE_MARGIN) * self.base / modulus
        self.modulus[level] = modulus
        self.scale[level] = scale
        fitting = self.fitting[level]
        for digit in range(self.base):
            fitting[digit] = 0
        step = self.weight[level] % modulus
        remainder = 0
        for digit in range(self.base):
            fitting[machine.truncate(remainder * scale)] |= machine.bit(digit)
            remainder += step
            if remainder >= modulus:  # This spares a division for each digit.
                remainder -= modulus

    def assignments_from(self, first: int) -> int:
        """Returns about how many ways there are to give digits to this level and the later ones."""
        assignments = 1
        digits_taken = 0
        for level in range(first, self.count):
            choices = machine.popcount(self.domain[level])
            if self.unique[level]:
                choices -= digits_taken
                digits_taken += 1
            assignments = min(assignments * max(choices, 1), MOST_ASSIGNMENTS)
        return assignments
