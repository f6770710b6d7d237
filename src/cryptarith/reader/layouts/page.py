"""Text as lines of symbols that have a place on the screen, and the numbers that stand on those lines."""

import re
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from ...errors import PuzzleError
from ...model.building import Alphabet, compact
from ...model.expressions import Point, Word
from ...model.layouts import Entry, Kind, Role, Row, Rule, Sign
from ...model.symbols import grapheme_width, is_full_width
from ..remainders import REMAINDER
from ..source import Source, Span
from ..tokens import SYMBOL, is_condition
from ..words import read_word
from .marks import marks_of

# Underscores draw rules here, and * and . are blanks. A point or a comma inside a number is taken out later.
PLACE = rf"(?:(?!_){SYMBOL}|[*.]|(?<=[^ ,]),(?=[^ ,]))"
WORD = rf"{PLACE}+(?: ++{PLACE}+)*"
RULE = r"(?:[-_=‾~ー](?: *+[-_=‾~ー])++|[_‾])"
TAB_STOP = 8

_LINE = re.compile(r"(?m)^[^\n]*\S")
_RULE = re.compile(RULE)
_RULE_IN_DIVISION = re.compile(f"{RULE}|-")  # under a row of one place
_RULE_BESIDE_NUMBER = re.compile("[-‾~ー]{2,}")


class Line(NamedTuple):
    start: int  # in the source
    text: str  # plain, with a tab as one space
    shown: Sequence[str]  # each of those characters as it was typed
    edges: Sequence[int]  # the screen column at which each ends


class Placed(NamedTuple):
    """A word and where it stands."""

    word: Word
    line: Line
    span: Span  # in the line
    edges: Sequence[int]  # the screen column at which each of its symbols ends

    @property
    def start(self) -> int:
        """Where it starts in the source."""
        return self.line.start + self.span.start

    @property
    def left(self) -> int:
        return self.line.edges[self.span.start - 1] if self.span.start else 0

    @property
    def right(self) -> int:
        return self.edges[-1]

    @property
    def places(self) -> int:
        return len(self.edges)

    def place_under(self, other: "Placed") -> int | None:
        """Returns the place of the other word, from its units, under which this one ends."""
        return other.places - 1 - other.edges.index(self.right) if self.right in other.edges else None


class Page:
    """The readers `place` each number, `assign` it a role, and then take the `rows`."""

    def __init__(self, source: Source, alphabet: Alphabet, notes: list[str]) -> None:
        self.source = source
        self.alphabet = alphabet
        self.notes = notes
        self.numbers: list[Placed] = []  # in reading order
        self._entries: dict[int, Entry] = {}  # by where they start in the source
        shown = source.as_typed()
        matches = list(_LINE.finditer(source.text))
        # Only the layout's own lines say whether it is wide, and not the conditions under it.
        own = _own_lines(matches) if source.graphemes or "." in source.text or "," in source.text else []
        own_symbols = set[str]().union(*[shown[match.start() : match.end()] for match in own])
        self.wide = any(map(is_full_width, own_symbols - {""}))
        widths = {typed: grapheme_width(typed, self.wide) for typed in set(shown)}
        lines = [_measured(match, shown, widths) for match in matches]
        own_starts = {match.start() for match in own}
        self.had_full_stop = "." in source.text and _drop_full_stop(lines, own_starts)
        self.lines = [line for line in lines if line.text.strip(" `")]  # backquotes fence a paste
        self.marks = marks_of([line.text for line in lines if line.start in own_starts]) if own else {}

    def place(self, line: Line, span: tuple[int, int], in_pairs: bool = False) -> Placed:
        """Reads the number at a span of the line. Call it in reading order. A radicand may be spaced `in_pairs`."""
        start, end = span
        plain, edges = line.text[start:end], line.edges[start:end]
        point = None
        if self.marks and not self.marks.keys().isdisjoint(plain):
            point = self._point(plain.replace(" ", ""))
            edges = [edge for symbol, edge in zip(plain, edges) if symbol != " " and symbol not in self.marks]
            plain = "".join([symbol for symbol in plain if symbol != " " and symbol not in self.marks])
        elif " " in plain:
            edges = [edge for symbol, edge in zip(plain, edges) if symbol != " "]
            may_have_gap = in_pairs or self.marks  # Room is left for the marks of other rows.
            if not may_have_gap and (len(plain.split()) < len(edges) or not _is_evenly_spaced(edges)):
                fault = "this row has a gap; space its symbols evenly, or not at all"
                raise self.source.error(fault, line.start + start)
            plain = plain.replace(" ", "")
        if not plain or "," in plain:
            fault = "this row has a mark that is no decimal point, and does not part thousands; leave it out"
            raise self.source.error(fault, line.start + start)
        word = read_word(self.source, self.alphabet, plain, line.start + start, point)
        self.numbers.append(Placed(word, line, Span(start, end), edges))
        return self.numbers[-1]

    def assign(self, number: Placed, role: Role, operator: str = "", place: int = 0, padding: int = 0) -> None:
        """Says what part a number plays. The arguments are the fields of an Entry."""
        line, (start, end) = number.line, number.span
        shown = line.shown[start:end]
        if len(shown) > number.places:  # whatever was read as a space must be one
            shown = [
                typed if plain != " " or typed.isspace() else " " for plain, typed in zip(line.text[start:end], shown)
            ]
        marks = (
            tuple([at for at, plain in enumerate(line.text[start:end]) if plain in self.marks]) if self.marks else ()
        )
        self._entries[line.start + start] = Entry(role, number.word, compact(shown), operator, place, padding, marks)

    def rows(self, count: int, kind: Kind) -> tuple[Row, ...]:
        """Returns the first lines as the rows of a layout."""
        numbers: dict[int, list[Placed]] = {}
        for number in self.numbers:
            numbers.setdefault(number.line.start, []).append(number)
        return tuple([self._row(line, numbers.get(line.start, []), kind) for line in self.lines[:count]])

    def error(self, message: str, where: Placed | Line) -> PuzzleError:
        """Returns an error at a line, or at a number, which then begins the message."""
        if isinstance(where, Placed):
            return self.source.error(f"row {where.word.text} {message}", where.start)
        return self.source.error(message, where.start + len(where.text) - len(where.text.lstrip()))

    def _point(self, number: str) -> Point | None:
        decimals = [len(number) - 1 - at for at, mark in enumerate(number) if self.marks.get(mark) == "point"]
        return Point(decimals[0]) if decimals and decimals[0] else None

    def _row(self, line: Line, numbers: list[Placed], kind: Kind) -> Row:
        has_grid_signs = kind == "grid" and len(line.text.split()) > 1  # they could pass for a spaced rule
        if numbers or has_grid_signs:
            rule = _RULE_BESIDE_NUMBER
        else:
            rule = _RULE_IN_DIVISION if kind in ("division", "root") else _RULE
        parts: list[Entry | Rule | Sign] = []
        position = 0
        for number in numbers:
            start, end = number.span
            parts += _between_numbers(line, position, start, rule)
            parts.append(self._entries[line.start + start])
            position = end
        if position < len(line.text):
            parts += _between_numbers(line, position, len(line.text), rule)
        return tuple(parts)


