"""Why a puzzle has no solution."""

from typing import Any

from ..errors import PuzzleError
from ..model.puzzle import Puzzle
from .contest import Contest
from .entrants import MILLISECOND
from .problem import Problem
from .refutations import by_counting, by_divisibility, by_size
from .watch import OutOfEffort, Watch

EFFORT = 5 * MILLISECOND  # for each rule that is tried
LONG = 100  # places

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
    too_few_digits = by_counting(problem)
    reason = too_few_digits or by_size(problem) or by_divisibility(problem) or "no choice of digits fits"
    # In a long puzzle that has digits enough, it is hardly ever just that two letters want the same one.
    is_long = sum(len(word.cells) for word in puzzle.words) > LONG and not too_few_digits
    for rule, lax, wording in RELAXATIONS[: -1 if is_long else None]:
        if getattr(puzzle.rules, rule) != lax and _solvable(puzzle, rule, lax, watch):
            reason += f"; there is a solution {wording}"
            break
    return f"{reason}; {puzzle.other_reading}" if puzzle.other_reading else reason


def _solvable(puzzle: Puzzle, rule: str, lax: Any, watch: Watch) -> bool:
    relaxed = puzzle._replace(rules=puzzle.rules._replace(**{rule: lax}))
    try:
        return next(Contest(relaxed, Watch(watch.deadline, effort=EFFORT)).solutions(), None) is not None
    except (TimeoutError, OutOfEffort, PuzzleError):  # too long or too large to find out
        return False
