"""Files of several puzzles."""

import json
import math
import re
from itertools import groupby
from typing import Any

from ..model.errors import PuzzleError
from ..model.rules import Rules

Record = dict[str, Any]

QUESTIONS = ("find", "fill", "maximize", "minimize")
_PADDING = " \t\n\xa0\u2007\u202f\u3000\u200b\ufeff"  # the last is left inside by joining files
_COMMENT = re.compile(r"# +[^\W\d_]{2}[^=<>]*$")
_NUMBERING = re.compile(r"^ *[0-9]{1,3}[.)] +(?=.*[-+*×/÷].*=)")


def is_blank(line: str) -> bool:
    return not line.strip(_PADDING) or line.isspace()


def read_line(line: str, record: Record) -> Record:
    """The arguments for `solve`. What is only passed through moves to the record."""
    return _request(line, record) if line.lstrip(_PADDING).startswith("{") else {"puzzle": line}


def read_collection(text: str) -> list[tuple[int, Record]]:
    """Each request with the number of its first line. Between blank lines, one without a comparison marks a layout."""
    requests = []
    for blank, group in groupby(enumerate(text.split("\n"), 1), key=lambda numbered: is_blank(numbered[1])):
        lines = [] if blank else [(n, _NUMBERING.sub(_spaces, line)) for n, line in group if not _COMMENT.match(line)]
        if not all(re.search("[=＝<>＜＞≠≤≥{]", line) and line.strip("= ") for _, line in lines):
            lines = [(lines[0][0], "\n".join(line for _, line in lines))]
        for number, line in lines:
            try:
                requests.append((number, read_line(line, {})))
            except PuzzleError as error:
                raise PuzzleError(error.message, number, error.column or 1, line.partition("\n")[0]) from None
    return requests


def _spaces(match: re.Match[str]) -> str:
    return " " * len(match[0])


def _request(line: str, record: Record) -> Record:
    # JSON allows only plain spaces between its strings.
    plain = line if line.isascii() else re.sub(rf'("(?:[^"\\]|\\.)*"?)|[{_PADDING}]', lambda m: m[1] or " ", line)
    try:
        request: Record = json.loads(plain, parse_float=_finite, parse_constant=_finite)
    except json.JSONDecodeError as error:
        raise PuzzleError(f"not valid JSON: {error.msg}", 1, min(error.pos + 1, len(line))) from None
    except (RecursionError, ValueError):
        raise PuzzleError("the JSON is nested too deeply, or has a number that is too long or not finite") from None
    record |= {name: request.pop(name) for name in ("id", "meta") if name in request}
    for name in request.keys() & set(Rules._fields):  # a table that is saved as JSON has 5.0 for 5, and null for none
        if request[name] is None:
            del request[name]
        elif isinstance(request[name], float) and request[name].is_integer():
            request[name] = int(request[name])
    for name, value in request.items():
        if name not in ("puzzle", *QUESTIONS, *Rules._fields):
            raise PuzzleError(f"unknown key {name!r}; put data of your own under 'meta'")
        if name in QUESTIONS and not isinstance(value, str | None):
            raise PuzzleError(f"{name!r} must be a string")
    if not isinstance(request.get("puzzle"), str):
        raise PuzzleError("the key 'puzzle' is missing, or is not a string")
    return request


def _finite(text: str) -> float:
    """Any other could not be passed through as JSON."""
    if not math.isfinite(number := float(text)):
        raise ValueError(text)
    return number
