"""Splits a problem into one case for each choice of digits in the arguments of its opaque calls.

Within a case the calls are constants, so propagation can prune by their values.
"""

from itertools import product
from math import prod

from ...errors import TooLarge
from ...model.cells import unknowns_in, with_digits
from ...model.domains import digits_in_mask
from ...model.expressions import Condition, Word, with_words, words_in
from ..lowering.passes import lower
from ..lowering.rewriting import opaque_parts
from ..problem import Problem
from ..refutations import by_pigeonhole
from . import MILLISECOND, Search, Slopes
from .filtering import Filtering
from .orders import steepest_first
from .propagation import Propagation

WORK_TO_CHOOSE = MILLISECOND // 200  # the digits of a case
WORK_TO_LOWER_A_WORD = MILLISECOND // 25


class CaseSplit:
    """Searches the cases one after another."""

    def __init__(self, problem: Problem, slopes: Slopes | None = None) -> None:
        self.problem = problem
        self.slopes = slopes or {}
        self.arguments = sorted(_unknowns_of_arguments(problem), key=lambda unknown: -abs(self.slopes.get(unknown, 0)))
        choices = [self._digits_to_try(unknown) for unknown in self.arguments]
        self.cases = product(*choices)
        self.cases_in_all = prod(map(len, choices))
        self.cases_finished = 0
        self.current: Search | None = None  # the search of the case at hand
        self.work = 0
        self.found = 0
        self.done = False
        self.doubtful = False

    def advance(self, budget: int, wanted: int) -> list[bytes]:
        found: list[bytes] = []
        self.doubtful = False
        search = self.current or self._search_of(dict(zip(self.arguments, next(self.cases))))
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
        return self.cases_finished / self.cases_in_all

    def _digits_to_try(self, unknown: int) -> list[int]:
        return sorted(digits_in_mask(self.problem.domains[unknown]), reverse=self.slopes.get(unknown, 0) > 0)

    def _search_of(self, digits: dict[int, int]) -> Search | None:
        """Returns a search of the case in which unknowns have these digits, or None if it plainly has no solution."""
        self.work += WORK_TO_CHOOSE
        taken = [digit for unknown, digit in digits.items() if unknown in self.problem.all_different]
        if len(set(taken)) < len(taken):
            return None
        puzzle = self.problem.puzzle
        self.work += WORK_TO_LOWER_A_WORD * len(puzzle.words)
        puzzle = puzzle._replace(entered=(*puzzle.entered, *digits.items()))
        try:
            case = lower(puzzle._replace(conditions=tuple(_filled(each, digits) for each in puzzle.conditions)))
        except TooLarge:  # That matters only if the other conditions allow the case, so the calls stay opaque.
            case = lower(puzzle)
        if by_pigeonhole(case):
            return None
        search = Propagation(case, self.slopes).search(steepest_first(self.slopes))
        return Filtering(search, case) if case.opaque else search


def _unknowns_of_arguments(problem: Problem) -> list[int]:
    """Returns the unknowns that stand in an opaque call, in order."""
    calls = [call for condition in problem.opaque for side in condition.sides for call in opaque_parts(side)]
    return sorted({unknown for call in calls for word in words_in(call) for unknown in unknowns_in(word.cells)})


def _filled(condition: Condition, digits: dict[int, int]) -> Condition:
    """Returns the condition with the digits printed in the cells of their unknowns."""

    def fill(word: Word) -> Word:
        return Word(word.text, with_digits(word.cells, digits))

    return condition._replace(sides=tuple(with_words(side, fill) for side in condition.sides))
