"""What a clue showed, and from which earlier facts."""

from .. import machine
from .clue import Clue
from .codes import ANY, BLANK, LETTER, NONE
from .knowledge import Knowledge, Variables

# How late to try without a premise.
DROP_FIRST = 0
DROP_NEXT = 1
DROP_LAST = 2


class Fact:
    """A variable is within a mask, or a number within bounds, or, with neither, there is a contradiction.

    An assumption has no clue. Facts with the same `time` came from one revision, and rest only on the facts that stand
    before that position of the trail. If a fact `settles` its variable, the mask is one value. Otherwise it lacks at
    least the values that the revision removed.
    """

    def __init__(self, clue: Clue | None, time: int, variable: int, mask: int, settles: bool, level: int) -> None:
        self.clue = clue
        self.method = self.clue.method if self.clue is not None else ANY
        self.time = time
        self.variable = variable
        self.mask = mask
        self.settles = settles
        self.level = level
        self.number = NONE
        self.low = 0
        self.high = 0
        self.premises: list[Fact] | None = None  # until they are needed
        self.stamp = 0  # of the last search that marked it
        self.is_left_out = False
        self.spares_rivals = False  # While it is set, the fact gives its value but does not take that from others.


class Justifier:
    """Works a clue out again from chosen facts alone."""

    def __init__(self, variables: Variables) -> None:
        self.memory: list[bytearray] = []
        self.variables = variables
        self.scratch = Knowledge(variables)
        self.in_scope = machine.integers(self.memory, variables.count)
        self.own_digit = machine.integers(self.memory, variables.count)  # of a known letter, while it is assumed
        self.work = 0

    def premises_of(self, fact: Fact, trail: list[Fact], stamp: int) -> list[Fact]:
        """Returns earlier facts from which the fact follows, and none of which can be left out.

        Those with the `stamp` are needed anyway.
        """
        clue = fact.clue
        if clue is None:
            return []
        if fact.premises is not None:
            return fact.premises
        for index in range(clue.size):
            self.in_scope[clue.scope[index]] = True
        candidates = []
        for position in range(fact.time):
            earlier = trail[position]
            if self.bears_on(earlier, clue):
                candidates.append(earlier)
        # Try without the latest first, since they take the longest to reach.
        for reluctance in range(DROP_LAST + 1):
            for position in range(len(candidates) - 1, -1, -1):
                earlier = candidates[position]
                if self.reluctance(earlier, stamp) == reluctance:
                    earlier.is_left_out = True
                    if self.follows(fact, candidates):
                        del candidates[position]
                    earlier.is_left_out = False
        for index in range(clue.size):
            self.in_scope[clue.scope[index]] = False
        fact.premises = candidates
        return candidates

    def reluctance(self, fact: Fact, stamp: int) -> int:
        """Returns how late to try without a fact. A step reads best with the values of its own variables."""
        if fact.settles and self.in_scope[fact.variable]:
            return DROP_LAST
        return DROP_NEXT if fact.stamp == stamp or fact.clue is None else DROP_FIRST

    def bears_on(self, fact: Fact, clue: Clue) -> bool:
        if fact.number != NONE:
            for index in range(clue.number_count):
                if clue.numbers[index] == fact.number:
                    return True
            return False
        if self.in_scope[fact.variable]:
            return True
        for index in range(clue.size if fact.settles else 0):
            if self.variables.are_rivals(clue.scope[index], fact.variable):
                return True
        return False

    def assume(self, clue: Clue, facts: list[Fact]) -> int:
        """Sets what the scratch knowledge has of the clue's scope to what the facts say."""
        scratch = self.scratch
        variables = self.variables
        for index in range(clue.size):
            scratch.domain[clue.scope[index]] = variables.start[clue.scope[index]]
            self.own_digit[clue.scope[index]] = 0
        for index in range(clue.number_count):
            scratch.low[clue.numbers[index]] = 0
            scratch.high[clue.numbers[index]] = variables.largest[clue.numbers[index]]
        of_letters = 0  # the digits of known letters
        of_two_letters = 0
        of_blanks = 0
        for fact in facts:
            if fact.is_left_out:
                continue
            if fact.number != NONE:
                scratch.low[fact.number] = max(scratch.low[fact.number], fact.low)
                scratch.high[fact.number] = min(scratch.high[fact.number], fact.high)
                continue
            scratch.domain[fact.variable] &= fact.mask
            if not fact.settles or fact.spares_rivals or not variables.avoids[fact.variable]:
                continue
            if variables.group[fact.variable] == LETTER:
                of_two_letters |= of_letters & fact.mask
                of_letters |= fact.mask
                self.own_digit[fact.variable] = fact.mask
            else:
                of_blanks |= fact.mask
        for index in range(clue.size):
            variable = clue.scope[index]
            if variables.avoids[variable] & LETTER:
                scratch.domain[variable] &= ~((of_letters & ~self.own_digit[variable]) | of_two_letters)
            if variables.avoids[variable] & BLANK:
                scratch.domain[variable] &= ~of_blanks
        return 0

    def follows(self, fact: Fact, premises: list[Fact]) -> int:
        """Tells whether the fact's clue gives it, or a contradiction, from the premises alone."""
        clue = fact.clue
        assert clue is not None
        self.assume(clue, premises)
        self.work += clue.work + len(premises) // 8
        if not clue.revise(self.scratch, fact.method):
            return True
        if fact.number != NONE:
            return clue.low >= fact.low and clue.high <= fact.high
        for index in range(clue.size):
            if clue.scope[index] == fact.variable:
                return not clue.result[index] & ~fact.mask
        return False

    def all_follow(self, facts: list[Fact], premises: list[Fact]) -> int:
        following = 0
        while following < len(facts) and self.follows(facts[following], premises):
            following += 1
        return following == len(facts)

    def restate(self, facts: list[Fact], known: list[Fact]) -> "Restatement":
        """Works out again some facts of one revision, from their premises and the `known` values beside them."""
        premises = list(dict.fromkeys([premise for fact in facts for premise in fact.premises or ()]))
        with_known = list(dict.fromkeys(premises + known))
        if self.all_follow(facts, with_known):  # More knowledge can change a clue's approach.
            premises = with_known
        taken = []
        for premise in premises:
            premise.spares_rivals = True
            if premise.settles and not self.all_follow(facts, premises):
                premise.spares_rivals = False
                taken.append(machine.lowest(premise.mask))
        restatement = Restatement(taken)
        restatement.work_out(self, facts[0], premises)
        for premise in premises:
            premise.spares_rivals = False
        return restatement


class Restatement:
    """The domains of a clue's scope before and after a revision, and the extremes of each of its numbers before.

    `taken` has the digits that the revision needs to be ruled out because other letters have them.
    """

    def __init__(self, taken: list[int]) -> None:
        self.taken = taken
        self.before: list[int] = []
        self.after: list[int] = []
        self.extremes: list[tuple[int, int]] = []

    def work_out(self, justifier: Justifier, fact: Fact, premises: list[Fact]) -> int:
        clue = fact.clue
        assert clue is not None
        scratch = justifier.scratch
        justifier.assume(clue, premises)
        self.before = [scratch.domain[clue.scope[index]] for index in range(clue.size)]
        for index in range(clue.number_count):
            number = clue.numbers[index]
            if scratch.find_bounds(number):
                self.extremes.append((scratch.least, scratch.most))
            else:
                self.extremes.append((scratch.low[number], scratch.high[number]))
        clue.revise(scratch, fact.method)
        self.after = [clue.result[index] for index in range(clue.size)]
        return 0
