"""What a layout says: the conditions that its rows stand for."""

from collections import defaultdict
from collections.abc import Collection
from typing import NamedTuple, assert_never

from ..options.rules import Rules
from .cells import PRINTED_ZERO, all_zeros, printed_digits_in
from .expressions import Chain, Condition, Expression, Word, compare, constant, join, negation, power
from .layouts import Entry, Layout, Role

ZERO = Word("0", (PRINTED_ZERO,))
GRID_SIZE = 3  # rows, and columns


class Working(NamedTuple):
    conditions: tuple[Condition, ...]  # one or two for each row
    summary: tuple[Condition, ...]  # the calculation without its intermediate rows


def working_of(layout: Layout, rules: Rules) -> Working:
    match layout.kind:
        case "sum":
            return _sums(layout.entries)
        case "grid":
            return _grid(layout)
        case "multiplication":
            return _multiplication(_by_role(layout))
        case "division" | "root":
            return _division(_by_role(layout), rules)
        case _:
            assert_never(layout.kind)


def digits_printed_in(layout: Layout) -> set[int]:
    """Returns the digits that the rule `exclusive` keeps from the letters. Padding and a closing 0 do not count."""
    digits = set()
    for entry in layout.entries:
        cells = entry.word.cells
        if entry.role != "remainder" or not all_zeros(cells):
            digits.update(printed_digits_in(cells[: len(cells) - entry.padding]))
    return digits


def _by_role(layout: Layout) -> dict[Role, list[Entry]]:
    entries = defaultdict(list)
    for entry in layout.entries:
        entries[entry.role].append(entry)
    return entries


def _sums(entries: list[Entry]) -> Working:
    first, *others = entries
    operands: list[Expression] = [negation(first.word) if first.operator == "-" else first.word]
    operators: list[str] = []
    conditions = []
    for entry in others:
        if entry.role == "total":
            conditions.append(compare(Chain(tuple(operands), tuple(operators)), "=", entry.word))
            operands, operators = [entry.word], []
        else:
            operands.append(entry.word)
            operators.append(entry.operator)
    return Working(tuple(conditions), tuple(conditions))


def _grid(layout: Layout) -> Working:
    entries = layout.entries
    rows = [entries[start : start + GRID_SIZE] for start in range(0, len(entries), GRID_SIZE)]
    operators = [second.operator for _, second, _ in rows] + list(layout.column_operators)
    conditions = tuple(
        compare(join([first.word, second.word], operator), "=", total.word)
        for (first, second, total), operator in zip([*rows, *zip(*rows)], operators)
    )
    return Working(conditions, conditions)


def _multiplication(entries: dict[Role, list[Entry]]) -> Working:
    top, multiplier, product = (
        entries["multiplicand"][0].word,
        entries["multiplier"][0].word,
        entries["product"][0].word,
    )
    summary = (compare(join([top, multiplier], "*"), "=", product),)
    rows = entries["partial product"]
    if not rows:
        return Working(summary, summary)
    conditions = _zeros_without_rows(multiplier, {row.place for row in rows})
    terms = []
    for row in rows:
        if row.padding:
            conditions += _zeros_without_rows(_slice(row.word, -row.padding), ())
        conditions.append(compare(join([top, _digit_at(multiplier, row.place)], "*"), "=", _unpadded(row)))
        terms.append(_shifted(_unpadded(row), row.place))
    return Working((*conditions, compare(join(terms, "+"), "=", product)), summary)


def _division(entries: dict[Role, list[Entry]], rules: Rules) -> Working:
    """Returns the working of a division or, if there is no divisor, of a square root."""
    dividend, quotient = entries["dividend"][0].word, entries["quotient"][0].word
    divisor = entries["divisor"][0].word if entries["divisor"] else None
    remainder, *restated = [entry.word for entry in entries["remainder"]] or [ZERO]
    is_exact = all_zeros(remainder.cells)
    if divisor:
        product = join([divisor, quotient], "*")
        bound = compare(remainder, "<", divisor)
    else:
        product = power(quotient, constant(2, rules.base))
        bound = compare(remainder, "<=", join([quotient, quotient], "+"))
    summary = compare(product if is_exact else join([product, remainder], "+"), "=", dividend)
    conditions = _subtractions(entries, divisor, remainder) if entries["taken"] else [summary]
    conditions += [compare(remainder, "=", other) for other in restated]
    if not is_exact or (divisor and _may_be_zero(divisor, rules)):
        conditions.append(bound)
    if is_exact and divisor:
        summary = compare(join([dividend, divisor], "/"), "=", quotient)
    return Working(tuple(conditions), (summary,))


def _may_be_zero(word: Word, rules: Rules) -> bool:
    return len(word.cells) == 1 or word.cells[0] == PRINTED_ZERO or rules.leading_zeros


def _subtractions(entries: dict[Role, list[Entry]], divisor: Word | None, remainder: Word) -> list[Condition]:
    """Returns, for each row that is taken away, what makes it and what it leaves."""
    dividend, quotient, rows = entries["dividend"][0].word, entries["quotient"][0].word, entries["taken"]
    step = 1 if divisor else 2  # places of the dividend for each place of the quotient
    is_padded = any(row.padding for row in rows)
    length = len(dividend.cells)
    ends = [length - step * row.place + row.padding for row in rows]  # how much of the dividend each row stands under
    lefts = [entry.word for entry in entries["left"]]
    conditions = _zeros_without_rows(quotient, {row.place for row in rows})
    above = _slice(dividend, 0, ends[0])
    for row, left, end, next_end in zip(rows, [*lefts, remainder], ends, [*ends[1:], length]):
        digit = _digit_at(quotient, row.place)
        conditions.append(
            compare(join([divisor or _trial_divisor(quotient, row.place), digit], "*"), "=", _unpadded(row))
        )
        brought_down = _slice(dividend, end, next_end)
        taken = _shifted(row.word, len(brought_down.cells))
        conditions.append(compare(join([taken, left], "+"), "=", _followed_by(above, brought_down)))
        if divisor and not is_padded and row is not rows[-1] and len(left.cells) > len(divisor.cells):
            conditions.append(compare(_slice(left, 0, -1), "<", divisor))  # this is implied, but it prunes
        above = left
    return conditions


def _trial_divisor(root: Word, place: int) -> Expression:
    """Returns what a digit of a square root is multiplied by: twice the root so far, with the digit added."""
    digit = _digit_at(root, place)
    if place == len(root.cells) - 1:
        return digit
    so_far = _shifted(_slice(root, 0, -place - 1), 1)
    return join([so_far, so_far, digit], "+")


def _zeros_without_rows(word: Word, places: Collection[int]) -> list[Condition]:
    """Returns the conditions that each digit of the word is 0, except at the places that made a row."""
    return [
        compare(_digit_at(word, place), "=", ZERO)
        for place, cell in enumerate(reversed(word.cells))
        if place not in places and cell != PRINTED_ZERO
    ]


def _slice(word: Word, start: int, stop: int | None = None) -> Word:
    return Word("".join(word.symbols[start:stop]), word.cells[start:stop])


def _digit_at(word: Word, place: int) -> Word:
    index = len(word.cells) - 1 - place
    return _slice(word, index, index + 1)


def _unpadded(row: Entry) -> Word:
    return _slice(row.word, 0, -row.padding) if row.padding else row.word


def _followed_by(word: Word, more: Word) -> Word:
    return Word(word.text + more.text, word.cells + more.cells)


def _shifted(word: Word, places: int) -> Word:
    return Word(word.text + "0" * places, word.cells + ZERO.cells * places)
