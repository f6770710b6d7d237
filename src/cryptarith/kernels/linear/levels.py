"""The unknown that the search by weight takes at each level, and what it works out beforehand for each."""

from .. import machine
from .ordering import Ordering

MOST_ASSIGNMENTS = 1 << 40  # An estimate stops here, far above any table and far below an overflow.


class Levels:
    """Each level holds one unknown: heaviest first, except for those that the `Ordering` takes with a low column."""

    def __init__(self, ordering: Ordering, width: int, base: int) -> None:
        self.memory: list[bytearray] = []
        self.ordering = ordering
        self.unknowns = self.ordering.unknowns
        self.base = base
        self.count = 0
        self.level_of = machine.integers(self.memory, width)  # by rank
        # For each level:
        self.weight = machine.integers(self.memory, width)
        self.domain = machine.integers(self.memory, width)
        self.unique = machine.integers(self.memory, width)
        self.heaviest = machine.integers(self.memory, width + 1)  # the least rank of this level and the later ones
        # The weights of this level and the later ones all end in so many zeros, so the debt must too.
        self.zeros = machine.integers(self.memory, width + 1)
        # What this level and the later ones can add, if they may share digits:
        self.least = machine.integers(self.memory, width + 1)
        self.most = machine.integers(self.memory, width + 1)

    def prepare(self) -> None:
        """Fills the tables, once the order is settled."""
        count = self.count = self.unknowns.count
        self.least[count] = self.most[count] = 0
        self.heaviest[count] = count
        self.zeros[count] = self.ordering.zeros[self.ordering.ranks[count - 1]]  # The last level is checked exactly.
        for level in range(count - 1, -1, -1):
            rank = self.ordering.ranks[level]
            self.level_of[rank] = level
            weight = self.weight[level] = self.unknowns.weight[rank]
            domain = self.domain[level] = self.unknowns.domain[rank]
            self.unique[level] = self.unknowns.unique[rank]
            self.heaviest[level] = min(rank, self.heaviest[level + 1])
            self.zeros[level] = min(self.ordering.zeros[rank], self.zeros[level + 1])
            at_lowest = weight * machine.lowest(domain)
            at_highest = weight * machine.highest(domain)
            self.least[level] = self.least[level + 1] + min(at_lowest, at_highest)
            self.most[level] = self.most[level + 1] + max(at_lowest, at_highest)

    def unknown(self, level: int) -> int:
        """Returns the number of a level's unknown."""
        return self.unknowns.number[self.ordering.ranks[level]]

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
