"""How hard a proof is."""

from collections.abc import Sequence
from math import log2

from ..model.proofs import GRADES, Grade
from .ladder import LEVELS
from .trimming import Line

SUPPOSITION = 4  # cases of a table that are as much work as one case followed step by step
THRESHOLDS = (9.0, 11.5, 13.0)  # the scores at which medium, hard and expert begin


def score(lines: Sequence[Line]) -> float:
    """The level of the hardest rule, and a point for each doubling of the work: the steps, and the cases in them."""
    cases = sum(SUPPOSITION if line.rule == "suppose" else line.cases for line in lines)
    return round(max(LEVELS[line.rule] for line in lines) + log2(len(lines) + cases), 1)


def grade(points: float) -> Grade:
    return GRADES[sum(points >= threshold for threshold in THRESHOLDS)]
