"""What every generator asks of a puzzle, and how puzzles are ranked."""

from collections.abc import Mapping
from itertools import islice
from math import inf
from typing import Any

from ..model.deadlines import Deadline
from ..model.errors import PuzzleError
from ..model.proofs import GRADES, Explanation
from ..model.puzzle import Puzzle
from ..model.rules import Rules, make_rules
from ..model.symbols import keys
from ..solver.contest import Contest
from ..solver.watch import OutOfEffort, Watch

MOST_ADDENDS = 60
RULES = ("base", "leading_zeros", "lone_zero", "digits", "case_sensitive")


def generating_rules(options: Mapping[str, Any]) -> Rules:
    rules = make_rules(options)
    if others := [name for name in rules.changed() if name not in RULES]:
        raise PuzzleError(f"the rule {others[0]} does not apply here; those that do are {', '.join(RULES)}")
    return rules


def addend_counts(addends: int | range) -> range:
    return checked_span("addends", addends, 2, MOST_ADDENDS)


def checked_span(name: str, value: object, least: int, most: int) -> range:
    """Returns a number or a range of numbers as a range."""
    span = range(value, value + 1) if type(value) is int else value
    if not isinstance(span, range):
        raise PuzzleError(f"{name} must be a whole number or a range, not {value!r}")
    if not span or span.step < 1 or span[0] < least or span[-1] > most:
        raise PuzzleError(f"{name} must be from {least} to {most}, the smaller number first")
    return span


def checked_grade(grade: str | None) -> str | None:
    if grade is not None and grade not in GRADES:
        raise PuzzleError(f"grade must be one of {', '.join(GRADES)}, not {grade!r}")
    return grade


def is_unique(puzzle: Puzzle, deadline: Deadline, effort: float = inf) -> bool:
    """False too if that much work does not tell."""
    try:
        return len(list(islice(Contest(puzzle, Watch(deadline, effort=effort)).solutions(), 2))) == 1
    except OutOfEffort:
        return False


def has_grade(puzzle: Puzzle, grade: str | None, deadline: Deadline) -> bool:
    """One that is too hard to explain has no grade."""
    return grade is None or explained(puzzle, deadline).grade == grade


def explained(puzzle: Puzzle, deadline: Deadline) -> Explanation:
    """Returns what `explain` gives, but raises TimeoutError if that was cut short."""
    from ..explainer.explanations import explain  # slow to import

    explanation = explain(puzzle, timeout=deadline)
    if explanation.result.status == "timeout":
        raise TimeoutError("the time ran out")
    return explanation


def merit(text: str) -> tuple[int, ...]:
    """Larger is better: more digits used, then a longer shortest word, then addends nearer in length, then length."""
    words = [list(word.lower()) if word.isascii() else keys(word, False) for word in text.split()[::2]]
    lengths = list(map(len, words))
    return len(set().union(*words)), min(lengths), min(lengths[:-1]) - max(lengths[:-1]), sum(lengths)
