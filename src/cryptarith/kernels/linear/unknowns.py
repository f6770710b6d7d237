"""The unknowns of one linear equation, sorted by the size of their weights."""

from .. import machine


class Unknowns:
    """An unknown's rank is its place here, from 0 for the heaviest."""

    def __init__(self, width: int) -> None:
        self.memory: list[bytearray] = []
        self.count = 0
        # For each rank:
        self.number = machine.integers(self.memory, width)  # in the order in which they were added
        self.weight = machine.integers(self.memory, width)
        self.domain = machine.integers(self.memory, width)
        # All bits if its digit must be its own, and otherwise none, so that the search can select with it.
        self.unique = machine.integers(self.memory, width)

    def clear(self) -> None:
        self.count = 0

    def add(self, weight: int, domain: int, distinct: bool) -> None:
        rank = self.count
        while rank and abs(weight) > abs(self.weight[rank - 1]):
            self.number[rank] = self.number[rank - 1]
            self.weight[rank] = self.weight[rank - 1]
            self.domain[rank] = self.domain[rank - 1]
            self.unique[rank] = self.unique[rank - 1]
            rank -= 1
        self.number[rank] = self.count
        self.weight[rank] = weight
        self.domain[rank] = domain
        self.unique[rank] = machine.ALL_BITS if distinct else 0
        self.count += 1

    def has_twins(self) -> bool:
        """Tells whether two letters can always trade digits, so that no solution is unique."""
        for rank in range(1, self.count):
            other = rank - 1
            while other >= 0 and abs(self.weight[other]) == abs(self.weight[rank]):
                if self.weight[other] == self.weight[rank] and self.domain[other] == self.domain[rank]:
                    return True
                other -= 1
        return False
