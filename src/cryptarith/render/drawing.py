"""A puzzle written out as on paper, with letters or with digits."""

from collections.abc import Sequence

from ..model.expressions import Chain, Condition, Word, words_in, write_condition
from ..model.layouts import Mark
from ..model.numerals import DIGITS
from ..model.puzzle import Puzzle
from ..model.symbols import graphemes, width_of

Drawing = list[list[Mark]]

_TO_FULL_WIDTH = ord("０") - ord("0")
LONGEST_COLUMN_SUM = 60  # words; more are easier to read on one line


def column_sum(puzzle: Puzzle) -> list[tuple[str, Word]] | None:
    """The rows and their signs, the total last, if the first condition can be written so."""
    sides, comparisons = puzzle.conditions[0]
    if comparisons != ("=",):
        return None
    addends, total = sides if isinstance(sides[1], Word) else sides[::-1]
    if not isinstance(addends, Chain) or not isinstance(total, Word) or len(addends.operands) > LONGEST_COLUMN_SUM:
        return None
    rows = [(sign, word) for sign, word in zip(("", *addends.operators), addends.operands) if isinstance(word, Word)]
    if len(rows) < len(addends.operands) or (addends.operators[0] not in "+-" and addends.operators != ("*",)):
        return None
    return [*rows, ("", total)]


def draw(puzzle: Puzzle) -> Drawing:
    """With each place of a word as a mark of its own."""
    drawing = typed_marks(puzzle)
    if puzzle.layout or not (rows := column_sum(puzzle)):
        return drawing
    pitch = max([width_of(symbol) for symbol in puzzle.symbols], default=1)
    places = max(len(word.cells) for _, word in rows)
    columns: Drawing = []
    for sign, word in rows:
        margin = f"{sign.replace('*', 'x'):2}" + " " * pitch * (places - len(word.cells))
        columns.append([(margin, None), *((_pad(text, pitch), cell) for text, cell in _marks(word))])
    columns.insert(-1, [("-" * (2 + pitch * places), None)])
    return columns + drawing[1:]


def typed_marks(puzzle: Puzzle) -> Drawing:
    """The layout, if there is one, and a line for each other condition."""
    lines, own = (puzzle.layout.lines, puzzle.layout.conditions) if puzzle.layout else ((), 0)
    return [list(line) for line in lines] + [_line(condition) for condition in puzzle.conditions[own:]]


def fill(drawing: Drawing, digits: Sequence[int | None], wide: bool = False) -> Drawing:
    """With the digit of each unknown that has one, in the room of its symbol."""

    def filled(text: str, cell: int | None) -> Mark:
        digit = None if cell is None or cell < 0 else digits[cell]
        if digit is None:
            return text, cell
        room = width_of(text, wide)
        return chr(ord(DIGITS[digit]) + _TO_FULL_WIDTH) if wide and room == 2 else DIGITS[digit].rjust(room), cell

    return [[filled(*mark) for mark in line] for line in drawing]


def _line(condition: Condition) -> list[Mark]:
    words = [word for side in condition.sides for word in words_in(side)]
    between = write_condition(condition, lambda _: "\0").split("\0")
    line: list[Mark] = [(between[0], None)]
    for word, after in zip(words, between[1:]):
        line += [*_marks(word), (after, None)]
    return line


def _marks(word: Word) -> list[Mark]:
    symbols = list(word.text) if len(word.text) == len(word.cells) else graphemes(word.text)
    return list(zip(symbols, word.cells))


def _pad(text: str, width: int) -> str:
    return " " * (width - width_of(text)) + text
