"""Chooses the moves of a proof: the ladder while it helps, then tables of cases, and at last a split."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from math import inf
from typing import NamedTuple

from ..solver.watch import Watch
from .board import Board, Clue, Column
from .calculation import solution
from .columns import MOST_CASES
from .facts import Cases, Deduction, Fact, Knowledge, Range, Settled, Within
from .ladder import Ladder
from .routes import routes
from .tables import Table

LONGEST_PLAN = 800  # in cost, which is about the steps that will be kept
MOST_EFFORT = 30_000  # clues read and cases tried, at about 25 microseconds each
POLISHING_EFFORT = 60  # spent on looking for a shorter proof, for each step of the first
SHORT_SWEEP = 15  # steps; a longer one is worth a split first
SPLITS_WEIGHED = 5


class Split(NamedTuple):
    """Groups of a variable's values, each with its plan. The plan around it goes on with the `rest`, if any."""

    variable: int
    branches: list[tuple[frozenset[int], Plan]]
    rest: frozenset[int]
    table_before: Cases | None

    @property
    def facts(self) -> tuple[Fact, ...]:
        if self.rest:
            return (Within(self.variable, self.rest),)
        ends = [plan.moves[-1].facts[0] for _, plan in self.branches]
        return (Settled(tuple(digits for end in ends if isinstance(end, Settled) for digits in end.solutions)),)


class Plan(NamedTuple):
    moves: list[Deduction | Split]
    cost: float  # infinite if the plan stops short of the end


Strategy = Callable[[Knowledge, float], Plan]  # gives up once the cost passes the bound
NO_PLAN = Plan([], inf)


