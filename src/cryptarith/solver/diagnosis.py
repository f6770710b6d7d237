"""Why a puzzle has no solution."""

from itertools import islice
from typing import Any

from ..model.errors import PuzzleError
from ..model.puzzle import Puzzle
from .contest import Contest
from .entrants import MILLISECOND
from .problem import Problem
from .refutations import by_counting, by_divisibility, by_size
from .watch import Watch

EFFORT = 5 * MILLISECOND  # for each rule that is tried

# A rule, its lax setting, and how to say that.
RELAXATIONS: list[tuple[str, Any, str]] = [
    ("given", (), "without the given digits"),
    ("digits", None, "if letters may take any digit"),
    ("blank_digits", None, "if blanks may take any digit"),
    ("exclusive", False, "without the rule exclusive"),
    ("lone_zero", True, "if a lone letter may be 0"),
    ("leading_zeros", True, "if words may start with 0 (leading zeros)"),
    ("distinct", False, "if letters may share a digit (not distinct)"),
]


def why_none(puzzle: Puzzle, watch: Watch) -> str:
    problem = Problem(puzzle)
    reason = by_counting(problem) or by_size(problem) or by_divisibility(problem) or "no choice of digits fits"
    strict = [(rule, lax, wording) for rule, lax, wording in RELAXATIONS if getattr(puzzle.rules, rule) != lax]
    # Most puzzles fail with all the rules lax too, and then none needs trying alone.
    if _solvable(puzzle, {rule: lax for rule, lax, _ in strict}, watch) is not False:
        ways = (wording for rule, lax, wording in strict if _solvable(puzzle, {rule: lax}, watch))
        reason += "".join(f"; there is a solution {wording}" for wording in islice(ways, 1))
    return f"{reason}; {puzzle.other_reading}" if puzzle.other_reading else reason


def _solvable(puzzle: Puzzle, lax: dict[str, Any], watch: Watch) -> bool | None:
    relaxed = puzzle._replace(rules=puzzle.rules._replace(**lax))
    try:
        return next(Contest(relaxed, watch.within(EFFORT)).solutions(), None) is not None
    except (TimeoutError, PuzzleError):  # too long or too large to find out
        return None
