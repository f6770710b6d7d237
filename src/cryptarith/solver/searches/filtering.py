"""Makes a search obey the opaque conditions and the caller's own test, of which the kernels know nothing."""

from typing import Any

from ...model.evaluation import is_solution
from ..problem import Problem
from . import MILLISECOND, InPython, Search

# Estimates of the time that the exact check takes.
WORK_TO_CHECK = MILLISECOND // 100
WORK_TO_CHECK_A_DIGIT = MILLISECOND // 2000


class Filtering(InPython):
    """Keeps those solutions of the other constraints that pass the exact check."""

    def __init__(self, relaxed: Search, problem: Problem) -> None:
        super().__init__()
        self.relaxed = relaxed
        self.problem = problem
        self.work_to_check = WORK_TO_CHECK + WORK_TO_CHECK_A_DIGIT * len(problem.domains)

    def advance(self, budget: int, wanted: int) -> list[bytes]:
        relaxed, problem = self.relaxed, self.problem
        affordable = max(budget // self.work_to_check, 1)
        work_before = relaxed.work
        candidates = relaxed.advance(budget, min(wanted, affordable) if wanted else affordable)
        solutions = [digits for digits in candidates if is_solution(problem.puzzle, problem.rule_domains, digits)]
        self.work += relaxed.work - work_before + len(candidates) * self.work_to_check
        self.found += len(solutions)
        self.done = relaxed.done
        return solutions if wanted else []

    def progress(self) -> float:
        return self.relaxed.progress()

    def take_share(self, share: int, shares: int, model: Any) -> bool:
        """A caller's own test may not be safe to call from several threads."""
        return self.problem.puzzle.where is None and self.relaxed.take_share(share, shares, model.relaxed)
