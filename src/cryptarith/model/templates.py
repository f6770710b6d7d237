"""Text with expressions to fill in, such as the coordinates `N 59° 50.{DKH}`."""

from collections.abc import Iterable
from typing import NamedTuple

from .arithmetic import Number
from .expressions import Expression
from .numerals import numeral


class Field(NamedTuple):
    expression: Expression
    width: int = 0  # to which zeros pad a whole value


Template = list[str | Field]


def filled(template: Template, values: Iterable[Number], base: int) -> str:
    """Returns the text with one of the values in each field."""
    pieces, remaining = [], iter(values)
    for piece in template:
        if isinstance(piece, Field):
            value = next(remaining)
            piece = numeral(value, base).zfill(piece.width if value.denominator == 1 else 0)
        pieces.append(piece)
    return "".join(pieces)
