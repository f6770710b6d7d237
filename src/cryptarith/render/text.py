"""Results as a person reads them."""

from ..model.errors import PuzzleError
from ..model.expressions import as_typed, write
from ..model.numerals import DIGITS
from ..model.puzzle import Puzzle
from ..model.results import Result, Solution
from ..model.symbols import width_of
from .drawing import Drawing, draw, fill

WIDEST = 100  # columns; past it the digits go under the letters and not beside them
GAP = 5
CONTEXT = 40  # characters on each side of the place of an error


def lines_of(drawing: Drawing, colour: bool = False) -> list[str]:
    return [
        "".join(
            f"\x1b[1;32m{text}\x1b[0m" if colour and cell is not None and cell >= 0 else text for text, cell in line
        )
        for line in drawing
    ]


def solution_text(solution: Solution, colour: bool = False) -> str:
    """The puzzle beside its digits, and the key."""
    drawing = draw(solution.puzzle)
    wide = bool(solution.puzzle.layout and solution.puzzle.layout.wide)  # terminals differ on how wide it is
    letters, digits = lines_of(drawing), lines_of(fill(drawing, solution.digits, wide), colour)
    widths = [width_of(line) for line in letters]
    if wide or 2 * max(widths) + GAP > WIDEST:
        lines = [*letters, "", *digits]
    else:
        lines = [
            f"{left}{' ' * (max(widths) + GAP - width)}{right}" for left, width, right in zip(letters, widths, digits)
        ]
    return "\n".join([line.rstrip() for line in lines] + (["", key_text(solution)] if solution.letters else []))


def solution_line(solution: Solution) -> str:
    return f"{solution.text}    {key_text(solution)}".rstrip()


def key_text(solution: Solution) -> str:
    return " ".join([f"{letter}={DIGITS[digit]}" for letter, digit in solution.letters.items()])


def rules_text(puzzle: Puzzle) -> list[str]:
    """Every rule that is not at its default, and how anything doubtful was read."""
    said = []
    for name, value in puzzle.rules.changed().items():
        if isinstance(value, dict):
            value = " ".join(f"{symbol}={_digits(digits)}" for symbol, digits in value.items())
        name = name.replace("_", " ")
        said.append(name if value is True else f"not {name}" if value is False else f"{name} {_digits(value)}")
    has_values = any("=" in rule or "digits" in rule for rule in said)
    decimal = " (values in decimal)" if has_values and puzzle.rules.base > 10 else ""
    rules = [f"Rules: {'; '.join(said).replace('not lone', 'no lone')}{decimal}."] if said else []
    return rules + [f"Note: {note}." for note in puzzle.notes]


def task_text(puzzle: Puzzle) -> list[str]:
    """What someone who is set the puzzle must be told."""
    lines = rules_text(puzzle._replace(notes=()))
    if puzzle.layout and puzzle.layout.hides_remainder:
        lines.append("It comes out exactly: there is no remainder.")
    if asked := _question(puzzle):
        lines.append(f"Find {asked}.")
    return lines


def _question(puzzle: Puzzle) -> str:
    return "" if puzzle.question is None else write(puzzle.question, as_typed)


def verdict_text(result: Result, listed: int) -> str:
    """`listed` is how many solutions were shown."""
    if result.status == "none":
        return f"No solution: {result.reason}."
    if result.status == "timeout":
        return "Timed out" + ("; there may be more." if listed else " before any solution was found.")
    if result.status == "unique":
        return "This is the only solution."
    if result.count is None:
        return "There are more solutions."
    return f"There are {result.count:,} solutions."


def answers_text(result: Result, asked: str | None = None) -> list[str]:
    """What `find` and `fill` gave."""
    lines, asked = [], asked or _question(result.puzzle) or "The value"
    several = result.status == "multiple"
    if result.answers is not None and result.status != "none":
        lines.append(f"{asked} = {' or '.join(result.answers)}" if result.answers else f"No value found for {asked}.")
        if several and len(result.answers) == 1:
            lines[-1] += ", and no solution gives another value" if result.optimum is None else " at the optimum"
    if result.filled:
        lines += result.filled
        if several and len(result.filled) == 1 and result.optimum is None:
            lines.append("No solution fills it in another way.")
    return lines


def error_text(error: PuzzleError) -> str:
    """With a caret under the place."""
    if error.column is None:
        return error.message
    place = error.column - 1
    before = ("..." if place > CONTEXT else "") + error.source[max(place - CONTEXT, 0) : place]
    after = error.source[place : place + CONTEXT] + ("..." if len(error.source) > place + CONTEXT else "")
    before, after = ("".join(c if c.isprintable() or c > "\x9f" else " " for c in text) for text in (before, after))
    return f"{error}\n  {before}{after}\n  {' ' * width_of(before)}^"


def _digits(value: object) -> str:
    return ",".join(map(str, value)) if isinstance(value, tuple) else str(value)
