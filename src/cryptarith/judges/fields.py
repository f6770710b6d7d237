"""The fields of a contest's input, which are separated by white space."""

import re

from ..errors import PuzzleError
from ..reader.source import Source


def fields_of(source: Source, count: int, expected: str) -> list[re.Match[str]]:
    """Returns the fields, or raises PuzzleError if there are not so many. `expected` says what they are."""
    fields = list(re.finditer(r"\S+", source.text))
    if not fields:
        raise PuzzleError(f"the input is empty; expected {expected}")
    if len(fields) != count:
        index = fields[count].start() if len(fields) > count else fields[-1].end()
        raise source.error(f"expected {expected}, but found {len(fields)} items", index)
    return fields
