"""The search by weight, for one linear equation that fits a machine word."""

from . import machine
from .levels import Levels
from .search import Search
from .tail import Tail, entries_from


class Weights(Search):
    """Solves sum(weight * digit) = target. The caller proves that the target and sum(|weight|) * base are below 2^62.

    It goes depth first, but with a batch of branches at each level. The loops over a batch hardly branch, and run
    several times as fast as a node at a time, which the processor cannot predict.
    """

    def __init__(self, width: int, base: int) -> None:
        Search.__init__(self, width, 0)
        self.levels = Levels(width, base)
        self.batch = 62
        # For each level, and each branch in its batch:
        self.owed = machine.integer_rows(self.memory, width + 1, 64)  # what this level and the later must add
        self.taken = machine.integer_rows(self.memory, width + 1, 64)  # the digits of the letters before it
        self.choices = machine.integer_rows(self.memory, width + 1, 64)  # the digits still to try
        self.origin = machine.integer_rows(self.memory, width + 1, 64)  # 64 * its parent + the parent's digit
        self.size = machine.integers(self.memory, width + 1)
        self.cursor = machine.integers(self.memory, width + 1)  # the first branch with choices left
        self.least, self.most = machine.integers(self.memory, self.batch), machine.integers(self.memory, self.batch)
        self.tail_level = self.growing_level = -1  # where the table in use starts, and the one that is being made

    def load(self, weights: list[int], domains: list[int], distinct: list[bool], target: int) -> None:
        for i in range(len(weights)):
            self.levels.add(weights[i], domains[i], distinct[i])
        self.start(target)

    def start(self, target: int) -> None:
        """Begins the search over the levels, of which there is at least one."""
        self.levels.prepare()
        self.level = self.found = self.work = 0
        self.done = False
        self.owed[0][0], self.taken[0][0] = target, 0
        self.choose(0, 1)

    def count_to(self, enough: int, budget: int) -> None:
        self.listing, self.enough, self.stop = False, enough, budget
        self.run()

    def advance(self, budget: int, wanted: int) -> list[bytes]:
        if self.work and self.growing_level < 0:
            self.plan_tail()
        if self.growing_level < 0:
            return Search.advance(self, budget, wanted)
        before = self.growing.entries
        while self.growing_level >= 0 and self.growing.entries < before + 2 * budget:
            if self.growing.grow():
                self.tail, self.tail_level, self.growing_level = self.growing, self.growing_level, -1
        self.work += 1 + (self.growing.entries - before >> 1)
        return []

    def plan_tail(self) -> None:
        """Starts the largest table that costs a small part of the work so far, if it is larger than the last."""
        first = self.levels.count
        while 2 * first > self.levels.count + 1 and entries_from(self.levels, first - 1) <= min(2 * self.work, 1 << 20):
            first -= 1
        if first <= self.levels.count - 3 and (first < self.tail_level or self.tail_level < 0):
            self.growing, self.growing_level = Tail(self.levels, first), first

    def run(self) -> None:
        while self.level >= 0 and self.work < self.stop:
            level = self.level
            if self.cursor[level] == self.size[level]:
                self.level -= 1
            elif level == self.levels.count - 1:
                self.finish(level)
            else:
                self.choose(level + 1, self.branch(level))
                self.level += 1
        self.done = self.level < 0

    def branch(self, level: int) -> int:
        """Fills the next level's batch, and returns its size."""
        weight, unique = self.levels.weight[level], self.levels.unique[level]
        owed, taken, choices = self.owed[level], self.taken[level], self.choices[level]
        next_owed, next_taken, origin = self.owed[level + 1], self.taken[level + 1], self.origin[level + 1]
        parent, end, size, room = self.cursor[level], self.size[level], 0, self.batch
        left = choices[parent]
        while parent < end and size < room:
            digit, upcoming = machine.lowest(left), choices[parent + 1]
            next_owed[size] = owed[parent] - weight * digit
            next_taken[size] = taken[parent] | left & -left & unique
            origin[size] = parent << 6 | digit
            size += 1
            left &= left - 1
            parent += left == 0
            left |= upcoming & -(left == 0)
        self.cursor[level], choices[parent] = parent, left
        self.work += 1 + (size >> 1)
        return size

    def choose(self, level: int, size: int) -> None:
        """Finds for each branch the digits that leave a debt which the later levels might pay, and drops the rest."""
        owed, taken, choices = self.owed[level], self.taken[level], self.choices[level]
        weight, domain, unique = self.levels.weight[level], self.levels.domain[level], self.levels.unique[level]
        modulus, fitting = self.levels.modulus[level], self.levels.fitting[level]
        for i in range(size):
            choices[i] = domain & ~(taken[i] & unique)
        if level == self.tail_level:
            for i in range(size):
                choices[i] &= -self.tail.may_pay(owed[i], taken[i])
        if modulus:
            scale = self.levels.scale[level]
            for i in range(size):
                choices[i] &= fitting[machine.whole(owed[i] % modulus * scale)]
        if self.levels.competes[level] == unique:  # otherwise it is light, and hardly changes the debt
            size = self.compact(level, size) if modulus or level == self.tail_level else size
            self.bound(level, size)
            least, most, inverse = self.least, self.most, 1.0 / weight if weight else 0.0
            for i in range(0 if weight else size):
                choices[i] &= -(least[i] <= owed[i] <= most[i])
            low_end, high_end = most if weight > 0 else least, least if weight > 0 else most
            for i in range(size if weight else 0):
                # The margins err on the wide side; the last level checks in integers.
                first = machine.smaller(machine.larger((owed[i] - low_end[i]) * inverse + (1 - 1e-9), 0.0), 62.0)
                last = machine.smaller(machine.larger((owed[i] - high_end[i]) * inverse + (1 + 1e-9), 0.0), 62.0)
                choices[i] &= machine.between(machine.whole(first), machine.whole(last) - 1)
        self.size[level], self.cursor[level] = self.compact(level, size), 0
        self.work += size >> 1

    def compact(self, level: int, size: int) -> int:
        """Keeps the branches that have a choice. A mask of them first, so that no load waits on a store's address."""
        owed, taken, choices, origin = self.owed[level], self.taken[level], self.choices[level], self.origin[level]
        alive = kept = 0
        for i in range(size):
            alive |= machine.bit(i) & -(choices[i] != 0)
        while alive:
            i = machine.lowest(alive)
            owed[kept], taken[kept], choices[kept], origin[kept] = owed[i], taken[i], choices[i], origin[i]
            alive &= alive - 1
            kept += 1
        return kept

    def bound(self, level: int, size: int) -> None:
        """The least and the most that the later levels can add.

        Heaviest first, each letter takes the most extreme digit left; those of each sign compete among themselves.
        Where digits run out there is no solution, and any bound will do.
        """
        horizon, taken, least, most = self.levels.horizon[level], self.taken[level], self.least, self.most
        for i in range(size):
            least[i], most[i] = self.levels.least[horizon], self.levels.most[horizon]
        for sign in range(-1, 2, 2):
            lows, highs = self.owed[self.levels.count], self.taken[self.levels.count]  # rows that no level uses
            first = True
            for later in range(level + 1, horizon):
                weight, domain, competes = (
                    self.levels.weight[later],
                    self.levels.domain[later],
                    self.levels.competes[later],
                )
                if weight * sign <= 0:
                    continue
                upward, downward = domain | -domain, machine.between(0, machine.highest(domain))
                low_gone, high_gone = taken if first else lows, taken if first else highs
                with_low, with_high = least if sign > 0 else most, most if sign > 0 else least
                for i in range(size):
                    low = machine.lowest(upward & ~(low_gone[i] & competes) | machine.bit(self.levels.base))
                    high = machine.highest(downward & ~(high_gone[i] & competes) | 1)
                    with_low[i] += weight * low
                    with_high[i] += weight * high
                    lows[i], highs[i] = (
                        low_gone[i] | machine.bit(low) & competes,
                        high_gone[i] | machine.bit(high) & competes,
                    )
                first = False

    def finish(self, level: int) -> None:
        """Tries one digit of the last level."""
        branch = self.cursor[level]
        left = self.choices[level][branch]
        digit = machine.lowest(left)
        self.choices[level][branch] = left & (left - 1)
        self.cursor[level] += machine.single(left)
        self.work += 1
        if self.owed[level][branch] != self.levels.weight[level] * digit:
            return
        for earlier in range(level if self.listing else -1, -1, -1):
            self.digits[self.levels.unknown[earlier]] = digit
            digit, branch = self.origin[earlier][branch] & 63, self.origin[earlier][branch] >> 6
        self.record(True)

    def progress(self) -> float:
        """As if the branches of a batch were of one size."""
        behind = 1.0  # of the branches that the batch below came from
        for level in range(self.level, -1, -1):
            cursor, size = self.cursor[level], self.size[level]
            begun = self.origin[level + 1][0] >> 6 if level < self.level and self.size[level + 1] else cursor
            behind = (
                (begun + behind * max(cursor - begun, 0.5 * (cursor < size and level < self.level))) / size
                if size
                else 1.0
            )
        return behind
