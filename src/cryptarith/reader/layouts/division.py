"""Long and short division, and square roots: a number, an answer, and rows that are taken away in turn."""

from ...model.expressions import Chain, Condition, Expression, Power, Word, compare, constant
from .brackets import Parts, find_parts
from .sheet import Entry, Sheet
from .working import (
    NOT_LINED_UP,
    ZERO,
    Reading,
    digit_at,
    followed_by,
    only_placement,
    operation,
    part,
    placements,
    shifted,
    zeros_without_rows,
)

_METHOD = "write each row that is taken away, and then what is left"


def read_division(sheet: Sheet) -> Reading | None:
    parts = find_parts(sheet)
    if parts is None:
        return None
    number, answer, rows = parts.number.word, parts.answer.word, parts.rows
    closing = rows[-1] if rows and len(rows) % 2 == 0 else None
    stated = [entry.word for entry in (closing, parts.remainder) if entry]
    sheet.unprinted += [cell for word in stated if set(word.cells) == {~0} for cell in word.cells]
    remainder = stated[0] if stated else ZERO
    if parts.divisor:
        product: Expression = operation(parts.divisor.word, "*", answer)
        bound = compare(remainder, "<", parts.divisor.word)
    else:
        product = Power(answer, constant(2, sheet.base))
        bound = compare(remainder, "<=", operation(answer, "+", answer))
    is_exact = set(remainder.cells) == {~0}
    summary = compare(product if is_exact else operation(product, "+", remainder), "=", number)
    conditions = _working(sheet, parts, remainder) if rows else [summary]
    conditions += [compare(remainder, "=", other) for other in stated[1:]]
    if not is_exact or (parts.divisor and _may_be_zero(parts.divisor.word, sheet)):
        conditions.append(bound)
    if is_exact and parts.divisor:
        summary = compare(operation(number, "/", parts.divisor.word), "=", answer)
    return Reading(parts.lines, conditions, [summary], hides_remainder=not stated)


def _may_be_zero(word: Word, sheet: Sheet) -> bool:
    return len(word.cells) == 1 or word.cells[0] == ~0 or sheet.alphabet.rules.leading_zeros


def _working(sheet: Sheet, parts: Parts, remainder: Word) -> list[Condition]:
    number, answer = parts.number.word, parts.answer.word
    taken, left = parts.rows[::2], [row.word for row in parts.rows[1::2]]
    step = 1 if parts.divisor else 2
    places, padded = _places(sheet, parts, step)
    ends = [len(number.cells) - step * place * (not padded) for place in places] + [len(number.cells)]
    if ends[0] < 1:
        raise sheet.error(f"has too many digits to come from {number.text}", parts.answer)
    conditions = zeros_without_rows(answer, places)
    above = part(number, 0, ends[0])
    for i, (row, place) in enumerate(zip(taken, places)):
        digit = digit_at(answer, place)
        factor: Expression = digit
        if parts.divisor:
            factor = parts.divisor.word
        elif place < len(answer.cells) - 1:
            known = shifted(part(answer, 0, -place - 1), 1)
            factor = Chain((known, known, digit), ("+", "+"))
        padding = step * place * padded
        sheet.unprinted += [~0] * padding
        conditions.append(compare(operation(factor, "*", digit), "=", part(row.word, 0, -padding or None)))
        brought = part(number, ends[i], ends[i + 1])
        below = left[i] if i + 1 < len(taken) else remainder
        conditions.append(
            compare(operation(shifted(row.word, len(brought.cells)), "+", below), "=", followed_by(above, brought))
        )
        if parts.divisor and not padded and i + 1 < len(taken) and len(below.cells) > parts.divisor.places:
            conditions.append(compare(part(below, 0, -1), "<", parts.divisor.word))  # implied, but it prunes
        above = below
    return conditions


def _places(sheet: Sheet, parts: Parts, step: int) -> tuple[list[int], bool]:
    """The place of the answer that made each row that is taken away, and whether the rows are padded with zeros."""
    number, answer, rows = parts.number, parts.answer, parts.rows
    taken = [row.word for row in rows[::2]]
    if len(taken) > answer.places:
        raise sheet.error(f"is one more than the digits of {answer.word.text} can make", rows[2 * answer.places])
    fault = _misfit(parts, step, sheet.alphabet.rules.leading_zeros or answer.word.cells[0] == ~0)
    if not fault:
        return [(row.place_under(number) or 0) // step for row in rows[::2]], False

    def is_padded(row: Word, place: int) -> bool:
        rest = len(row.cells) - step * place
        fits = parts.divisor is None or rest - parts.divisor.places in (0, 1)
        return rest > 0 and fits and set(row.cells[rest:]) <= {~0}

    padded = all(row.right == number.right for row in rows)
    ways = placements(answer.word, taken[::-1], is_padded) if padded else []
    if not ways:
        # Rows that keep to the right edge are too like those of other methods to guess at.
        if padded or len({row.left for row in rows}) > 1:
            raise sheet.error(*fault)
        ways = placements(answer.word, taken[::-1], lambda row, place: True)
        sheet.notes.append(NOT_LINED_UP)
    return only_placement(sheet, [way[::-1] for way in ways], answer, rows), padded


def _misfit(parts: Parts, step: int, may_start_with_zero: bool) -> tuple[str, Entry] | None:
    """The first row whose column makes no sense, and why."""
    number, answer, rows = parts.number, parts.answer, parts.rows
    last = answer.places
    for i, row in enumerate(rows):
        place = row.place_under(number)
        if i % 2:
            if i + 1 < len(rows) and row.right != rows[i + 1].right:
                return f"does not end in the same column as {row.word.text} above it", rows[i + 1]
            if i + 1 == len(rows) and place != 0 and last and set(row.word.cells) != {~0}:
                return f"is the remainder, but does not end under the end of {number.word.text}", row
        elif place is None or place % step or row.left < number.left - 1:
            return f"does not stand under {'digits' if step == 1 else 'pairs'} of {number.word.text}", row
        elif place // step >= last:
            return (
                "ends no further right than the one before" if i else f"is too far left for {answer.word.text}"
            ), row
        elif i == 0 and place // step < last - 1 and not may_start_with_zero:
            return f"is too far right to come from the first digit of {answer.word.text}; {_METHOD}", row
        else:
            last = place // step
    return None
