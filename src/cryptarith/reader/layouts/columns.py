"""Rows stacked in columns: sums, differences and long multiplication."""

import re
from typing import NamedTuple

from ...model.expressions import Chain, Condition, Expression, Unary, compare
from ..prose import is_question
from .multiplication import read_multiplication
from .sheet import PLACE, RULE, WORD, Entry, Line, Sheet
from .strays import refuse_carries_of_product, refuse_drawn_rules, refuse_stray_addends
from .working import Reading

_RULE = re.compile(rf" *+(?:([+×*xX]) *+)?{RULE} *+([+×*xX]?)")
_ROW = re.compile(rf" *+(?:([-+×=])\)? *+)?({WORD})? *+([-+×=]?)")
_HEADING = re.compile(rf" *+({PLACE}+)(?: *+× *+| ++[xX*] ++)({PLACE}+)")  # both factors on one line, as in Germany
_TIMES = "×*xXхХ"


class Row(NamedTuple):
    line: Line
    span: tuple[int, int] | None  # of its word; a rule or a lone sign has none
    before: str
    after: str
    is_rule: bool


def read_columns(sheet: Sheet) -> Reading | None:
    rows: list[Row] = []
    for line in sheet.lines:
        if not rows and (heading := _HEADING.fullmatch(line.text)) and _is_heading(heading, sheet):
            rows += [Row(line, heading.span(1), "", "", False), Row(line, heading.span(2), "×", "", False)]
        elif rule := _RULE.fullmatch(line.text):
            sign = rule[1] or rule[2]
            rows.append(Row(line, None, "", "×" if sign and sign in _TIMES else sign, True))
        elif (row := _ROW.fullmatch(line.text)) and not is_question(line.text):
            rows.append(Row(line, row.span(2) if row[2] else None, row[1] or "", row[3], False))
        else:
            break
    lines = len({row.line.start for row in rows})
    words = sum(row.span is not None for row in rows)
    has_total = any(row.is_rule or "=" in (row.before, row.after) for row in rows)
    if words < 2 or (not has_total and lines < len(sheet.lines) and (words < 3 or rows[-1].before or rows[-1].after)):
        return None  # it may be one-line notation that runs over several lines
    _find_times(sheet, rows)
    entries, signs, totals = _signed_entries(sheet, rows)
    if len(entries) < 3:
        raise sheet.error("is the last, but a layout needs two rows and a result", entries[-1])
    refuse_drawn_rules(sheet, entries, signs, has_rule=bool(totals))
    has_working = len(totals) == 2 and totals[0] == 2 and totals[1] == len(entries) - 1 > 3
    goes_on = len(totals) > 1 and entries[1].places == 1 and any(signs[2:])  # such as a product, and then a sum
    if ("×" in signs[:2] and not goes_on) or (has_working and not any(signs)):
        if totals[:1] == [3]:
            refuse_carries_of_product(sheet, entries)
        return read_multiplication(sheet, lines, entries, signs)
    conditions = _sums(sheet, entries, signs, totals or [len(entries) - 1])
    return Reading(lines, conditions, conditions)


def _is_heading(match: re.Match[str], sheet: Sheet) -> bool:
    """Three spaced symbols are a row."""
    return len(sheet.lines) > 3 and ("×" in match[0] or len(match[1] + match[2]) > 2)


def _find_times(sheet: Sheet, rows: list[Row]) -> None:
    """Takes an x or * off the edge of a factor's row, if it is the sign."""
    factors = [i for i, row in enumerate(rows) if row.span][:2]
    if any(row.before or row.after in ("+", "-", "×") for row in rows[: factors[1] + 1]):
        return
    symbols = "".join(row.line.text[slice(*row.span)] for row in rows if row.span)
    for i, leads in ((factors[1], True), (factors[0], False), (factors[1], False)):
        line, (start, end) = rows[i].line, rows[i].span or (0, 0)
        sign, rest = (
            (line.text[start], line.text[start + 1 : end])
            if leads
            else (line.text[end - 1], line.text[start : end - 1])
        )
        gap = len(rest) - len(rest.lstrip() if leads else rest.rstrip())
        if sign not in _TIMES or (sign == "*" and symbols.count("*") > 1):
            continue
        alone = sign == "*" or (sign.islower() and sum(map(str.islower, symbols)) == 1)
        inner_gap = max(map(len, re.findall(" +", rest.strip())), default=0)
        if not alone and gap <= inner_gap and rest:
            if gap and not any(row.before or row.after for row in rows):
                raise sheet.error(f"{sign} could be times or a letter; write × for times", line)
            continue
        span = (start + 1 + gap, end) if leads else (start, end - 1 - gap)
        rows[i] = Row(line, span if rest else None, "×" * leads, rows[i].after if leads else "×", False)
        return


def _signed_entries(sheet: Sheet, rows: list[Row]) -> tuple[list[Entry], list[str], list[int]]:
    """The words, the sign of each, and which of them stand under a rule or after =."""
    entries: list[Entry] = []
    signs: list[str] = []
    totals: list[int] = []
    leading = next(row for row in rows if row.span).after not in ("", "=")  # a sign at the end is for the next row
    pending = ""
    for row in rows:
        before, after = row.before or pending, row.after
        if row.span and "=" in (before, pending) and entries:
            totals.append(len(entries))
        if row.span:
            if pending not in ("", "=", before) or (after not in ("", "=") and before not in ("", "=") and not leading):
                raise sheet.error("this row has two signs", row.line)
            entries.append(sheet.entry(row.line, row.span))
            signs.append(before.strip("=") or ("" if leading else after.strip("=")))
            pending = after if leading or after == "=" else ""
        elif row.is_rule:
            if after and signs:
                signs[-1] = signs[-1] or after
            pending = "="
        else:
            pending = before or after
    return entries, signs, totals


def _sums(sheet: Sheet, entries: list[Entry], signs: list[str], totals: list[int]) -> list[Condition]:
    """Each total may be the first row of a further sum."""
    if totals[-1] != len(entries) - 1:
        raise sheet.error("stands under the total, with no rule and total of its own", entries[totals[-1] + 1])
    refuse_stray_addends(sheet, entries[: totals[0]], signs, entries[totals[0]])
    conditions = []
    for first, total in zip([0, *totals], totals):
        if total - first < 2:
            raise sheet.error("stands under a rule with only one row above it", entries[total])
        operators = signs[first + 1 : total]
        if "" in operators:
            unsigned = entries[first + 1 + operators.index("")]
            if "-" in operators or (len(operators) == 1 and signs[first] != "+"):
                raise sheet.error("has no sign; write +, - or × before it", unsigned)
            if "+" not in signs[first:total]:
                sheet.notes.append("the rows have no sign, and were added")
        if "×" in operators and len(operators) > 1:
            raise sheet.error(
                "is multiplied, so only one row may stand above it", entries[first + 1 + operators.index("×")]
            )
        if signs[total]:
            raise sheet.error("has a sign, so the total is missing", entries[total])
        if signs[first] == "-" and "" in operators:
            raise sheet.error("has a minus sign that could be its own or the next row's", entries[first])
        operands: list[Expression] = [entry.word for entry in entries[first:total]]
        operands[0] = Unary("-", operands[0]) if signs[first] == "-" else operands[0]
        sum_ = Chain(tuple(operands), tuple(sign.replace("×", "*") or "+" for sign in operators))
        conditions.append(compare(sum_, "=", entries[total].word))
    return conditions
