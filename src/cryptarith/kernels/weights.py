"""The search by weight, for one linear equation that fits a machine word."""

from . import machine
from .search import Search
from .tail import Tail


class Weights(Search):
    """Solves sum(weight * digit) = target, taking the unknowns by falling weight.

    The caller proves that the target and sum(|weight|) * 62 are below 2^62.
    """

    def __init__(self, width: int) -> None:
        Search.__init__(self, width, width)
        # By level, heaviest first:
        self.unknown = machine.integers(self.memory, width)
        self.weight = machine.integers(self.memory, width)
        self.domain = machine.integers(self.memory, width)
        self.unique = machine.integers(self.memory, width)  # all bits for a letter whose digit is its own, else 0
        self.inverse = machine.reals(self.memory, width)
        self.horizon = machine.integers(self.memory, width)  # the first level that is light beside this one
        self.least = machine.integers(self.memory, width + 1)  # what this level and the later ones can add, roughly
        self.most = machine.integers(self.memory, width + 1)
        self.owed = machine.integers(self.memory, width)  # what they must add
        self.taken = machine.integers(self.memory, width)  # the digits of the letters before it
        self.levels = 0
        self.tail_level = self.growing_level = -1  # where the table in use starts, and the one that is being made

    def load(self, weights: list[int], domains: list[int], distinct: list[bool], target: int) -> None:
        for i in range(len(weights)):
            self.add(weights[i], domains[i], distinct[i])
        self.start(target)

    def add(self, weight: int, domain: int, distinct: bool) -> None:
        """Adds the next unknown, keeping the levels in order."""
        level = self.levels
        while level and abs(weight) > abs(self.weight[level - 1]):
            self.unknown[level], self.weight[level] = self.unknown[level - 1], self.weight[level - 1]
            self.domain[level], self.unique[level] = self.domain[level - 1], self.unique[level - 1]
            level -= 1
        self.unknown[level], self.weight[level] = self.levels, weight
        self.domain[level], self.unique[level] = domain, -1 if distinct else 0
        self.levels += 1

    def start(self, target: int) -> None:
        """Begins the search over the unknowns added, of which there is at least one."""
        horizon = self.levels
        self.least[horizon] = self.most[horizon] = 0
        for level in range(self.levels - 1, -1, -1):
            weight = self.weight[level]
            first = weight * machine.lowest(self.domain[level])
            last = weight * machine.highest(self.domain[level])
            self.least[level] = self.least[level + 1] + min(first, last)
            self.most[level] = self.most[level + 1] + max(first, last)
            self.inverse[level] = 1.0 / weight if weight else 0.0
            while horizon > level + 1 and abs(self.weight[horizon - 1]) <= abs(weight) >> 5:
                horizon -= 1
            self.horizon[level] = horizon
        self.level = self.found = 0
        self.done = False
        self.owed[0], self.taken[0] = target, 0
        self.options[0] = self.untried[0] = self.candidates(0, target, 0)

    def advance(self, budget: int, wanted: int) -> list[bytes]:
        if self.work and self.growing_level < 0:
            self.plan_tail()
        if self.growing_level >= 0:
            before = self.growing.entries
            while self.growing_level >= 0 and self.growing.entries < before + 2 * budget:
                if self.growing.grow():
                    self.tail, self.tail_level, self.growing_level = self.growing, self.growing_level, -1
            self.work += 1 + (self.growing.entries - before >> 1)
            return []
        return Search.advance(self, budget, wanted)

    def plan_tail(self) -> None:
        """Starts the largest table that costs a small part of the work so far, if it is larger than the last."""
        pool, every = 0, -1
        for level in range(self.levels):
            pool |= self.domain[level]
            every &= self.unique[level]
        first, entries = self.levels, 1
        while 2 * first > self.levels + 1:
            more = entries * max(machine.size(self.domain[first - 1]) - (self.levels - first & every), 1)
            if more > min(3 * self.work, 1 << 20):
                break
            first, entries = first - 1, more
        if first <= self.levels - 3 and (first < self.tail_level or self.tail_level < 0):
            weights, domains, uniques = [], [], []
            for level in range(first, self.levels):
                weights.append(self.weight[level])
                domains.append(self.domain[level])
                uniques.append(self.unique[level])
            self.growing = Tail(
                weights, domains, uniques, pool & every if machine.size(pool) == self.levels else 0, entries
            )
            self.growing_level = first

    def run(self) -> None:
        level = self.level
        while level >= 0 and self.work < self.stop:
            untried = self.untried[level]
            if not untried:
                level -= 1
                continue
            digit = machine.lowest(untried)
            self.untried[level] = untried & (untried - 1)
            self.digits[self.unknown[level]] = digit
            owed = self.owed[level] - self.weight[level] * digit
            self.work += 1
            if level == self.levels - 1:
                if owed == 0:
                    self.record(True)
                continue
            taken = self.taken[level] | machine.bit(digit) & self.unique[level]
            if level + 1 == self.tail_level and not self.tail.may_pay(owed, taken):
                continue
            self.work += 1
            options = self.candidates(level + 1, owed, taken)
            if options:
                level += 1
                self.owed[level], self.taken[level] = owed, taken
                self.options[level] = self.untried[level] = options
        self.level, self.done = level, level < 0

    def candidates(self, level: int, owed: int, taken: int) -> int:
        """The digits at this level that leave a debt which the later levels might pay."""
        horizon = self.horizon[level]
        least, most = self.least[horizon], self.most[horizon]
        # Heaviest first, each letter takes the most extreme digit left; those of each sign compete among themselves.
        low_plus = high_plus = low_minus = high_minus = taken
        for later in range(level + 1, horizon):
            weight, domain, unique = self.weight[later], self.domain[later], self.unique[later]
            low_gone, high_gone = (low_plus, high_plus) if weight > 0 else (low_minus, high_minus)
            upward = ~(low_gone & unique) & (domain | -domain)
            downward = ~(high_gone & unique) & machine.between(0, machine.highest(domain))
            if not upward or not downward:
                return 0
            low, high = machine.lowest(upward), machine.highest(downward)
            if weight > 0:
                least, most = least + weight * low, most + weight * high
                low_plus |= machine.bit(low) & unique
                high_plus |= machine.bit(high) & unique
            else:
                least, most = least + weight * high, most + weight * low
                low_minus |= machine.bit(low) & unique
                high_minus |= machine.bit(high) & unique
        digits = self.domain[level] & ~(taken & self.unique[level])
        if not self.weight[level]:
            return 0 if owed else digits
        one_end, other_end = (owed - most) * self.inverse[level], (owed - least) * self.inverse[level]
        # The margins err on the wide side; the last level checks in integers.
        first = machine.smaller(machine.larger(machine.smaller(one_end, other_end) + (1 - 1e-9), 0.0), 62.0)
        last = machine.smaller(machine.larger(machine.larger(one_end, other_end) + (1 + 1e-9), 0.0), 62.0)
        return digits & machine.between(machine.whole(first), machine.whole(last) - 1)
