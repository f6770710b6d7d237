"""Finds the arithmetic and the question among the plain words around them."""

import re
from functools import cache

from .tokens import SYMBOL

Span = tuple[int, int]

_CUES = ("if", "solve", "given", "suppose", "find", "what", "calculate", "compute", "determine", "evaluate", "then")
# A cue can also be a word of the puzzle. Then a sign follows it, and not an operand.
_OPERAND = rf"""(?=[("'`√]|{SYMBOL})"""
_LEAD_IN = rf"""\s*(?:solve(?:\ th(?:e|is)\ (?:puzzle|cryptarithm|alphametic))?|if|given(?:\ that)?|suppose(?:\ that)?)
    (?::\s*|[ \t]+(?!(?-i:(?<=[A-Z]\ )[xX]\ +{SYMBOL}{{2}}|x\ +{SYMBOL}))(?:{_OPERAND}|(?=-\S)))"""
_QUESTION = rf"""(?:^|(?<=[,.;\n])|(?<=[)"'`\ ]))(?:then,?\ )?
    (?:what\ is|what's|what\ are|find|solve\ for|calculate|compute|determine|evaluate|then(?=[^=]*=\ *\?\s*$))
    :?(?:\ +the\ (?:value|digit|number)s?\ (?:of|for))?\ +(?:{_OPERAND}|(?=-\S))
    (?P<asked>[^=<>:\n]{{1,2000}}?(?:\ :\ [^=<>:\n]{{1,2000}}?)?)
    (?:(?:\ ?=\ ?\?|\ ?[?.])?\s*\Z|[:?.]\s+
    |,?\ (?:if|when|where|given(?:\ that)?|such\ that|in):?\s+{_OPERAND})"""


@cache
def _pattern(pattern: str) -> re.Pattern[str]:
    """Compiled only for text that has a cue, to spare the others' start-up."""
    return re.compile(pattern, re.IGNORECASE | re.VERBOSE)


def split_prose(text: str, start: int) -> tuple[Span, Span | None]:
    """Where in text[start:] the conditions are, and where the expression that is asked for."""
    end, asked = len(text), None
    if not _has_cue(text):
        return (start, end), None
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
    return (start, end), asked


def is_question(line: str) -> bool:
    """Such as `find AB`, which could pass for a row of a layout."""
    return _has_cue(line) and split_prose(line.strip(), 0)[1] is not None


def is_lead_in(line: str) -> bool:
    return line.strip() == "Solve" or (_has_cue(line) and bool(_pattern(_LEAD_IN).fullmatch(line)))


def _has_cue(text: str) -> bool:
    return any(map(text.lower().__contains__, _CUES))
