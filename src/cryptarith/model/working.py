"""What a layout says: the conditions that its rows stand for."""

from collections import defaultdict
from collections.abc import Collection
from typing import NamedTuple, assert_never

from ..options.rules import Rules
from .cells import PRINTED_ZERO, all_zeros, printed, printed_digits_in
from .conditions import Comparison, compare
from .expressions import (
    Chain,
    Expression,
    Point,
    Word,
    constant,
    join,
    negation,
    part_of,
    power,
    shifted,
    value_as_written,
    words_in,
)
from .layouts import Entry, Layout, Role, WrittenCarry

ZERO = Word("0", (PRINTED_ZERO,))
GRID_SIZE = 3  # rows, and columns


class Working(NamedTuple):
    conditions: tuple[Comparison, ...]  # one or two for each row, and last one for each carry
    summary: tuple[Comparison, ...]  # the calculation without its intermediate rows


def working_of(layout: Layout, rules: Rules) -> Working:
    """Returns the working. As on paper, its conditions are in whole numbers, and only its summary has points."""
    if not layout.has_points:
        working = _whole_working(layout, rules)
    else:
        in_whole_numbers = layout.with_entries(lambda entry: entry._replace(word=entry.whole_number))
        working = Working(_whole_working(in_whole_numbers, rules).conditions, _decimal_summary(layout, rules.base))
    if not layout.carries:
        return working
    carried = tuple([_carried(working.conditions[0], carry) for carry in layout.carries])
    return working._replace(conditions=working.conditions + carried)


def _whole_working(layout: Layout, rules: Rules) -> Working:
    match layout.kind:
        case "sum":
            sums = _sums(layout.entries, rules.base)
            return Working(sums, sums)
        case "grid":
            return _grid(layout)
        case "multiplication":
            return _multiplication(_by_role(layout))
        case "division" | "root":
            return _division(_by_role(layout), rules)
        case _:
            assert_never(layout.kind)


def _decimal_summary(layout: Layout, base: int) -> tuple[Comparison, ...]:
    if layout.kind == "sum":
        return _sums(layout.entries, base)
    first = {role: entries[0] for role, entries in _by_role(layout).items()}
    value = {role: value_as_written(entry.word, base) for role, entry in first.items()}
    if layout.kind == "multiplication":
        return (compare(join([value["multiplicand"], value["multiplier"]], "*"), "=", value["product"]),)
    remainder = None
    if "remainder" in first and not all_zeros(first["remainder"].word.cells):
        decimals = first["dividend"].word.decimals + first["dividend"].zeros
        remainder = _with_decimals(first["remainder"].whole_number, decimals, base)
    return (_division_summary(value["dividend"], value.get("divisor"), value["quotient"], remainder, base),)


def _with_decimals(word: Word, decimals: int, base: int) -> Expression:
    """Returns a whole number with a point so many places from its end."""
    zeros = shifted(Word("", ()), decimals + 1 - len(word.cells))
    return value_as_written(_followed_by(zeros, word)._replace(point=Point(decimals) if decimals else None), base)


def _carried(calculation: Comparison, carry: WrittenCarry) -> Comparison:
    """Returns what a carry says of a sum, or of a product by one digit: what the columns right of it come to."""
    worked, total = calculation.sides
    assert isinstance(worked, Chain)
    assert isinstance(total, Word)
    ends = [part_of(word, -carry.place) for word in words_in(worked)]
    digit = Word(str(carry.digit), (printed(carry.digit),))
    return compare(Chain(tuple(ends), worked.operators), "=", _followed_by(digit, part_of(total, -carry.place)))


def digits_printed_in(entries: list[Entry]) -> set[int]:
    """Returns the digits that the rule `exclusive` keeps from the letters. Padding and a closing 0 do not count."""
    digits = set()
    for entry in entries:
        cells = entry.word.cells
        if entry.role != "remainder" or not all_zeros(cells):
            digits.update(printed_digits_in(cells[: len(cells) - entry.padding]))
    return digits


def _by_role(layout: Layout) -> dict[Role, list[Entry]]:
    entries = defaultdict(list)
    for entry in layout.entries:
        entries[entry.role].append(entry)
    return entries


def _sums(entries: list[Entry], base: int) -> tuple[Comparison, ...]:
    first, *others = entries
    start = value_as_written(first.word, base)
    operands: list[Expression] = [negation(start) if first.operator == "-" else start]
    operators: list[str] = []
    conditions = []
    for entry in others:
        value = value_as_written(entry.word, base)
        if entry.role == "total":
            conditions.append(compare(Chain(tuple(operands), tuple(operators)), "=", value))
            operands, operators = [value], []
        else:
            operands.append(value)
            operators.append(entry.operator)
    return tuple(conditions)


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
            conditions += _zeros_without_rows(part_of(row.word, -row.padding), ())
        conditions.append(compare(join([top, _digit_at(multiplier, row.place)], "*"), "=", _unpadded(row)))
        terms.append(shifted(_unpadded(row), row.place))
    return Working((*conditions, compare(join(terms, "+"), "=", product)), summary)


