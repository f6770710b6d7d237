"""Refuses one-line text that fits the grammar, but that its writer may well have meant otherwise.

Each check names the two readings, and says how to write each. A plain sum has none of the marks that they look for, and
so pays nothing for them.
"""

from typing import NamedTuple

from ...model.puzzle import Puzzle
from ..source import Source
from ..tokens import Token

_DOUBTFUL_MARKS = frozenset("-,_#?:")
_DIGITS = frozenset("0123456789")


class Parsed(NamedTuple):
    """A text and what was made of it."""

    source: Source
    tokens: list[Token]  # of the one-line conditions
    asked: list[Token] | None  # the tokens of the question
    has_lead_in: bool
    puzzle: Puzzle


def may_be_misread(text: str) -> bool:
    """Tells cheaply whether any of the checks could apply."""
    if not text.isascii() or not _DOUBTFUL_MARKS.isdisjoint(text) or text.count("=") > 1:
        return True
    return ("*" in text or "x" in text) and not _DIGITS.isdisjoint(text)


def refuse_misreadings(parsed: Parsed) -> None:
    """Raises PuzzleError at the first thing that could be read in another way."""
    from . import letters, marks, worked_lines  # a plain sum starts faster without them

    if parsed.puzzle.one_line_conditions:
        marks.refuse(parsed)
        worked_lines.refuse(parsed)
    letters.refuse(parsed)
