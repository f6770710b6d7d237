"""Text as lines of symbols that have a place, and the words that stand on them."""

import re
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from ...model.errors import PuzzleError
from ...model.expressions import Word
from ...model.layouts import Mark
from ...model.symbols import is_full_width, width_of
from ..alphabet import Alphabet
from ..prose import is_question
from ..remainders import REMAINDER
from ..source import Source
from ..tokens import SYMBOL

PLACE = rf"(?:(?!_){SYMBOL}|[*.])"  # underscores draw rules here, and * and . are blanks
WORD = rf"{PLACE}+(?: ++{PLACE}+)*"
RULE = r"(?:[-_=‾~ー](?: *+[-_=‾~ー])++|[_‾])"
_CONDITION = re.compile(r" *+[^=<> ][^=<>]*+[=<>]++ *+[^=<> ]")
TAB_STOP = 8


class Line(NamedTuple):
    start: int  # in the source
    text: str  # plain, with a tab as one space
    shown: Sequence[str]  # each of those characters as it was typed
    edges: Sequence[int]  # the screen column at which each ends


class Entry(NamedTuple):
    """A word and its place."""

    word: Word
    edges: list[int]  # of each symbol
    left: int
    start: int  # in the source

    @property
    def right(self) -> int:
        return self.edges[-1]

    @property
    def places(self) -> int:
        return len(self.edges)

    def place_under(self, other: "Entry") -> int | None:
        """Which place of the other word, from its units, this one ends under."""
        return other.places - 1 - other.edges.index(self.right) if self.right in other.edges else None


class Sheet:
    def __init__(self, source: Source, alphabet: Alphabet, notes: list[str]) -> None:
        self.source, self.alphabet, self.notes = source, alphabet, notes
        self.base = alphabet.rules.base
        self.wide = self.had_full_stop = False
        self.lines = [line for line in self._lines() if line.text.strip(" `")]  # backquotes fence a paste
        self.entries: list[Entry] = []
        self.unprinted: list[int] = []  # cells of digits that `exclusive` does not count
        self._cells: dict[int, dict[int, int]] = {}  # by a line's start, and position in it

    def entry(self, line: Line, span: tuple[int, int], in_pairs: bool = False) -> Entry:
        """Reads the word at a span of the line. Call it in reading order."""
        start, end = span
        plain, positions = line.text[start:end], list(range(start, end))
        if " " in plain:
            positions = [i for i in positions if line.text[i] != " "]
            pieces, plain = plain.split(), plain.replace(" ", "")
            gaps = {line.edges[b] - line.edges[a] for a, b in pairwise(positions)}
            if not in_pairs and (len(pieces) < len(plain) or max(gaps) >= 2 * min(gaps)):
                raise self.source.error(
                    "this row has a gap; space its symbols evenly, or not at all", line.start + start
                )
        word = self.alphabet.word(plain, line.start + start)
        self._cells.setdefault(line.start, {}).update(zip(positions, word.cells))
        left = line.edges[start - 1] if start else 0
        self.entries.append(Entry(word, [line.edges[i] for i in positions], left, line.start + start))
        return self.entries[-1]

    def marks(self, line: Line) -> tuple[Mark, ...]:
        cells = self._cells.get(line.start)
        if not cells:
            return (("".join(line.shown), None),)
        return tuple(zip(line.shown, map(cells.get, range(len(line.text)))))

    def error(self, message: str, where: Entry | Line) -> PuzzleError:
        if isinstance(where, Entry):
            return self.source.error(f"row {where.word.text} {message}", where.start)
        return self.source.error(message, where.start + len(where.text) - len(where.text.lstrip()))

    def _lines(self) -> list[Line]:
        source = self.source
        shown: Sequence[str] = source.graphemes or source.text
        if len(shown) != len(source.text) or "" in source.plain:  # some are invisible, or stand for two characters
            shown = [typed * (i == 0) for typed, plain in zip(shown, source.plain) for i in range(len(plain))]
        matches = list(re.finditer(r"(?m)^[^\n]*\S", source.text))
        # Only the layout's own lines say whether it is wide, and not the conditions or blank lines under it.
        own = [m for m in matches if m is matches[0] or not (_CONDITION.match(m[0]) or is_question(m[0]))]
        symbols = (symbol for m in own for symbol in shown[m.start() : m.end()] if symbol)
        self.wide = bool(source.graphemes) and any(map(is_full_width, symbols))
        widths = {typed: width_of(typed, self.wide) for typed in set(shown)}
        lines = []
        for match in matches:
            text, typed = match[0], shown[match.start() : match.end()]
            if "\t" in text:
                text, typed, column = text.replace("\t", " "), list(typed), 0
                for i, symbol in enumerate(typed):
                    typed[i] = symbol = " " * (TAB_STOP - column % TAB_STOP) if symbol == "\t" else symbol
                    column += widths.setdefault(symbol, len(symbol))
            lines.append(Line(match.start(), text, typed, list(accumulate(map(widths.__getitem__, typed)))))
        if "." in source.text:
            self._drop_full_stop(lines, {match.start() for match in own})
        return lines

    def _drop_full_stop(self, lines: list[Line], own: set[int]) -> None:
        """A dot that ends the last row is no blank if it is the only one, and no other row ends in its column."""
        rows = [line for line in lines if line.start in own and not re.fullmatch(f"[ `]*+{RULE}?", line.text)]
        dots = sum(re.sub(REMAINDER, "", row.text).count(".") for row in rows)
        if dots != 1 or not re.search(r"\S\.$", (last := rows.pop()).text):
            return
        if all(row.edges[-1] != last.edges[-1] for row in rows):
            lines[lines.index(last)] = Line(last.start, last.text[:-1], last.shown[:-1], last.edges[:-1])
            self.had_full_stop = True
