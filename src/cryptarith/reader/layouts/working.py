"""What the kinds of worked arithmetic share: the parts of words, and rows whose alignment was lost."""

from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple

from ...model.expressions import Chain, Condition, Expression, Word, compare
from ...model.symbols import graphemes
from .sheet import Entry, Sheet

ZERO = Word("0", (~0,))
NOT_LINED_UP = "the rows are not lined up, and were placed in the only way that fits their usual order"
MOST_PLACED_ROWS = 100  # more must be lined up


class Reading(NamedTuple):
    lines: int  # how many of the sheet's lines it takes
    conditions: list[Condition]
    summary: list[Condition]
    hides_remainder: bool = False


def part(word: Word, start: int, stop: int | None = None) -> Word:
    """A slice, from the highest place."""
    text = word.text[start:stop] if len(word.text) == len(word.cells) else "".join(graphemes(word.text)[start:stop])
    return Word(text, word.cells[start:stop])


def digit_at(word: Word, place: int) -> Word:
    return part(word, len(word.cells) - 1 - place, len(word.cells) - place)


def followed_by(word: Word, more: Word) -> Word:
    return Word(word.text + more.text, word.cells + more.cells)


def shifted(word: Word, places: int) -> Word:
    return followed_by(word, Word("0" * places, (~0,) * places))


def operation(left: Expression, operator: str, right: Expression) -> Chain:
    return Chain((left, right), (operator,))


def zeros_without_rows(word: Word, places: list[int]) -> list[Condition]:
    """A digit of a multiplier or quotient that made no row is 0."""
    missing = [place for place in range(len(word.cells)) if place not in places and word.cells[~place] != ~0]
    return [compare(digit_at(word, place), "=", ZERO) for place in missing]


def placements(digits: Word, rows: list[Word], fits: Callable[[Word, int], bool]) -> list[list[int]]:
    """Up to three ways to give the rows rising places of `digits`, judged by its printed digits and by `fits`."""
    if len(rows) > MOST_PLACED_ROWS:
        return []
    cells = digits.cells[::-1]
    dead_ends = set()

    def extend(row: int, place: int) -> Iterator[list[int]]:
        found = False
        for chosen in range(place, len(cells) + 1) if (row, place) not in dead_ends else ():
            if row == len(rows) and chosen == len(cells):
                yield []
                found = True
            elif row < len(rows) and chosen < len(cells):
                may_be_zero = max(rows[row].cells) == min(rows[row].cells) == ~0 or len(rows[row].cells) == 1
                if (cells[chosen] != ~0 or may_be_zero) and fits(rows[row], chosen):
                    for rest in extend(row + 1, chosen + 1):
                        yield [chosen, *rest]
                        found = True
            if chosen < len(cells) and (cells[chosen] < ~0 or (chosen == len(cells) - 1 and cells[chosen] >= 0)):
                break  # this digit is not 0, so it cannot be passed over
        if not found:
            dead_ends.add((row, place))

    return list(islice(extend(0, 0), 3))


def only_placement(sheet: Sheet, ways: list[list[int]], digits: Entry, rows: list[Entry]) -> list[int]:
    if not ways:
        raise sheet.error(f"and those below it do not fit the digits of {digits.word.text}", rows[0])
    if len(ways) > 1:
        named = " or ".join(", ".join(str(digits.places - place) for place in way) for way in ways)
        fault = f"and those below it could come from digits {named} of {digits.word.text}"
        raise sheet.error(f"{fault}; shift each row to its place to say which", rows[0])
    return ways[0]
