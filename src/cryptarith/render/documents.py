"""What the templates for HTML and LaTeX share: the content of a worksheet, and the names that they can call."""

from typing import Any, NamedTuple

import jinja2

from ..model.results import Result
from ..proofs.steps import Explanation
from .proofs import closing_lines, named_drawing, paragraphs_of
from .squares import Table, tables_of
from .text import answers_text, findings, key_text, task_text, verdict_text

MOST_NARROW = 16  # squares; a wider puzzle takes the whole width of the page
INSTRUCTIONS = (
    "Replace the letters and boxes by digits so that the arithmetic is right. A letter is the same digit everywhere in "
    "its puzzle. Unless the puzzle says otherwise, different letters are different digits, and no number starts with 0."
)


class Exercise(NamedTuple):
    """One puzzle of a worksheet, solved."""

    result: Result
    proof: Explanation | None


class _Card(NamedTuple):
    """All that a worksheet prints of one exercise."""

    puzzle: list[Table]
    task: list[str]
    letters: list[str]  # in alphabetical order, which says nothing of the digits
    solved: list[Table]
    key: list[str]
    proof: Explanation | None
    squares: int  # in its widest row

    @property
    def is_wide(self) -> bool:
        return self.squares > MOST_NARROW


def worksheet_content(title: str, exercises: list[Exercise]) -> dict[str, Any]:
    """Returns the variables of a worksheet's template."""
    return {"title": title, "instructions": INSTRUCTIONS, "cards": [_card(*exercise) for exercise in exercises]}


def _card(result: Result, proof: Explanation | None) -> _Card:
    puzzle, solution = result.puzzle, next(iter(result.solutions), None)
    key = [key_text(solution)] if solution else []
    if result.status != "unique":
        key.append(verdict_text(result, len(result.solutions)))
    tables = tables_of(puzzle)
    return _Card(
        puzzle=tables,
        task=task_text(puzzle),
        letters=sorted((puzzle.symbols[letter] for letter in puzzle.letters), key=str.casefold),
        solved=tables_of(puzzle, solution.digits) if solution else tables,
        key=key + answers_text(result),
        proof=proof,
        squares=max(len(table[0]) for table in tables),
    )


def named_tables(explanation: Explanation) -> list[Table]:
    """Returns the puzzle as its proof speaks of it."""
    return tables_of(explanation.puzzle, drawing=named_drawing(explanation))


def environment(**settings: Any) -> jinja2.Environment:
    """Returns an environment for the folder `templates`, in which every value is escaped."""
    made = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
        **settings,
    )
    helpers = (closing_lines, findings, named_tables, paragraphs_of, tables_of, task_text)
    made.globals.update({helper.__name__: helper for helper in helpers})
    return made
