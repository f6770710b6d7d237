"""Finds the arithmetic and the question among the plain words around them."""

import re
from functools import cache
from typing import NamedTuple

from .tokens import SYMBOL

LONGEST_QUESTION = 300  # characters

_CUES = ("if", "solve", "given", "suppose", "find", "what", "calculate", "compute", "determine", "evaluate", "then")
_SIGNS_BEFORE_OPERAND = ("+", "-", "*", "×", "/", "=", "<", ">", "(")
# A cue can also be a word of the puzzle. Then a sign follows it, and not an operand.
_OPERAND = rf"""(?=[("'`√]|{SYMBOL})"""
_SIGNED_OPERAND = rf"(?:{_OPERAND}|(?=-\S))"
_TIMES = rf"(?-i:(?<=[A-Z]\ )[xX]\ +{SYMBOL}{{2}}|x\ +{SYMBOL})"  # as in `IF x IT = FIT`
_LEAD_IN = rf"""
    \s*(?: (?P<solve>solve)(?:\ th(?:e|is)\ (?:puzzle|cryptarithm|alphametic))? | if | (?:given|suppose)(?:\ that)? )
    (?: :\s* | [ \t]+(?!{_TIMES}){_SIGNED_OPERAND} )
"""
_QUESTION = rf"""
    (?: ^ | (?<=[,.;\n)"'`\ ]) ) (?:then,?\ )?
    (?: what\ is | what's | what\ are | find | solve\ for | calculate | compute | determine | evaluate
      | then(?=[^=]{{0,{LONGEST_QUESTION}}}+=\ *\?\s*$) ) :?
    (?: \ +the\ (?:value|digit|number)s?\ (?:of|for) )? \ +{_SIGNED_OPERAND}
    (?P<asked> [^=<>:\n]{{1,{LONGEST_QUESTION}}}? (?:\ :\ [^=<>:\n]{{1,100}}?)? )
    (?: (?:\ ?=\ ?\?|\ ?[?.])?\s*\Z                                             # the text ends,
      | [:?.]\s+                                                                # or the sentence does,
      | ,?\ (?:if|when|where|given(?:\ that)?|such\ that|in):?\s+{_OPERAND} )   # or the puzzle follows
"""
_LIST_OF_LETTERS = rf"{SYMBOL}(?:(?:,\ *and\ |,|\ and\ )\ *+{SYMBOL})+"


class Span(NamedTuple):
    start: int
    end: int


class Prose(NamedTuple):
    """Where the parts of a text are."""

    conditions: Span
    asked: Span | None = None  # the expression that a question asks for
    has_lead_in: bool = False  # such as `Solve:` or `If`
    promises_question: bool = False  # its lead-in is `If`, `Given` or `Suppose`


def split_prose(text: str, start: int) -> Prose:
    """Returns where the parts of text[start:] are."""
    end, asked = len(text), None
    if not _has_cue(text):
        return Prose(Span(start, end))
    for question in _pattern(_QUESTION).finditer(text, start):
        before = text[start : question.start()].rstrip()
        ends_text = question.end() == end
        if before.endswith(_SIGNS_BEFORE_OPERAND) or (before and not ends_text):
            continue
        asked = Span(*question.span("asked"))
        if ends_text:
            end = question.start()
        else:  # the question comes first, so a last ? closes it
            start, end = question.end(), len(text.rstrip().removesuffix("?"))
        break
    if asked and _pattern(_LIST_OF_LETTERS).fullmatch(text, *asked):  # every solution shows them anyway
        asked = None
    if lead_in := _pattern(_LEAD_IN).match(text, start, end):
        return Prose(Span(lead_in.end(), end), asked, has_lead_in=True, promises_question=not lead_in["solve"])
    return Prose(Span(start, end), asked)


def asks(line: str) -> bool:
    """Tells whether the line has a question anywhere."""
    return split_prose(line, 0).asked is not None


def is_question(line: str) -> bool:
    """Tells whether the line is nothing but a question, such as `find AB`, which could pass for a row of a layout."""
    return _has_cue(line) and split_prose(line.strip(), 0).conditions.end == 0


def is_lead_in(line: str) -> bool:
    """Tells whether the line is nothing but words such as `Solve:`."""
    return line.strip() == "Solve" or (_has_cue(line) and bool(_pattern(_LEAD_IN).fullmatch(line)))


def _has_cue(text: str) -> bool:
    return any(map(text.lower().__contains__, _CUES))


@cache
def _pattern(pattern: str) -> re.Pattern[str]:
    """Compiles a pattern only once a text has a cue, to spare the start-up of all others."""
    return re.compile(pattern, re.IGNORECASE | re.VERBOSE)
