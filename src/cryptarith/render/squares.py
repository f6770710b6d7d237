"""A drawing on squared paper: one square for each symbol, for HTML and LaTeX."""

import re
from itertools import accumulate
from typing import NamedTuple

from ..model.layouts import Mark
from ..model.puzzle import Puzzle
from ..model.symbols import graphemes, spelling, width_of
from .drawing import Drawing, column_sum

_RULE = re.compile(r"(?: *[-_=‾~ー￣─━—―–−¯]){2,} *[+×*x]?| *[_‾￣―—]")
_SIGNS = {"*": "×", "x": "×", "-": "−", "/": "÷", "!=": "≠", "<=": "≤", ">=": "≥"}
EMPTY: Mark = ("", None)


class Row(NamedTuple):
    squares: list[Mark]
    ruled: range  # the squares that have a line above them


def blocks_of(puzzle: Puzzle, drawing: Drawing) -> list[list[Row]]:
    """The lines that are aligned with each other make one block, and every other line one of its own."""
    rows = None if puzzle.layout else column_sum(puzzle)
    aligned = len(puzzle.layout.lines) if puzzle.layout else len(rows) + 1 if rows else 0
    wide = bool(puzzle.layout and puzzle.layout.wide)
    return [_block(lines, wide) for lines in (drawing[:aligned], *([line] for line in drawing[aligned:])) if lines]


def _block(lines: Drawing, wide: bool) -> list[Row]:
    placed = [_placed(line, wide) for line in lines]
    is_rule = [_is_rule(line) for line in lines]
    edges = sorted({edge for marks, rule in zip(placed, is_rule) if not rule for edge in marks})
    rows, ruled = [], range(0)
    for marks, rule in zip(placed, is_rule):
        if rule:
            under = [i for i, edge in enumerate(edges) if min(marks, default=0) <= edge <= max(marks, default=0)]
            ruled = range(under[0], under[-1] + 1) if under else range(len(edges))
        else:
            rows.append(Row([marks.get(edge, EMPTY) for edge in edges], ruled))
            ruled = range(0)
    return rows


def _placed(line: list[Mark], wide: bool) -> dict[int, Mark]:
    """Each visible symbol by the screen column at which it ends."""
    marks: list[Mark] = []
    for text, cell in line:
        pieces = re.split("(//|[!<>]=)", text) if cell is None else ["", text]
        for i, piece in enumerate(pieces):
            marks += [(symbol, cell) for symbol in ([piece] if i % 2 else graphemes(piece))]
    edges = accumulate(width_of(text, wide) for text, _ in marks)
    plain = {edge: (spelling(text.strip()), cell) for edge, (text, cell) in zip(edges, marks) if text.strip()}
    has_words = any(cell is not None for _, cell in marks)
    return {
        edge: (text if cell is not None else _SIGNS.get(text, text), cell)
        for edge, (text, cell) in plain.items()
        if not (has_words and cell is None and text == "_")
    }


def with_powers(row: Row) -> list[tuple[Mark, bool]]:
    """Each square, and whether it is raised. An exponent that is one word is raised, and loses its ^."""
    squares, raised = [], False
    for i, (text, cell) in enumerate(row.squares):
        starts = text == "^" and i + 1 < len(row.squares) and row.squares[i + 1][1] is not None
        raised = starts or (raised and cell is not None)
        squares += [] if starts else [((text, cell), raised)]
    return squares


def _is_rule(line: list[Mark]) -> bool:
    text = "".join(spelling(symbol) for text, _ in line for symbol in graphemes(text))
    is_grid_signs = len(text.split()) == len(text.replace(" ", "")) == 3
    return all(cell is None for _, cell in line) and not is_grid_signs and bool(_RULE.fullmatch(text))
