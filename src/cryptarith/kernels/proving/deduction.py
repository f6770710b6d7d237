"""Draws all that follows without a split, the easiest first."""

from .. import machine
from .clue import Clue, LeftOver
from .codes import ANY, CALCULATION, COST_OF_VALUE, NARROWING, NONE
from .facts import Fact
from .knowledge import Knowledge, Variables

# The priority of a clue is its tier times TIER plus its cost, and the lowest goes first.
TIER = 1000
CONTRADICTS = 0  # These tiers say what the clue has to say.
CALCULATES = 1
SETTLES = 2
NARROWS = 3
LAST_RESORT = 4  # tiers by which such a clue is put back
IDLE = 1 << 30  # It has nothing new to say.
STALE = -1  # Something that it reads has changed.
LEFT_OVER_COST = 5


class Deducer:
    """Revises clues until none has anything new to say.

    `order` lists the letters and blanks, and decides between those that are left one digit at the same time.
    """

    def __init__(self, variables: Variables, clues: list[Clue], order: list[int]) -> None:
        self.memory: list[bytearray] = []
        self.variables = variables
        self.clues = clues
        self.clue_count = len(clues)
        self.order = machine.integers_from(self.memory, order)
        self.order_count = len(order)
        self.left_overs: list[Clue | None] = [None] * variables.count
        self.work = 0
        self.cost_of_value = COST_OF_VALUE  # the cost of each value that a narrowing leaves
        self.goes_backward = False  # Of clues with the same priority, the last goes first.
        self.known_only = Knowledge(variables)
        # The clues that read each variable, and after those each number.
        readers: list[list[int]] = [[] for _ in range(variables.count + variables.number_count)]
        for position, clue in enumerate(clues):
            for variable in clue.variables:
                readers[variable].append(position)
            for number in clue.number_list:
                readers[variables.count + number].append(position)
        self.watchers = machine.integers_from(self.memory, [position for each in readers for position in each])
        self.first_watcher = machine.integers(self.memory, len(readers) + 1)
        for watched in range(len(readers)):
            self.first_watcher[watched + 1] = self.first_watcher[watched] + len(readers[watched])
        self.is_last_resort = machine.integers_from(self.memory, [clue.is_last_resort for clue in clues])
        self.priority = machine.integers_from(self.memory, [STALE] * len(clues))

    def left_over(self, variable: int) -> Clue:
        clue = self.left_overs[variable]
        if clue is None:
            clue = self.left_overs[variable] = LeftOver(variable, LEFT_OVER_COST)
        return clue

    def touch(self, watched: int) -> None:
        """Marks as stale the clues that read a variable or a number."""
        for position in range(self.first_watcher[watched], self.first_watcher[watched + 1]):
            self.priority[self.watchers[position]] = STALE

    def narrow(self, knowledge: Knowledge, variable: int, domain: int) -> None:
        """Keeps a variable within a domain. If that is one value, the variable is known, and its rivals lose that."""
        knowledge.domain[variable] &= domain
        self.touch(variable)
        if not machine.is_single(domain):
            return
        knowledge.is_known[variable] = True
        for position in range(self.order_count if self.variables.avoids[variable] else 0):
            other = self.order[position]
            if knowledge.domain[other] & domain and self.variables.are_rivals(other, variable):
                knowledge.domain[other] &= ~domain
                self.touch(other)

    def deduce(self, knowledge: Knowledge, trail: list[Fact] | None) -> int:
        """Adds all that follows to the knowledge, and returns False on a contradiction.

        With a trail it takes the easiest step each time, and records the facts. Without one it takes each step as it
        comes, which is several times faster and ends in the same knowledge.
        """
        if not self.take_left_overs(knowledge, trail):
            return False
        while True:
            best = NONE
            has_learnt = False
            for turn in range(self.clue_count):
                position = self.clue_count - 1 - turn if self.goes_backward else turn
                if self.priority[position] == STALE:
                    clue = self.clues[position]
                    self.priority[position] = self.rank(clue, position, knowledge)
                    if trail is None and self.priority[position] != IDLE:
                        if is_contradiction(self.priority[position]):
                            return self.record_contradiction(clue, trail)
                        if not self.learn(clue, knowledge, trail):
                            return False
                        has_learnt = True
                if trail is not None and self.priority[position] < (IDLE if best == NONE else self.priority[best]):
                    best = position
            if best == NONE and not has_learnt:
                return True
            if best != NONE:
                clue = self.clues[best]
                if is_contradiction(self.priority[best]):
                    return self.record_contradiction(clue, trail)
                if not self.learn(clue, knowledge, trail):
                    return False

    def rank(self, clue: Clue, position: int, knowledge: Knowledge) -> int:
        """Revises a clue, and returns its priority."""
        self.work += clue.work
        late = LAST_RESORT * self.is_last_resort[position]
        if not clue.revise(knowledge, ANY):
            return (late + CONTRADICTS) * TIER + clue.cost
        tier = NONE
        fewest = machine.MASK_BITS  # values that it leaves a variable
        if clue.subject != NONE and (
            clue.low > knowledge.low[clue.subject] or clue.high < knowledge.high[clue.subject]
        ):
            tier = NARROWS
        for index in range(clue.size):
            if clue.result[index] != knowledge.domain[clue.scope[index]]:
                if machine.is_single(clue.result[index]):
                    tier = CALCULATES if clue.is_calculation else SETTLES
                    break
                tier = NARROWS
                fewest = min(fewest, machine.popcount(clue.result[index]))
        if tier == NONE:
            return IDLE
        if tier == NARROWS and clue.subject == NONE:
            return (late + tier) * TIER + clue.cost + self.cost_of_value * fewest
        return (late + tier) * TIER + clue.cost

    def learn(self, clue: Clue, knowledge: Knowledge, trail: list[Fact] | None) -> int:
        """Adds what the clue's last revision gave, and returns False if that leaves some variable no value."""
        time = 0 if trail is None else len(trail)
        if clue.subject != NONE:
            number = clue.subject
            for is_upper in (False, True):
                is_new = clue.high < knowledge.high[number] if is_upper else clue.low > knowledge.low[number]
                if is_new and trail is not None:
                    fact = Fact(clue, time, NONE, 0, False, max(clue.level, NARROWING))
                    fact.number = number
                    fact.low = 0 if is_upper else clue.low
                    fact.high = clue.high if is_upper else self.variables.largest[number]
                    trail.append(fact)
            knowledge.low[number] = clue.low
            knowledge.high[number] = clue.high
            self.touch(self.variables.count + number)
        for index in range(clue.size):  # Only what is new stays in the result, since `narrow` changes other domains.
            before = knowledge.domain[clue.scope[index]]
            after = clue.result[index]
            if after == before:
                clue.result[index] = 0
            elif trail is not None:
                settles = machine.is_single(after)
                level = clue.level if settles and clue.is_calculation else max(clue.level, NARROWING)
                mask = after if settles else after | ~before
                trail.append(Fact(clue, time, clue.scope[index], mask, settles, level))
        for index in range(clue.size):
            self.known_only.domain[clue.scope[index]] = knowledge.domain[clue.scope[index]]
        for index in range(clue.size):
            if clue.result[index]:
                self.narrow(knowledge, clue.scope[index], clue.result[index])
        if trail is not None and clue.subject == NONE:
            self.generalise(clue, trail, time)
        return self.take_left_overs(knowledge, trail)

    def generalise(self, clue: Clue, trail: list[Fact], time: int) -> int:
        """Lets each new fact say all that its clue does from known values alone, if that includes the fact.

        It then makes earlier facts about the same variable needless. `known_only` has the domains before the revision.
        """
        for index in range(clue.size):
            if not machine.is_single(self.known_only.domain[clue.scope[index]]):
                self.known_only.domain[clue.scope[index]] = self.variables.start[clue.scope[index]]
        is_revised = False
        for position in range(time, len(trail)):
            fact = trail[position]
            if fact.settles:
                continue
            if not is_revised and not clue.revise(self.known_only, fact.method):
                break
            is_revised = True
            for index in range(clue.size):
                if clue.scope[index] == fact.variable and not clue.result[index] & ~fact.mask:
                    fact.mask = clue.result[index]
        return 0

    def take_left_overs(self, knowledge: Knowledge, trail: list[Fact] | None) -> int:
        """Settles each variable that its rivals have left one digit, and returns False if one has none."""
        while True:
            single = NONE
            for position in range(self.order_count):
                variable = self.order[position]
                if not knowledge.domain[variable]:
                    return self.record_contradiction(self.left_over(variable), trail)
                if (
                    single == NONE
                    and not knowledge.is_known[variable]
                    and machine.is_single(knowledge.domain[variable])
                ):
                    single = variable
            if single == NONE:
                return True
            if trail is not None:
                trail.append(
                    Fact(self.left_over(single), len(trail), single, knowledge.domain[single], True, CALCULATION)
                )
            self.narrow(knowledge, single, knowledge.domain[single])

    def record_contradiction(self, clue: Clue, trail: list[Fact] | None) -> int:
        """Records a contradiction, and returns False. The next call starts from a case that had nothing new."""
        if trail is not None:
            trail.append(Fact(clue, len(trail), NONE, 0, False, clue.level))
        for position in range(self.clue_count):
            self.priority[position] = IDLE
        return False


def is_contradiction(priority: int) -> bool:
    return priority // TIER % LAST_RESORT == CONTRADICTS
