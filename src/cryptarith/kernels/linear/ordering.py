"""Chooses the order in which the search by weight takes the unknowns.

To take the heaviest next narrows the range of what the others can add. To take all that stand in the lowest open
column instead leaves the others only multiples of the next place value. Either way, the branches that survive are
about the assignments so far, times the number of values that the others can still add. The order that makes the least
sum of those over all levels is a shortest path through the states (heavy unknowns taken, low columns taken).
"""

from .. import machine
from .unknowns import Unknowns

LOW_COLUMNS = 3  # Higher ones seldom repay the planning. `count_zeros` tests as many.
CLEAR_GAIN = 0.95  # A low column must bring the cost below this part, so that rounding never decides a tie.
MOST_ASSIGNMENTS = 1e200  # The estimate stops here, short of an overflow.


class Ordering:
    """`plan` leaves in `ranks` the rank of the unknown for each level."""

    def __init__(self, unknowns: Unknowns, width: int, base: int) -> None:
        self.memory: list[bytearray] = []
        self.unknowns = unknowns
        self.base = base
        self.columns = LOW_COLUMNS
        self.ranks = machine.integers(self.memory, width)
        self.zeros = machine.integers(self.memory, width)  # by rank: how many its weight ends in, up to LOW_COLUMNS
        self.assignments = machine.reals(self.memory, width + 1)  # of so many unknowns
        self.fewer_assignments = machine.reals(self.memory, width + 2)  # the sum of those of fewer
        self.takes_column = machine.integers(self.memory, width)  # by rank: a mask of the columns to take before it
        # For each number of low columns taken, at the rank that `find_path` has reached:
        self.open_count = machine.integers(self.memory, LOW_COLUMNS + 1)  # how many unknowns are still open
        self.span = machine.reals(self.memory, LOW_COLUMNS + 1)  # their magnitudes in all, in units of the next column
        self.cost = machine.reals(self.memory, LOW_COLUMNS + 1)  # of the best way to take them
        self.unit = machine.reals(self.memory, LOW_COLUMNS + 1)  # 1 in those units
        for column in range(LOW_COLUMNS + 1):
            self.unit[column] = self.unit[column - 1] / self.base if column else 1.0

    def plan(self) -> None:
        self.count_assignments()
        self.find_path()
        self.follow_path()

    def take_by_weight(self) -> None:
        """Leaves the low columns aside, which costs nothing to plan."""
        for rank in range(self.unknowns.count):
            self.ranks[rank] = rank
            self.zeros[rank] = 0

    def count_assignments(self) -> None:
        """Estimates in how many ways each number of unknowns can be given digits, whichever they are."""
        assignments = 1.0
        free = self.base
        for rank in range(self.unknowns.count + 1):
            self.assignments[rank] = assignments
            self.fewer_assignments[rank + 1] = self.fewer_assignments[rank] + assignments
            assignments = machine.smaller(assignments * free, MOST_ASSIGNMENTS)
            if rank < self.unknowns.count and self.unknowns.unique[rank]:
                free -= 1

    def count_zeros(self, magnitude: int) -> int:
        """Returns how many zeros a number ends in, up to LOW_COLUMNS."""
        base = self.base
        # The generator does this for every candidate. A loop would have a branch that cannot be predicted.
        return (magnitude % base == 0) + (magnitude % (base * base) == 0) + (magnitude % (base * base * base) == 0)

    def find_path(self) -> None:
        """Works out the cheapest next step from each state, going back from the last rank.

        The cost of (rank, columns taken) is the less of two: that of (rank + 1, columns taken) and the survivors that
        taking this unknown leaves, or that of (rank, one more column) and the cost of that column. The arrays hold
        one rank, and are updated in place, so the survivors are counted before this unknown is added to the open ones.
        """
        count = self.unknowns.count
        for column in range(LOW_COLUMNS + 1):
            self.open_count[column] = 0
            self.span[column] = 0
            self.cost[column] = 0
        for rank in range(count - 1, -1, -1):
            magnitude = abs(self.unknowns.weight[rank])
            zeros = self.count_zeros(magnitude)
            self.zeros[rank] = zeros
            for column in range(LOW_COLUMNS + 1):
                is_open = zeros >= column  # If not, it was taken with its column, and now adds nothing.
                self.cost[column] += is_open * self.survivors(column)
                self.open_count[column] += is_open
                self.span[column] += is_open * magnitude * self.unit[column]
            takes_column = 0
            for column in range(LOW_COLUMNS - 1, -1, -1):
                by_column = self.cost_of_column(column) + self.cost[column + 1]
                is_better = by_column < CLEAR_GAIN * self.cost[column]
                takes_column |= machine.bit(column) & -is_better
                self.cost[column] = by_column if is_better else self.cost[column]
            self.takes_column[rank] = takes_column

    def survivors(self, column: int) -> float:
        """Returns a figure in proportion to the branches that are left when so many low columns are taken."""
        return self.assignments[self.unknowns.count - self.open_count[column]] * self.span[column]

    def cost_of_column(self, column: int) -> float:
        """Returns the branches on the levels that take a column's open unknowns. Only the last level rules any out."""
        before = self.unknowns.count - self.open_count[column]
        after = self.unknowns.count - self.open_count[column + 1]
        on_the_way = (self.fewer_assignments[after] - self.fewer_assignments[before + 1]) * self.span[column]
        return (after > before) * (on_the_way + self.survivors(column + 1))

    def follow_path(self) -> None:
        level = 0
        column = 0
        for rank in range(self.unknowns.count):
            while self.takes_column[rank] & machine.bit(column):
                for later in range(rank, self.unknowns.count):
                    if self.zeros[later] == column:
                        self.ranks[level] = later
                        level += 1
                column += 1
            if self.zeros[rank] >= column:
                self.ranks[level] = rank
                level += 1