class Planner:
    """It knows the solutions, but only to tell which cases will end in a contradiction; no step rests on them."""

    def __init__(self, board: Board, solutions: list[bytes], watch: Watch) -> None:
        self.board = board
        self.solutions = [board.with_carries(digits) for digits in solutions]
        self.ladder = Ladder(board, watch)
        self.parts = Counter(variable for clue in board.clues for variable in clue.variables)
        self.stop = 0.0  # the effort at which to give up
        self.splits_again = False

    def plan(self, steps: list[Deduction], knowledge: Knowledge) -> Plan:
        """The whole proof, from what `deductions` gave."""
        if steps and steps[-1].ends:
            return _then(steps, Plan([], 0))
        # Sweeps alone are quick to plan and always end. Splits that let the ladder work again are often shorter.
        self.stop = self.ladder.effort + MOST_EFFORT // 2
        best = self._finish(knowledge, LONGEST_PLAN)
        self.stop = self.ladder.effort + min(POLISHING_EFFORT * best.cost, MOST_EFFORT)
        rivals: list[Strategy] = [partial(self._sweep, route) for _, route in routes(knowledge)[1:3]]
        rivals[1:1] = [partial(self._by_value, variable) for variable in self._splits(knowledge)[:3]]
        self.splits_again = True
        for strategy in rivals:
            best = min(best, strategy(knowledge, min(best.cost, LONGEST_PLAN)), key=lambda plan: plan.cost)
        return _then(steps, best)

    def deductions(self, knowledge: Knowledge) -> tuple[list[Deduction], Knowledge]:
        """All that follows without a split."""
        steps: list[Deduction] = []
        while more := self.ladder.climb(knowledge) or self._best_tables(knowledge):
            steps += more
            if more[-1].ends:
                break
            knowledge = knowledge.after(fact for step in more for fact in step.facts if not isinstance(fact, Cases))
        return steps, knowledge

    def _best_tables(self, knowledge: Knowledge) -> list[Deduction]:
        """The shortest run of tables that ends the proof, or else the one that settles most for its length."""
        best: list[Deduction] = []
        best_worth = 0.0
        for _, route in routes(knowledge)[:3]:
            run, settled = self._run(route, knowledge)[0], 0
            for length, step in enumerate(run, 1):
                settled += sum(isinstance(fact, Within) and len(fact.values) == 1 for fact in step.facts)
                worth = (1000 if step.ends else settled) / length
                if worth > best_worth:
                    best, best_worth = run[:length], worth
        return best

    def _run(self, route: Sequence[Clue], knowledge: Knowledge) -> tuple[list[Deduction], Knowledge, Sequence[Clue]]:
        """Carries a table along the route. Also returns the rest of the route, if the table grew too large for it."""
        run: list[Deduction] = []
        for i, clue in enumerate(route):
            table = Table(clue, knowledge)
            self.ladder.spend(2 + table.tries * len(clue.terms if isinstance(clue, Column) else clue.variables) // 24)
            if not table.fits:
                return run, knowledge, route[i:]
            if step := table.step():
                run.append(step)
                knowledge = knowledge.after(step.facts)
                if step.ends or not knowledge.table().variables:
                    break
                if end := solution(knowledge):
                    return [*run, end], knowledge, ()
        return run, knowledge, ()

    def _plan(self, knowledge: Knowledge, bound: float) -> Plan:
        if bound <= 0 or self.ladder.effort > self.stop:
            return NO_PLAN
        steps = self.ladder.climb(knowledge)
        if steps and steps[-1].ends:
            return _then(steps, Plan([], 0))
        knowledge = knowledge.after(fact for step in steps for fact in step.facts)
        bound -= _then(steps, Plan([], 0)).cost
        return _then(steps, self._finish(knowledge, bound))

    def _finish(self, knowledge: Knowledge, bound: float) -> Plan:
        """When the ladder has nothing more."""
        self.ladder.spend(3 * len(self.board.clues))
        if found := routes(knowledge):
            if self.splits_again and found[0][0] > SHORT_SWEEP and not knowledge.live_cases():
                for variable in self._splits(knowledge)[:1]:
                    if self._outlook(knowledge, variable) < found[0][0]:
                        return self._by_value(variable, knowledge, bound)
            return self._sweep(found[0][1], knowledge, bound)
        open_ = next((v for v in self.board.order if v not in knowledge.known), None)  # it stands in no clue
        if open_ is None:
            return self._sweep(self.board.clues, knowledge, bound)
        return self._by_value(open_, knowledge, bound)

    def _splits(self, knowledge: Knowledge) -> list[int]:
        """The variables that are most worth supposing value by value, the best first."""
        open_ = [v for v in self.board.order if v not in knowledge.known and len(knowledge.allowed[v]) <= MOST_CASES]
        # Few values, and a part in many clues.
        likely = sorted(open_, key=lambda v: len(knowledge.allowed[v]) / (1 + self.parts[v]))[:SPLITS_WEIGHED]
        return sorted(likely, key=partial(self._outlook, knowledge))

    def _outlook(self, knowledge: Knowledge, variable: int) -> float:
        """A guess at the steps after a split on the variable."""
        total = 0.0
        for value in sorted(knowledge.allowed[variable]):
            if self.ladder.effort > self.stop:
                return inf
            case = knowledge.after([Within(variable, frozenset([value]))])
            steps = self.ladder.climb(case)
            total += _then(steps, Plan([], 1)).cost
            if not (steps and steps[-1].ends):
                self.ladder.spend(3 * len(self.board.clues))
                total += next(iter(routes(case.after(fact for step in steps for fact in step.facts))), (0.0,))[0]
        return total

    def _sweep(self, route: Sequence[Clue], knowledge: Knowledge, bound: float) -> Plan:
        """Follows a route to the end, and splits the cases into groups wherever they are too many for one table."""
        if bound <= 0 or self.ladder.effort > self.stop:
            return NO_PLAN
        run, after, rest = self._run(route, knowledge)
        if run and run[-1].ends:
            return _then(run, Plan([], 0))
        if rest:
            variable, groups = Table(rest[0], after).groups()
            return _then(run, self._split(variable, groups, partial(self._sweep, rest), after, bound - len(run)))
        if listed := after.table().variables:
            unread = [c for c in self.board.clues if any(v not in after.known and v not in listed for v in c.variables)]
            if run and unread:
                return _then(run, self._sweep(unread, after, bound - len(run)))
            variable = next(v for v in after.table().variables if v not in after.known)
            return _then(run, self._by_value(variable, after, bound - len(run)))
        stuck = not run and after.known == knowledge.known and not self.ladder.climb(after)
        if stuck and (open_ := [v for v in self.board.order if v not in after.known]):
            return self._by_value(open_[0], after, bound)
        return _then(run, self._plan(after, bound - len(run) - stuck))

    def _by_value(self, variable: int, knowledge: Knowledge, bound: float) -> Plan:
        groups = [frozenset([value]) for value in sorted(knowledge.possible(variable))]
        return self._split(variable, groups, self._plan, knowledge, bound)

    def _split(
        self, variable: int, groups: list[frozenset[int]], onward: Strategy, knowledge: Knowledge, bound: float
    ) -> Plan:
        alive = {
            values[variable] for values in self.solutions if all(map(frozenset.__contains__, knowledge.allowed, values))
        }
        rest = next((group for group in groups if alive and alive <= group), frozenset())
        branches, cost = [], 1.0
        for group in sorted(groups, key=lambda group: group == rest):
            plan = onward(knowledge.after([Within(variable, group)]), bound - cost)
            cost += plan.cost + (group != rest)
            if cost >= bound:
                return NO_PLAN
            branches.append((group, plan))
        moves = branches.pop()[1].moves if rest else []
        return Plan([Split(variable, branches, rest, knowledge.live_cases()), *moves], cost)


def _then(steps: list[Deduction], plan: Plan) -> Plan:
    """A step that only narrows a choice costs less, since it will often be dropped."""

    def narrows(fact: Fact) -> bool:
        return isinstance(fact, Range) or (isinstance(fact, Within) and len(fact.values) > 1)

    return Plan([*steps, *plan.moves], sum(0.4 if all(map(narrows, step.facts)) else 1 for step in steps) + plan.cost)
