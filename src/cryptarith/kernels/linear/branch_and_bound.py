"""The search by weight: branch and bound on one linear equation that fits a machine word."""

from typing import Any

from .. import machine
from ..search import Search
from .levels import Levels
from .ordering import Ordering
from .remainders import Remainders
from .tail_table import TailTable
from .unknowns import Unknowns

# A batch has at most MASK_BITS branches, because `compact` holds them in a mask. `branch` reads one past the end.
BATCH_ROOM = 64
DIGIT_MARGIN = 1e-9  # This widens a range of digits past any rounding error; the last level checks in integers.
ENTRIES_PER_WORK = 2  # So many entries of a tail table are made in one unit of work.
LIGHT_BITS = 3  # Beside a weight 2^3 times its own, an unknown is light: a rough bound on it loses little.
MOST_ENTRIES = 1 << 20  # At 16 bits an entry, a larger table would fall out of the cache.
SPLIT_LEVEL = 4  # It has thousands of branches to share out, and yet little of the work is above it.
SHORTEST_TAIL = 3  # Fewer levels are as quick to search as to look up.


class WeightSearch(Search):
    """Solves sum(weight * digit) = target. The caller proves that |target| + sum(|weight|) * base is below 2^62.

    It goes depth first, but with a batch of branches at each level. The loops over a batch select with masks and
    hardly jump, so they run several times as fast as a node at a time, which the processor cannot predict. There,
    `-(condition)` is all bits if the condition holds, and otherwise none.
    """

    def __init__(self, width: int, base: int) -> None:
        Search.__init__(self, width, 0)
        self.unknowns = Unknowns(width)
        self.ordering = Ordering(self.unknowns, width, base)
        self.levels = Levels(self.ordering, width, base)
        self.remainders = Remainders(base, self.ordering.columns)
        # For each level, and each branch in its batch:
        self.owed = machine.integer_arrays(self.memory, self.width, BATCH_ROOM)  # by this level and the later ones
        self.taken = machine.integer_arrays(self.memory, self.width, BATCH_ROOM)  # the digits of the letters before
        self.choices = machine.integer_arrays(self.memory, self.width, BATCH_ROOM)  # the digits still to try
        self.origin = machine.integer_arrays(self.memory, self.width, BATCH_ROOM)  # its parent and that one's digit
        # For each level:
        self.size = machine.integers(self.memory, self.width)  # of its batch
        self.cursor = machine.integers(self.memory, self.width)  # the first branch with choices left
        # For each branch of the batch that is being bounded:
        self.least = machine.integers(self.memory, BATCH_ROOM)
        self.most = machine.integers(self.memory, BATCH_ROOM)
        self.low_taken = machine.integers(self.memory, BATCH_ROOM)
        self.high_taken = machine.integers(self.memory, BATCH_ROOM)
        self.table_level = -1  # where the tail table in use starts, if there is one
        self.growing_level = -1  # the same for a table that is being made

    def load(self, weights: list[int], domains: list[int], distinct: list[bool], target: int) -> None:
        """Takes the equation. For each unknown, `distinct` says whether its digit must be its own."""
        for i in range(len(weights)):
            self.unknowns.add(weights[i], domains[i], distinct[i])
        self.ordering.plan()
        self.start(target)

    def start(self, target: int) -> None:
        """Begins the search, once there is an unknown and the order is settled."""
        self.levels.prepare()
        self.level = 0
        self.found = 0
        self.work = 0
        self.done = False
        self.owed[0][0] = target
        self.taken[0][0] = 0
        self.choose(0, 1)

    def split_like(self, model: Any) -> bool:
        self.split_level = min(SPLIT_LEVEL, self.levels.count - 1)
        return self.split_level > 0

    def count_to(self, enough: int, budget: int) -> None:
        """Counts from the start until `enough` are found or the budget is spent, for a caller without the GIL."""
        self.listing = False
        self.enough = enough
        self.stop = budget
        self.run()

    def advance(self, budget: int, wanted: int) -> list[bytes]:
        """Returns the next solutions as any search does, but spends some turns on a tail table instead."""
        if self.work and self.growing_level < 0:
            self.plan_table()
        if self.growing_level < 0:
            return Search.advance(self, budget, wanted)
        self.grow_table(budget)
        return []

    def plan_table(self) -> None:
        """Starts the largest table that costs no more than the work so far, if it is larger than the last."""
        count = self.levels.count
        affordable = min(ENTRIES_PER_WORK * self.work, MOST_ENTRIES)
        middle = (count + 1) // 2
        first = count
        while first > middle and self.levels.assignments_from(first - 1) <= affordable:
            first -= 1
        if count - first >= SHORTEST_TAIL and (self.table_level < 0 or first < self.table_level):
            self.growing = TailTable(self.levels, first)
            self.growing_level = first

    def grow_table(self, budget: int) -> None:
        """Adds to the new table for `budget` work, and puts it to use once it is complete."""
        before = self.growing.entries
        while self.growing_level >= 0 and self.growing.entries < before + ENTRIES_PER_WORK * budget:
            if self.growing.grow():
                self.table = self.growing
                self.table_level = self.growing_level
                self.growing_level = -1
        self.work += 1 + (self.growing.entries - before) // ENTRIES_PER_WORK

    def run(self) -> None:
        while self.level >= 0 and self.work < self.stop:
            level = self.level
            if self.cursor[level] == self.size[level]:
                self.level -= 1
            elif level == self.levels.count - 1:
                self.try_last_digit(level)
            else:
                self.choose(level + 1, self.branch(level))
                self.level += 1
        self.done = self.level < 0

    def branch(self, level: int) -> int:
        """Fills the next level's batch from the choices of this one, and returns its size."""
        weight = self.levels.weight[level]
        unique = self.levels.unique[level]
        owed = self.owed[level]
        taken = self.taken[level]
        choices = self.choices[level]
        next_owed = self.owed[level + 1]
        next_taken = self.taken[level + 1]
        origin = self.origin[level + 1]
        parent = self.cursor[level]
        parents = self.size[level]
        untried = choices[parent]
        size = 0
        while parent < parents and size < machine.MASK_BITS:
            digit = machine.lowest(untried)
            upcoming = choices[parent + 1]
            next_owed[size] = owed[parent] - weight * digit
            next_taken[size] = taken[parent] | (untried & -untried & unique)
            origin[size] = (parent << machine.INDEX_BITS) | digit
            size += 1
            untried &= untried - 1
            # This moves on to the next parent without a jump, which would often be mispredicted.
            parent += untried == 0
            untried |= upcoming & -(untried == 0)
        self.cursor[level] = parent
        choices[parent] = untried
        self.work += 1 + (size >> 1)
        return size

    def choose(self, level: int, size: int) -> None:
        """Finds for each branch the digits that leave a debt which the later levels might pay, and drops the rest."""
        owed = self.owed[level]
        taken = self.taken[level]
        choices = self.choices[level]
        domain = self.levels.domain[level]
        unique = self.levels.unique[level]
        weight = self.levels.weight[level]
        for i in range(size):
            choices[i] = domain & ~(taken[i] & unique)
        if level == self.split_level:
            for i in range(size):
                choices[i] &= -self.owns(owed[i] ^ taken[i])
        if level == self.table_level:
            self.table.keep_possible(owed, taken, choices, size)
        for column in range(self.levels.zeros[level], self.levels.zeros[level + 1]):
            self.remainders.keep_fitting(column, weight, owed, choices, size)
        if not self.is_light(level):
            if self.levels.zeros[level] < self.levels.zeros[level + 1] or level == self.table_level:
                size = self.compact(level, size)  # Bounds cost more than dropping what is already ruled out.
            self.bound(level, size)
            self.keep_within_bounds(level, size)
        self.size[level] = self.compact(level, size)
        self.cursor[level] = 0
        self.work += size >> 1

    def compact(self, level: int, size: int) -> int:
        """Drops the branches that have no choice left, and returns the new size of the batch."""
        owed = self.owed[level]
        taken = self.taken[level]
        choices = self.choices[level]
        origin = self.origin[level]
        # With the survivors in a mask first, no load has to wait for the address of a store.
        alive = 0
        for i in range(size):
            alive |= machine.bit(i) & -(choices[i] != 0)
        kept = 0
        while alive:
            i = machine.lowest(alive)
            owed[kept] = owed[i]
            taken[kept] = taken[i]
            choices[kept] = choices[i]
            origin[kept] = origin[i]
            alive &= alive - 1
            kept += 1
        return kept

    def is_light(self, level: int) -> bool:
        """Tells whether a level's unknown is so much lighter than a later one that it hardly changes the debt."""
        heaviest = self.unknowns.weight[self.levels.heaviest[level]]
        return abs(self.levels.weight[level]) < abs(heaviest) >> LIGHT_BITS

    def bound(self, level: int, size: int) -> None:
        """Sets `least` and `most`, for each branch, to what the later levels can add."""
        light_limit = abs(self.levels.weight[level]) >> LIGHT_BITS
        light_least = self.levels.least[level + 1]
        light_most = self.levels.most[level + 1]
        horizon = self.levels.heaviest[level + 1]  # It moves on to the rank from which all are light.
        while horizon < self.levels.count and abs(self.unknowns.weight[horizon]) > light_limit:
            later = self.levels.level_of[horizon]
            if later > level:
                light_least -= self.levels.least[later] - self.levels.least[later + 1]
                light_most -= self.levels.most[later] - self.levels.most[later + 1]
            horizon += 1
        for i in range(size):
            self.least[i] = light_least
            self.most[i] = light_most
        # A negative weight adds most with the lowest digit, and a positive one with the highest.
        self.add_extremes(level, size, horizon, -1, self.most, self.least)
        self.add_extremes(level, size, horizon, 1, self.least, self.most)

    def add_extremes(
        self, level: int, size: int, horizon: int, sign: int, with_low: list[int], with_high: list[int]
    ) -> None:
        """Adds the later weights of one sign, up to the horizon, times the lowest digits and times the highest.

        Heaviest first, each takes the most extreme digit that is left. Where digits run out there is no solution,
        and any bound will do, so a digit past the end stands in.
        """
        # The first weight reads the batch's own masks, and each later one the copies that the one before has left.
        low_taken = self.taken[level]
        high_taken = self.taken[level]
        next_low_taken = self.low_taken
        next_high_taken = self.high_taken
        past_the_end = machine.bit(self.levels.base)
        for rank in range(self.levels.heaviest[level + 1], horizon):
            weight = self.unknowns.weight[rank]
            if weight * sign <= 0 or self.levels.level_of[rank] <= level:
                continue
            domain = self.unknowns.domain[rank]
            unique = self.unknowns.unique[rank]
            from_lowest = domain | -domain
            up_to_highest = machine.between(0, machine.highest(domain))
            for i in range(size):
                low = machine.lowest((from_lowest & ~(low_taken[i] & unique)) | past_the_end)
                high = machine.highest((up_to_highest & ~(high_taken[i] & unique)) | 1)
                with_low[i] += weight * low
                with_high[i] += weight * high
                now_low_taken = low_taken[i] | (machine.bit(low) & unique)
                now_high_taken = high_taken[i] | (machine.bit(high) & unique)
                next_low_taken[i] = now_low_taken
                next_high_taken[i] = now_high_taken
            low_taken = next_low_taken
            high_taken = next_high_taken

    def keep_within_bounds(self, level: int, size: int) -> None:
        """Keeps, for each branch, the digits that leave a debt from `least` to `most`."""
        owed = self.owed[level]
        choices = self.choices[level]
        weight = self.levels.weight[level]
        if not weight:
            for i in range(size):
                choices[i] &= -(self.least[i] <= owed[i] <= self.most[i])
            return
        left_by_lowest = self.most if weight > 0 else self.least
        left_by_highest = self.least if weight > 0 else self.most
        inverse = 1.0 / weight  # To multiply doubles is several times as fast as to divide integers.
        for i in range(size):
            first = (owed[i] - left_by_lowest[i]) * inverse + (1 - DIGIT_MARGIN)
            end = (owed[i] - left_by_highest[i]) * inverse + (1 + DIGIT_MARGIN)
            first = machine.smaller(machine.larger(first, 0.0), machine.MASK_BITS)
            end = machine.smaller(machine.larger(end, 0.0), machine.MASK_BITS)
            choices[i] &= machine.between(machine.truncate(first), machine.truncate(end) - 1)

    def try_last_digit(self, level: int) -> None:
        """Tries one digit of the last level, and records a solution if it pays the debt exactly."""
        branch = self.cursor[level]
        untried = self.choices[level][branch]
        digit = machine.lowest(untried)
        self.choices[level][branch] = untried & (untried - 1)
        if machine.is_single(untried):
            self.cursor[level] += 1
        self.work += 1
        if self.owed[level][branch] != self.levels.weight[level] * digit:
            return
        if self.listing:
            for earlier in range(level, -1, -1):
                self.digits[self.levels.unknown(earlier)] = digit
                origin = self.origin[earlier][branch]
                digit = origin & machine.INDEX_MASK
                branch = origin >> machine.INDEX_BITS
        self.record(True)

    def progress(self) -> float:
        """Returns the part of the tree that lies behind, as if the branches of a batch were of one size."""
        behind = 1.0  # of the batch below
        for level in range(self.level, -1, -1):
            size = self.size[level]
            cursor = self.cursor[level]
            if not size:
                behind = 1.0
                continue
            finished = cursor
            under_way = 0.0  # the branches that the batch below came from
            if level < self.level:
                if self.size[level + 1]:
                    finished = self.origin[level + 1][0] >> machine.INDEX_BITS
                under_way = cursor - finished
                if cursor < size:
                    under_way = max(under_way, 0.5)  # Some digits of the branch at the cursor may be in it.
            behind = (finished + behind * under_way) / size
        return behind
