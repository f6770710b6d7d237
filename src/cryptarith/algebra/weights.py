"""A sum of words as a weight for each unknown: AB + BA is 11 A + 11 B."""

from typing import NamedTuple

from ..model.cells import Cells, is_printed, printed_digit


class Term(NamedTuple):
    factor: int
    cells: Cells


class Weights(NamedTuple):
    by_unknown: dict[int, int]
    constant: int


def weights_of(terms: list[Term], base: int) -> Weights:
    by_unknown: dict[int, int] = {}
    constant = 0
    for weight, cells in terms:
        for cell in reversed(cells):
            if is_printed(cell):
                constant += weight * printed_digit(cell)
            else:
                by_unknown[cell] = by_unknown.get(cell, 0) + weight
            weight *= base
    return Weights(by_unknown, constant)
