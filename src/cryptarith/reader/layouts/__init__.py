"""Written layouts. Each becomes ordinary conditions, and the geometry to draw it again."""

from collections import Counter

from ...model.expressions import Condition
from ...model.layouts import Layout
from ..alphabet import Alphabet
from ..prose import is_lead_in, is_question
from ..source import Source
from .columns import read_columns
from .division import read_division
from .grid import read_grid
from .sheet import Sheet
from .strays import refuse_misread_dots


def read_layout(
    source: Source, alphabet: Alphabet, notes: list[str]
) -> tuple[Layout | None, list[Condition], set[int], int]:
    """The layout that the text starts with, if any; its conditions and printed digits; and where the rest starts."""
    sheet = Sheet(source, alphabet, notes)
    if sheet.lines and is_lead_in(sheet.lines[0].text):
        del sheet.lines[0]
    reading = read_grid(sheet) or read_division(sheet) or read_columns(sheet)
    if not reading:
        return None, [], set(), 0
    refuse_misread_dots(sheet)
    if sheet.had_full_stop:
        notes.append("the last . was read as a full stop; if it is a blank, write ?")
    rest = sheet.lines[reading.lines :]
    if rest and not any(sign in rest[0].text for sign in "=<>") and not is_question(rest[0].text):
        raise sheet.error("this line is neither a row of the layout nor a condition", rest[0])
    lines = tuple(map(sheet.marks, sheet.lines[: reading.lines]))
    layout = Layout(lines, sheet.wide, len(reading.conditions), tuple(reading.summary), reading.hides_remainder)
    cells = Counter([cell for entry in sheet.entries for cell in entry.word.cells if cell < 0])
    printed = {~cell for cell, times in cells.items() if times > sheet.unprinted.count(cell)}
    return layout, reading.conditions, printed, rest[0].start if rest else len(source.text)
