"""Refuses one-line text that fits the grammar, but that its writer may well have meant otherwise.

Each check names the two readings, and says how to write each. A plain sum has none of the marks that they look for, and
so pays nothing for them.
"""

import re
from typing import NamedTuple

from ...model.puzzle import Puzzle
from ..source import Source
from ..tokens import Token

_DOUBTFUL_MARKS = re.compile(r"[-,_#?:*x]|[^\x00-\x7f]|=.*=", re.DOTALL)


class Parsed(NamedTuple):
    """A text and what was made of it."""

    source: Source
    tokens: list[Token]  # of the one-line conditions
    asked: list[Token] | None  # the tokens of the question
    has_lead_in: bool
    puzzle: Puzzle


def may_be_misread(text: str) -> bool:
    return bool(_DOUBTFUL_MARKS.search(text))


def refuse_misreadings(parsed: Parsed) -> None:
    """Raises PuzzleError at the first thing that could be read in another way."""
    from . import letters, marks, worked_lines

    marks.refuse(parsed)
    worked_lines.refuse(parsed)
    letters.refuse(parsed)
