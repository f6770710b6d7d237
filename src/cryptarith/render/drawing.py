"""A puzzle written out as on paper: lines of marks, which `text` prints and `squares` puts on squared paper."""

from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple, assert_never

from ..model.cells import Cell
from ..model.expressions import Chain, Condition, Word
from ..model.layouts import Entry, Row, Rule, Sign
from ..model.operations import OPERATIONS, Rank
from ..model.puzzle import Puzzle
from ..model.symbols import digit_in_place_of, graphemes, width_of
from ..model.writing import pieces_of

MOST_STACKED = 60  # words; a sum of more is easier to read on one line
MARGIN = 2  # screen columns for the sign of a stacked word


class Mark(NamedTuple):
    """One symbol of a word, one sign, or a rule, as plain text with any spaces that belong to it."""

    text: str
    kind: Literal["symbol", "exponent", "sign", "caret", "rule"]  # a caret is a ^ that paper shows by raising
    cell: Cell | None = None  # of a symbol or an exponent


class Drawing(NamedTuple):
    lines: list[list[Mark]]
    stacked: int  # how many lines at the start are lined up with each other
    wide: bool  # as in a Layout

    def with_texts(self, texts: Mapping[int, str]) -> "Drawing":
        """Returns the drawing with a text in the room of each unknown that `texts` has."""

        def replaced(mark: Mark) -> Mark:
            if mark.cell is None or mark.cell not in texts:
                return mark
            return mark._replace(text=texts[mark.cell].rjust(width_of(mark.text, self.wide)))

        return self._replace(lines=[list(map(replaced, line)) for line in self.lines])

    def with_digits(self, digits: Mapping[int, int]) -> "Drawing":
        """Returns the drawing with a digit in the room of each unknown that `digits` has."""

        def filled(mark: Mark) -> Mark:
            if mark.cell is None or mark.cell not in digits:
                return mark
            return mark._replace(text=digit_in_place_of(mark.text, digits[mark.cell], self.wide))

        return self._replace(lines=[list(map(filled, line)) for line in self.lines])


def draw(puzzle: Puzzle) -> Drawing:
    """Returns the layout or, without one, the first condition stacked if it can be; then a line for each other."""
    others = puzzle.one_line_conditions
    if puzzle.layout:
        stack = [list(_row(row)) for row in puzzle.layout.rows]
    else:
        stack = _stacked(others[0], pitch=max(map(width_of, puzzle.symbols), default=1))
        others = others[1:] if stack else others
    return Drawing(stack + list(map(_one_line, others)), len(stack), bool(puzzle.layout and puzzle.layout.wide))


def _row(row: Row) -> Iterator[Mark]:
    for part in row:
        match part:
            case Entry():
                cells = iter(part.word.cells)
                for typed in part.shown:
                    yield Mark(typed, "sign") if typed.isspace() else Mark(typed, "symbol", next(cells))
            case Rule():
                yield Mark(part.shown, "rule")
            case Sign():
                yield from (Mark(symbol, "sign") for symbol in graphemes(part.shown))
            case _:
                assert_never(part)


def _stacked(condition: Condition, pitch: int) -> list[list[Mark]]:
    """Returns a sum of words, or a product of two, above a rule and its total. Anything else gives no lines."""
    match condition:
        case Condition((Chain() as chain, Word() as total) | (Word() as total, Chain() as chain), ("=",)):
            words = [operand for operand in chain.operands if isinstance(operand, Word)]
        case _:
            return []
    can_stack = OPERATIONS[chain.operators[0]].rank == Rank.SUM or chain.operators == ("*",)
    if not can_stack or len(words) < len(chain.operands) or len(words) > MOST_STACKED:
        return []
    places = max(len(word.cells) for word in (*words, total))

    def line(operator: str, word: Word) -> list[Mark]:
        indent = " " * (MARGIN - 1 + pitch * (places - len(word.cells)))
        symbols = [" " * (pitch - width_of(symbol)) + symbol for symbol in word.symbols]
        marks = [Mark(symbol, "symbol", cell) for symbol, cell in zip(symbols, word.cells)]
        return [Mark(operator.replace("*", "x"), "sign"), Mark(indent, "sign"), *marks]

    rule = Mark("-" * (MARGIN + pitch * places), "rule")
    return [*map(line, (" ", *chain.operators), words), [rule], line(" ", total)]


def _one_line(condition: Condition) -> list[Mark]:
    marks: list[Mark] = []
    for piece in pieces_of(condition):
        if isinstance(piece, str):
            marks.append(Mark(piece, "sign"))
        elif marks and marks[-1].text == "^":
            marks[-1] = Mark("^", "caret")
            marks += [Mark(symbol, "exponent", cell) for symbol, cell in zip(piece.symbols, piece.cells)]
        else:
            marks += [Mark(symbol, "symbol", cell) for symbol, cell in zip(piece.symbols, piece.cells)]
    return marks
