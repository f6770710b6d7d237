"""Long multiplication."""

from ...model.expressions import Chain, Word, compare
from .sheet import Entry, Sheet
from .working import (
    NOT_LINED_UP,
    Reading,
    digit_at,
    only_placement,
    operation,
    part,
    placements,
    shifted,
    zeros_without_rows,
)


def read_multiplication(sheet: Sheet, lines: int, entries: list[Entry], signs: list[str]) -> Reading:
    for i, (entry, sign) in enumerate(zip(entries, signs)):
        if sign not in ("", "×" if i < 2 else "+" if i < len(entries) - 1 else ""):
            raise sheet.error(f"has the sign {sign}, which does not fit a multiplication of two rows", entry)
    top, multiplier, *rows, result = entries
    summary = [compare(operation(top.word, "*", multiplier.word), "=", result.word)]
    if not rows:
        return Reading(lines, summary, summary)
    if len(rows) > multiplier.places:
        raise sheet.error(f"is one more than the digits of {multiplier.word.text} can make", rows[multiplier.places])
    places, padded = _places(sheet, top, multiplier, rows, result)
    conditions = zeros_without_rows(multiplier.word, places)
    terms = []
    for row, place in zip(rows, places):
        word = row.word
        if padded and place:
            word, padding = part(word, 0, -place), part(word, -place)
            sheet.unprinted += [cell for cell in padding.cells if cell == ~0]
            conditions += zeros_without_rows(padding, [])
        conditions.append(compare(operation(top.word, "*", digit_at(multiplier.word, place)), "=", word))
        terms.append(shifted(word, place))
    total = Chain(tuple(terms), ("+",) * (len(terms) - 1)) if len(terms) > 1 else terms[0]
    return Reading(lines, [*conditions, compare(total, "=", result.word)], summary)


def _places(sheet: Sheet, top: Entry, multiplier: Entry, rows: list[Entry], result: Entry) -> tuple[list[int], bool]:
    """The place of the multiplier that made each row, and whether the rows are padded to the right edge."""
    flush_left = all(entry.left == 0 for entry in (top, *rows, result))
    flush_right = all(row.right == result.right for row in rows)
    if result.right in (top.right, multiplier.right) and not flush_left and not flush_right:
        return _aligned_places(sheet, multiplier, rows, result), False

    def plain(row: Word, place: int) -> bool:
        return len(row.cells) - top.places in (0, 1) or set(row.cells) == {~0} or len(row.cells) == 1

    def blank_padding(row: Word, place: int) -> bool:
        rest = len(row.cells) - place
        fits = rest - top.places in (0, 1) or set(row.cells) == {~0} or len(row.cells) == 1
        return rest > 0 and fits and min(row.cells[rest:], default=0) >= ~0

    def zero_padding(row: Word, place: int) -> bool:
        return blank_padding(row, place) and max(row.cells[len(row.cells) - place :], default=~0) == ~0

    words = [row.word for row in rows]
    aligned = flush_right and not flush_left
    for order in (1, -1):  # a few countries start from the multiplier's top digit
        printed, hidden, bare = (
            [way[::order] for way in placements(multiplier.word, words[::order], fits)]
            for fits in (zero_padding, blank_padding, plain)
        )
        ways = printed or (hidden if aligned or not bare else bare) or bare
        if ways:
            break
    places = only_placement(sheet, ways, multiplier, rows)
    padded = ways is not bare
    if not aligned and any(places) and places in bare and places in hidden:
        raise sheet.error("could be padded with zeros or shifted; line the rows up to say which", rows[-1])
    if not (aligned and padded):
        sheet.notes.append(NOT_LINED_UP)
    return places, padded


def _aligned_places(sheet: Sheet, multiplier: Entry, rows: list[Entry], result: Entry) -> list[int]:
    places: list[int] = []
    for row in rows:
        place = row.place_under(result)
        if place is None or place >= multiplier.places:
            raise sheet.error(f"does not end under a digit of {multiplier.word.text}", row)
        if place in places:
            raise sheet.error("ends in the same column as a row above it", row)
        places.append(place)
    return places
