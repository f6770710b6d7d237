"""Finds the arithmetic and the question among the plain words around them."""

import re
from functools import cache
from typing import NamedTuple

from .tokens import SYMBOL

Span = tuple[int, int]


class Prose(NamedTuple):
    conditions: Span
    asked: Span | None = None  # the expression that a question asks for
    lead_in: str = ""  # such as `Solve:` or `If`


_CUES = ("if", "solve", "given", "suppose", "find", "what", "calculate", "compute", "determine", "evaluate", "then")
# A cue can also be a word of the puzzle. Then a sign follows it, and not an operand.
_OPERAND = rf"""(?=[("'`√]|{SYMBOL})"""
_LEAD_IN = rf"""\s*(?:solve(?:\ th(?:e|is)\ (?:puzzle|cryptarithm|alphametic))?|if|given(?:\ that)?|suppose(?:\ that)?)
    (?::\s*|[ \t]+(?!(?-i:(?<=[A-Z]\ )[xX]\ +{SYMBOL}{{2}}|x\ +{SYMBOL}))(?:{_OPERAND}|(?=-\S)))"""
_QUESTION = rf"""(?:^|(?<=[,.;\n])|(?<=[)"'`\ ]))(?:then,?\ )?
    (?:what\ is|what's|what\ are|find|solve\ for|calculate|compute|determine|evaluate|then(?=[^=]{{0,300}}+=\ *\?\s*$))
    :?(?:\ +the\ (?:value|digit|number)s?\ (?:of|for))?\ +(?:{_OPERAND}|(?=-\S))
    (?P<asked>[^=<>:\n]{{1,300}}?(?:\ :\ [^=<>:\n]{{1,100}}?)?)
    (?:(?:\ ?=\ ?\?|\ ?[?.])?\s*\Z|[:?.]\s+
    |,?\ (?:if|when|where|given(?:\ that)?|such\ that|in):?\s+{_OPERAND})"""
_LETTERS = rf"{SYMBOL}(?:(?:,\ *and\ |,|\ and\ )\ *+{SYMBOL})+"


@cache
def _pattern(pattern: str) -> re.Pattern[str]:
    """Compiled only for text that has a cue, to spare the others' start-up."""
    return re.compile(pattern, re.IGNORECASE | re.VERBOSE)


def split_prose(text: str, start: int) -> Prose:
    """Where in text[start:] the conditions are, and where the expression that is asked for."""
    end, asked = len(text), None
    if not _has_cue(text):
        return Prose((start, end))
    for question in _pattern(_QUESTION).finditer(text, start):
        before = text[start : question.start()].rstrip()
        if before[-1:] in ("+", "-", "*", "×", "/", "=", "<", ">", "(") or (before and question.end() < end):
            continue
        asked = question.span("asked")
        if before or question.end() == end:
            end = question.start()
        else:  # the question comes first, so a last ? closes it
            start, end = question.end(), len(text.rstrip().removesuffix("?"))
        break
    if lead_in := _pattern(_LEAD_IN).match(text, start, end):
        start = lead_in.end()
    if asked and _pattern(_LETTERS).fullmatch(text, *asked):  # every solution shows them anyway
        asked = None
    return Prose((start, end), asked, lead_in[0] if lead_in else "")


def asks(line: str) -> bool:
    """Whether it has a question anywhere."""
    return split_prose(line, 0).asked is not None


def is_question(line: str) -> bool:
    """Such as `find AB`, which could pass for a row of a layout."""
    return _has_cue(line) and split_prose(line.strip(), 0).conditions[1] == 0


def is_lead_in(line: str) -> bool:
    return line.strip() == "Solve" or (_has_cue(line) and bool(_pattern(_LEAD_IN).fullmatch(line)))


def _has_cue(text: str) -> bool:
    return any(map(text.lower().__contains__, _CUES))
