"""A 3 by 3 grid, in which each row and each column is an equation."""

import re

from ...model.expressions import Condition, Word, compare
from .sheet import RULE, WORD, Sheet
from .working import Reading, operation

_SIGNS = re.compile(r" *+([-+×÷/:*xX]) *+(?<= )([-+×÷/:*xX]) *+(?<= )([-+×÷/:*xX])")
_EQUALS = re.compile(rf" *+(?:{RULE}|\|\| ++\|\| ++\|\||\| ++\| ++\|)")
# The sign is x or * only if there is no other, and then a spaced one rather than one inside a word.
_ROWS = [
    re.compile(rf" *+({WORD}){sign}({WORD}) *+= *+({WORD})") for sign in (" *+([-+×÷/:]) *+", " ++([*xX]) ++", "([*x])")
]
LONGEST_ROW = 300  # characters
_OPERATORS = {"+": "+", "-": "-", "÷": "/", "/": "/", ":": "/"}  # the others are times


def read_grid(sheet: Sheet) -> Reading | None:
    lines = sheet.lines
    signs = _SIGNS.fullmatch(lines[1].text) if len(lines) > 1 and "=" in lines[0].text else None
    if not signs or (len(lines) < 4 and signs.groups() == ("-",) * 3):
        return None
    end = 5 if len(lines) > 3 and _EQUALS.fullmatch(lines[3].text) else 4
    if len(lines) < end:
        raise sheet.error("the grid ends here, but needs three rows of the form A + B = C", lines[-1])
    words, conditions = [], []
    for line in (lines[0], lines[2], lines[end - 1]):
        row = next(
            (match for form in _ROWS if len(line.text) <= LONGEST_ROW and (match := form.fullmatch(line.text))), None
        )
        if row is None:
            raise sheet.error("this row of the grid does not have the form A + B = C", line)
        if (
            row[2] in "*xX"
            and (row[2] in row[1] or row[2] in row[3])
            and (" " in row[1] + row[3] or " " not in row[0].strip())
        ):
            raise sheet.error(f"more than one {row[2]} could be the sign; write × for times", line)
        words.append([sheet.entry(line, row.span(group)).word for group in (1, 3, 4)])
        conditions.append(_equation(words[-1], row[2]))
    conditions += [_equation(list(column), sign) for column, sign in zip(zip(*words), signs.groups())]
    return Reading(end, conditions, conditions)


def _equation(words: list[Word], sign: str) -> Condition:
    return compare(operation(words[0], _OPERATORS.get(sign, "*"), words[1]), "=", words[2])
