"""Chooses the splits of a proof, by branch and bound on what the proof costs to read."""

from collections.abc import Callable

from .. import machine
from .clue import Clue
from .codes import CALCULATION, COST_OF_VALUE, NONE
from .deduction import Deducer
from .facts import Fact, Justifier
from .knowledge import Knowledge, Variables

# Costs are in words.
CLAIM_COST = 3  # for each fact, beside the cost of its clue
SETTLING_COST = 2  # in its place, for one that settles its variable
CASE_COST = 4  # for stating an assumption, and naming its value among the choices
SOLUTION_COST = 8
LEAST_CASE = 14  # Hardly any case is shorter.
ORDERS = 4  # of deduction: forward or backward through the clues, with the strongest narrowing first or not
CHECK_EVERY = 20_000  # of work, which is a few milliseconds
PLENTY = 1_000_000_000


class Case:
    """An assumption and the facts that are needed of it, and then a contradiction, a solution or a split.

    `solved` has the domains, if the case reaches the goal. `choices` is the fact that the branches leave nothing out.
    `refuted` counts the contradictions in and under it, and `level` is that of the hardest fact there.
    """

    def __init__(self) -> None:
        self.assumption: Fact | None = None
        self.facts: list[Fact] = []
        self.ending: Fact | None = None
        self.solved: list[int] | None = None
        self.choices: Fact | None = None
        self.branches: list[Case] = []
        self.needs: list[Fact] = []  # the facts of outer cases that it rests on
        self.is_alive = False  # it or a case under it reaches the goal
        self.cost = 0
        self.refuted = 0
        self.level = 0


