"""Searches that split a problem into cases, in which propagation can prune by what was opaque."""

from itertools import product
from math import prod

from ...errors import TooLarge
from ...model.cells import with_digits
from ...model.conditions import Comparison, Logic, Not, conjuncts, reworded
from ...model.domains import digits_in_mask
from ...model.expressions import Word, unknowns_among
from ..lowering.passes import lower
from ..lowering.rewriting import opaque_parts
from ..problem import Problem
from ..refutations import by_pigeonhole
from . import MILLISECOND, InPython, Search, Slopes
from .filtering import Filtering
from .orders import steepest_first
from .propagation import Propagation

WORK_TO_CHOOSE = MILLISECOND // 200  # the digits of a case
WORK_TO_LOWER_A_WORD = MILLISECOND // 25
DEEPEST_SPLIT = 20  # alternatives inside one another; any further ones are left to the exact check


class Cases(InPython):
    """Searches some cases one after another. No solution may be in two of them."""

    def __init__(self, problem: Problem, slopes: Slopes | None, cases_in_all: int) -> None:
        super().__init__()
        self.problem = problem
        self.slopes = slopes or {}
        self.cases_in_all = cases_in_all
        self.cases_finished = 0
        self.current: Search | None = None  # the search of the case at hand

    def advance(self, budget: int, wanted: int) -> list[bytes]:
        found: list[bytes] = []
        self.doubtful = False
        search = self.current or self.next_search()
        if search:
            work_before, found_before = search.work, search.found
            found = search.advance(budget, wanted)
            self.work += search.work - work_before
            self.found += search.found - found_before
            self.doubtful = search.doubtful
        self.current = search if search and not search.done else None
        if self.current is None:
            self.cases_finished += 1
            self.done = self.cases_finished == self.cases_in_all
        return found

    def progress(self) -> float:
        one_case = 1 / self.cases_in_all  # There may be more than a float holds, so only integers are divided.
        return self.cases_finished / self.cases_in_all + (self.current.progress() * one_case if self.current else 0)

    def next_search(self) -> Search | None:
        """Returns a search of the next case, or None if that plainly has no solution."""
        raise NotImplementedError

    def search_of(self, case: Problem) -> Search | None:
        self.work += WORK_TO_LOWER_A_WORD * len(case.puzzle.words)
        if by_pigeonhole(case):
            return None
        search = Propagation(case, self.slopes).search(steepest_first(self.slopes))
        return Filtering(search, case) if case.needs_filter else search


class CaseSplit(Cases):
    """Has a case for each choice of digits in the arguments of the opaque calls, which are then constants."""

    def __init__(self, problem: Problem, slopes: Slopes | None = None) -> None:
        slope_of = (slopes or {}).get
        self.arguments = sorted(unknowns_of_arguments(problem), key=lambda unknown: -abs(slope_of(unknown, 0)))
        choices = [
            sorted(digits_in_mask(problem.domains[unknown]), reverse=slope_of(unknown, 0) > 0)
            for unknown in self.arguments
        ]
        self.cases = product(*choices)
        super().__init__(problem, slopes, prod(map(len, choices)))

    def next_search(self) -> Search | None:
        digits = dict(zip(self.arguments, next(self.cases)))
        self.work += WORK_TO_CHOOSE
        taken = [digit for unknown, digit in digits.items() if unknown in self.problem.all_different]
        if len(set(taken)) < len(taken):
            return None

        def filled(word: Word) -> Word:
            return word._replace(cells=with_digits(word.cells, digits))

        puzzle = self.problem.puzzle
        puzzle = puzzle._replace(entered=(*puzzle.entered, *digits.items()))
        try:
            conditions = [reworded(condition, filled, self.problem.base) for condition in puzzle.conditions]
            case = lower(puzzle._replace(conditions=tuple(conditions)))
        except TooLarge:  # That matters only if the other conditions allow the case, so the calls stay opaque.
            case = lower(puzzle)
        return self.search_of(case)


class Alternatives(Cases):
    """Has a case for each part of an `or`, in which that is the first part to hold."""

    def __init__(self, problem: Problem, either: Logic, slopes: Slopes | None = None, depth: int = 0) -> None:
        super().__init__(problem, slopes, len(either.parts))
        self.either = either
        self.depth = depth

    def next_search(self) -> Search | None:
        puzzle = self.problem.puzzle
        *failing, holding = self.either.parts[: self.cases_finished + 1]
        others = [condition for condition in conjuncts(puzzle.conditions) if condition != self.either]
        case = lower(puzzle._replace(conditions=(*others, *map(Not, failing), holding)))
        either = first_alternatives(case)
        if either and self.depth < DEEPEST_SPLIT and not by_pigeonhole(case):
            self.work += WORK_TO_LOWER_A_WORD * len(puzzle.words)
            return Alternatives(case, either, self.slopes, self.depth + 1)
        return self.search_of(case)


def first_alternatives(problem: Problem) -> Logic | None:
    return next((condition for condition in problem.opaque if isinstance(condition, Logic)), None)


def unknowns_of_arguments(problem: Problem) -> list[int]:
    """Returns the unknowns that stand in an opaque call of a comparison, in order."""
    sides = [side for condition in problem.opaque if isinstance(condition, Comparison) for side in condition.sides]
    calls = [call for side in sides for call in opaque_parts(side)]
    return sorted(unknowns_among(calls))
