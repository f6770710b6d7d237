"""What every generator asks of a puzzle, and how puzzles are ranked."""

from collections.abc import Mapping
from itertools import islice
from math import inf
from typing import Any

from ..model.errors import PuzzleError
from ..model.proofs import GRADES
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
    counts = range(addends, addends + 1) if isinstance(addends, int) else addends
    if not counts or counts.step < 1 or counts[0] < 2 or counts[-1] > MOST_ADDENDS:
        raise PuzzleError(f"addends must be from 2 to {MOST_ADDENDS}, the smaller number first")
    return counts


def checked_grade(grade: str | None) -> str | None:
    if grade is not None and grade not in GRADES:
        raise PuzzleError(f"grade must be one of {', '.join(GRADES)}, not {grade!r}")
    return grade


def is_unique(puzzle: Puzzle, effort: float = inf) -> bool:
    """False too if that much work does not tell."""
    try:
        return len(list(islice(Contest(puzzle, Watch(effort=effort)).solutions(), 2))) == 1
    except OutOfEffort:
        return False


def has_grade(puzzle: Puzzle, grade: str | None) -> bool:
    """One that is too hard to explain has no grade."""
    if grade is None:
        return True
    from ..explainer.explanations import explain  # slow to import

    return explain(puzzle).grade == grade


def merit(text: str) -> tuple[int, ...]:
    """Larger is better: more digits used, then a longer shortest word, then addends nearer in length, then length."""
    words = [list(word.lower()) if word.isascii() else keys(word, False) for word in text.split()[::2]]
    lengths = list(map(len, words))
    return len(set().union(*words)), min(lengths), min(lengths[:-1]) - max(lengths[:-1]), sum(lengths)