class Planner:
    """Searches for the tree of cases that costs least to read.

    A case reaches the goal when each of `goals` is known and `accepts` takes the domains. Any other must be refuted.
    `known` lists the variables whose one value is assumed from the start. `splits` are those that may be split on, the
    likeliest first. The product of their domains' sizes, each to the power of its weight, estimates the cases that are
    left. `check` is called now and then, and may raise.
    """

    def __init__(
        self,
        variables: Variables,
        clues: list[Clue],
        unknowns: list[int],
        known: list[int],
        goals: list[int],
        splits: list[int],
        weights: list[float],
        accepts: Callable[[list[int]], bool],
        check: Callable[[], object],
    ) -> None:
        self.memory: list[bytearray] = []
        self.variables = variables
        self.deducer = Deducer(variables, clues, unknowns)
        self.justifier = Justifier(variables)
        self.goals = machine.integers_from(self.memory, goals)
        self.goal_count = len(goals)
        self.splits = machine.integers_from(self.memory, splits)
        self.weights = machine.reals_from(self.memory, weights)
        self.split_count = len(splits)
        self.accepts = accepts
        self.check = check
        self.stack: list[Knowledge] = []  # that of each depth
        self.trail: list[Fact] = []  # the facts of the cases that are open
        self.stamp = 0  # It is raised for each search for needed facts, so that old marks need no clearing.
        self.next_check = CHECK_EVERY
        self.width = 1
        self.most_probed = 0
        self.widening_stops = 0  # the work spent at which only the best split is still planned
        self.work_stops = 0  # the work spent at which no further split is made
        self.refutations_left = PLENTY  # A caller who has no use for a plan with more cases may lower it.
        for variable in known:
            self.trail.append(Fact(None, 0, variable, self.variables.start[variable], True, CALCULATION))
            self.deducer.narrow(self.at(0), variable, self.variables.start[variable])
        self.is_consistent = self.deducer.deduce(self.at(0), self.trail)
        self.root_facts = self.trail[len(known) :]

    def plan(self, width: int, most_probed: int, widening: int, most_work: int, most_cost: int) -> Case | None:
        """Returns a proof that costs less than `most_cost`, or None if it finds none within so much work.

        At each split it probes up to `most_probed` variables. Until `widening` work is spent it plans the `width` best
        of them in full, and from then on only the best.
        """
        self.width = width
        self.most_probed = most_probed
        self.widening_stops = self.spent() + widening
        self.work_stops = self.spent() + most_work
        return self.finish(0, 0, self.is_consistent, most_cost)

    def facts_without_split(self) -> list[Fact]:
        return self.root_facts

    def way_to(self, facts: list[Fact]) -> Case:
        """Returns the case of just what some of the facts without a split need."""
        case = Case()
        self.keep_needed(case, 0, facts)
        return case

    def estimate_cases(self, choose: Callable[[int], int]) -> float:
        """Returns Knuth's estimate of the cases in a whole proof, from one descent. `choose(n)` picks below n."""
        self.width = 1
        cases = 1.0
        alike = 1.0  # how many cases the current one stands for
        depth = 0
        while splits := self.best_splits(depth):
            domain = self.at(depth).domain[splits[0]]
            masks = [machine.bit(value) for value in range(machine.MASK_BITS) if domain >> value & 1]
            cases += alike * (len(masks) - 1)
            masks = [mask for mask in masks if self.probe(depth, splits[0], mask)]
            if not masks:
                break
            alike *= len(masks)
            self.probe(depth, splits[0], masks[choose(len(masks))])
            depth += 1
        return cases

    def at(self, depth: int) -> Knowledge:
        """Returns the knowledge of the open case with so many assumptions."""
        while len(self.stack) <= depth:
            self.stack.append(Knowledge(self.variables))
        return self.stack[depth]

    def spent(self) -> int:
        return self.deducer.work + self.justifier.work

    def check_now_and_then(self) -> int:
        if self.spent() > self.next_check:
            self.next_check = self.spent() + CHECK_EVERY
            self.check()
        return 0

    def finish(self, depth: int, start: int, is_consistent: int, most_cost: int) -> Case | None:
        """Returns the cheapest ending that it finds for the case whose facts are on the trail from `start`."""
        self.check_now_and_then()
        case = Case()
        if not is_consistent:
            self.refutations_left -= 1
            if self.refutations_left < 0:
                return None
            case.ending = self.trail[-1]
            case.refuted = 1
            self.keep_needed(case, start, [case.ending])
            return case if case.cost < most_cost else None
        wanted = self.solution_facts(depth)
        if wanted is not None:
            case.solved = self.at(depth).domains()
            case.is_alive = True
            case.cost = SOLUTION_COST
            self.keep_needed(case, start, wanted)
            return case if case.cost < most_cost else None
        if most_cost < 2 * LEAST_CASE or self.spent() > self.work_stops:
            return None
        best = None
        for variable in self.best_splits(depth):
            better = self.split(depth, start, variable, most_cost)
            if better is not None:
                best = better
                most_cost = better.cost
            if self.spent() > self.widening_stops:
                break
        return best

    def split(self, depth: int, start: int, variable: int, most_cost: int) -> Case | None:
        """Returns the case with a branch for each value of a variable, or None if that reaches `most_cost`."""
        case = Case()
        end = len(self.trail)
        untried = self.at(depth).domain[variable]
        case.choices = Fact(self.deducer.left_over(variable), end, variable, untried, False, CALCULATION)
        wanted: list[Fact] = []
        while untried:
            mask = untried & -untried
            untried &= untried - 1
            room = most_cost - case.cost - LEAST_CASE * machine.popcount(untried)
            if room < LEAST_CASE // 2:
                return None
            branch = self.suppose(depth, variable, mask, room)
            if branch is None:
                return None
            case.branches.append(branch)
            case.cost += CASE_COST + branch.cost
            case.refuted += branch.refuted
            case.level = max(case.level, branch.level)
            case.is_alive = case.is_alive or branch.is_alive
            wanted += branch.needs
        self.stamp += 1
        for fact in wanted:
            fact.stamp = self.stamp
        self.keep_needed(case, start, wanted + self.justifier.premises_of(case.choices, self.trail, self.stamp))
        return case if case.cost < most_cost else None

    def suppose(self, depth: int, variable: int, mask: int, most_cost: int) -> Case | None:
        """Returns the case in which a variable has one value. If it fails, other orders of deduction may be shorter."""
        end = len(self.trail)
        best = None
        for order in range(ORDERS if self.width > 1 else 1):
            self.deducer.goes_backward = order % 2 == 1
            self.deducer.cost_of_value = COST_OF_VALUE if order < 2 else 0
            knowledge = self.at(depth + 1)
            knowledge.copy_from(self.at(depth))
            assumption = Fact(None, end, variable, mask, True, CALCULATION)
            self.trail.append(assumption)
            self.deducer.narrow(knowledge, variable, mask)
            is_consistent = self.deducer.deduce(knowledge, self.trail)
            self.deducer.goes_backward = False
            self.deducer.cost_of_value = COST_OF_VALUE
            case = self.finish(depth + 1, end, is_consistent, most_cost)
            del self.trail[end:]
            if case is not None:
                case.assumption = assumption
                best = case
                most_cost = case.cost
            if is_consistent and (case is None or case.branches):
                break
        return best

    def keep_needed(self, case: Case, start: int, wanted: list[Fact]) -> int:
        """Gives the case those of its facts, on the trail from `start`, that the wanted ones rest on."""
        self.stamp += 1
        self.mark(case, start, wanted)
        time = NONE
        for position in range(len(self.trail) - 1, start - 1, -1):
            fact = self.trail[position]
            if fact.stamp == self.stamp and fact.clue is not None:
                premises = self.justifier.premises_of(fact, self.trail, self.stamp)
                self.mark(case, start, premises)
                case.facts.append(fact)
                is_brief = not case.is_alive and fact is not case.ending
                if fact.time != time:
                    case.cost += fact.clue.brief_cost if is_brief and fact.settles else fact.clue.cost
                    case.cost += 0 if is_brief else len(premises)
                case.cost += SETTLING_COST if fact.settles else CLAIM_COST
                case.level = max(case.level, fact.level)
                time = fact.time
        case.facts.reverse()
        return 0

    def mark(self, case: Case, start: int, facts: list[Fact]) -> int:
        """Stamps the facts as needed. Those from before `start` are what the case needs of outer ones."""
        for fact in facts:
            if fact.stamp != self.stamp:
                fact.stamp = self.stamp
                if fact.time < start:
                    case.needs.append(fact)
        return 0

    def solution_facts(self, depth: int) -> list[Fact] | None:
        """Returns the facts that settle the goals, if this case has reached the goal."""
        knowledge = self.at(depth)
        for index in range(self.goal_count):
            if not knowledge.is_known[self.goals[index]]:
                return None
        if not self.accepts(knowledge.domains()):
            return None
        facts = []
        for fact in self.trail:
            for index in range(self.goal_count if fact.settles else 0):
                if self.goals[index] == fact.variable:
                    facts.append(fact)
        return facts

    def best_splits(self, depth: int) -> list[int]:
        """Returns up to `width` variables, the most promising first."""
        knowledge = self.at(depth)
        by_size = []
        for index in range(self.split_count):
            if not knowledge.is_known[self.splits[index]]:
                # The list's own order counts for about two values.
                by_size.append(
                    (machine.popcount(knowledge.domain[self.splits[index]]) + 2 * index / self.split_count, index)
                )
        by_size.sort()
        best: list[tuple[float, int]] = []
        for _, index in by_size[: self.most_probed]:
            most_cases = best[-1][0] if len(best) == self.width else machine.infinity()
            cases = self.outlook(depth, self.splits[index], most_cases)
            if cases < most_cases:
                best.append((cases, index))
                best.sort()
                del best[self.width :]
        return [self.splits[index] for _, index in best]

    def outlook(self, depth: int, variable: int, most_cases: float) -> float:
        """Estimates the cases after a split on the variable. It stops counting at `most_cases`."""
        self.check_now_and_then()
        knowledge = self.at(depth + 1)
        untried = self.at(depth).domain[variable]
        total = 1.0 * machine.popcount(untried)
        while untried and total < most_cases:
            if self.probe(depth, variable, untried & -untried):
                size = 1.0
                for index in range(self.split_count):
                    values = machine.popcount(knowledge.domain[self.splits[index]])
                    if values > 1:
                        size *= machine.power(values, self.weights[index])
                total += size - 1
            untried &= untried - 1
        return total

    def probe(self, depth: int, variable: int, mask: int) -> int:
        """Works out at the next depth, without facts, what a value leads to. Returns False for a contradiction."""
        self.at(depth + 1).copy_from(self.at(depth))
        self.deducer.narrow(self.at(depth + 1), variable, mask)
        return self.deducer.deduce(self.at(depth + 1), None)