def may_be_condition(line: str) -> bool:
    return not {"=", "<", ">"}.isdisjoint(line) or is_condition(line)


def _between_numbers(line: Line, start: int, end: int, rule: re.Pattern[str]) -> list[Rule | Sign]:
    parts: list[Rule | Sign] = []
    while match := rule.search(line.text, start, end):
        if match.start() > start:
            parts.append(Sign("".join(line.shown[start : match.start()])))
        start = match.end()
        parts.append(Rule("".join(line.shown[match.start() : start])))
    if end > start:
        parts.append(Sign("".join(line.shown[start:end])))
    return parts


def _is_evenly_spaced(edges: Sequence[int]) -> bool:
    """Tells whether no gap has room for a missing symbol, and the first symbol does not stand apart as a label."""
    first, *others = gaps = [right - left for left, right in pairwise(edges)]
    stands_apart = len(others) > 1 and first > max(others) == min(others)
    return max(gaps) < 2 * min(gaps) and not stands_apart


def _own_lines(matches: list[re.Match[str]]) -> list[re.Match[str]]:
    """Returns the lines that are no condition or question under the layout."""
    return matches[:1] + [match for match in matches[1:] if not is_condition(match[0])]


def _measured(match: re.Match[str], shown: Sequence[str], widths: dict[str, int]) -> Line:
    """Returns a line with the edge of each symbol. A tab is shown as the spaces that reach the next stop."""
    typed = shown[match.start() : match.end()]
    if "\t" not in match[0]:
        return Line(match.start(), match[0], typed, list(accumulate(map(widths.__getitem__, typed))))
    expanded, edges, edge = [], [], 0
    for symbol in typed:
        width = TAB_STOP - edge % TAB_STOP if symbol == "\t" else widths[symbol]
        edge += width
        expanded.append(" " * width if symbol == "\t" else symbol)
        edges.append(edge)
    return Line(match.start(), match[0].replace("\t", " "), expanded, edges)


def _drop_full_stop(lines: list[Line], own_starts: set[int]) -> bool:
    """Removes a dot that ends the last row, if it is the only one and no other row ends in its column."""
    rows = [line for line in lines if line.start in own_starts and not re.fullmatch(f"[ `]*+{RULE}?", line.text)]
    dots = sum(re.sub(REMAINDER, "", row.text).count(".") for row in rows)
    if dots != 1:
        return False
    *others, last = rows
    if not re.search(r"\S\.$", last.text) or any(row.edges[-1] == last.edges[-1] for row in others):
        return False
    lines[lines.index(last)] = Line(last.start, last.text[:-1], last.shown[:-1], last.edges[:-1])
    return True