def _division(entries: dict[Role, list[Entry]], rules: Rules) -> Working:
    """Returns the working of a division or, if there is no divisor, of a square root."""
    dividend, quotient = entries["dividend"][0].word, entries["quotient"][0].word
    divisor = entries["divisor"][0].word if entries["divisor"] else None
    remainder, *restated = [entry.word for entry in entries["remainder"]] or [ZERO]
    is_exact = all_zeros(remainder.cells)
    summary = _division_summary(dividend, divisor, quotient, None if is_exact else remainder, rules.base)
    if entries["taken"]:
        conditions = _subtractions(entries, divisor, remainder)
    else:
        conditions = [compare(join([divisor, quotient], "*"), "=", dividend) if is_exact and divisor else summary]
    conditions += [compare(remainder, "=", other) for other in restated]
    if divisor and (not is_exact or _may_be_zero(divisor, rules)):
        conditions.append(compare(remainder, "<", divisor))
    elif not is_exact:
        conditions.append(compare(remainder, "<=", join([quotient, quotient], "+")))
    return Working(tuple(conditions), (summary,))


def _division_summary(
    dividend: Expression, divisor: Expression | None, quotient: Expression, remainder: Expression | None, base: int
) -> Comparison:
    """Returns a division on one line or, if there is no divisor, a square root."""
    if divisor and not remainder:
        return compare(join([dividend, divisor], "/"), "=", quotient)
    product = join([divisor, quotient], "*") if divisor else power(quotient, constant(2, base))
    return compare(join([product, remainder], "+") if remainder else product, "=", dividend)


def _may_be_zero(word: Word, rules: Rules) -> bool:
    return len(word.cells) == 1 or word.cells[0] == PRINTED_ZERO or rules.leading_zeros


def _subtractions(entries: dict[Role, list[Entry]], divisor: Word | None, remainder: Word) -> list[Comparison]:
    """Returns, for each row that is taken away, what makes it and what it leaves."""
    dividend, quotient, rows = entries["dividend"][0].word, entries["quotient"][0].word, entries["taken"]
    step = 1 if divisor else 2  # places of the dividend for each place of the quotient
    is_padded = any(row.padding for row in rows)
    length = len(dividend.cells)
    ends = [length - step * row.place + row.padding for row in rows]  # how much of the dividend each row stands under
    lefts = [entry.word for entry in entries["left"]]
    conditions = _zeros_without_rows(quotient, {row.place for row in rows})
    above = part_of(dividend, 0, ends[0])
    for row, left, end, next_end in zip(rows, [*lefts, remainder], ends, [*ends[1:], length]):
        digit = _digit_at(quotient, row.place)
        conditions.append(
            compare(join([divisor or _trial_divisor(quotient, row.place), digit], "*"), "=", _unpadded(row))
        )
        brought_down = part_of(dividend, end, next_end)
        taken = shifted(row.word, len(brought_down.cells))
        conditions.append(compare(join([taken, left], "+"), "=", _followed_by(above, brought_down)))
        if divisor and not is_padded and row is not rows[-1] and len(left.cells) > len(divisor.cells):
            conditions.append(compare(part_of(left, 0, -1), "<", divisor))  # this is implied, but it prunes
        above = left
    return conditions


def _trial_divisor(root: Word, place: int) -> Expression:
    """Returns what a digit of a square root is multiplied by: twice the root so far, with the digit added."""
    digit = _digit_at(root, place)
    if place == len(root.cells) - 1:
        return digit
    so_far = shifted(part_of(root, 0, -place - 1), 1)
    return join([so_far, so_far, digit], "+")


def _zeros_without_rows(word: Word, places: Collection[int]) -> list[Comparison]:
    """Returns the conditions that each digit of the word is 0, except at the places that made a row."""
    return [
        compare(_digit_at(word, place), "=", ZERO)
        for place, cell in enumerate(reversed(word.cells))
        if place not in places and cell != PRINTED_ZERO
    ]


def _digit_at(word: Word, place: int) -> Word:
    index = len(word.cells) - 1 - place
    return part_of(word, index, index + 1)


def _unpadded(row: Entry) -> Word:
    return part_of(row.word, 0, -row.padding) if row.padding else row.word


def _followed_by(word: Word, more: Word) -> Word:
    return Word(word.text + more.text, word.cells + more.cells)
