"""Puzzles, solutions and proofs as HTML. All text that comes from a user passes through `escape`."""

from collections.abc import Sequence
from html import escape

from ..model.numerals import DIGITS
from ..model.proofs import Explanation
from ..model.puzzle import Puzzle
from ..model.results import Result
from ..model.symbols import BLANKS
from .drawing import Drawing, draw
from .proofs import closing, named_drawing, parts_of
from .squares import Row, blocks_of, with_powers
from .text import answers_text, rules_text, task_text, verdict_text

STYLE = """
.ca-puzzle { display: inline-flex; flex-direction: column; gap: .3em; max-width: 100%; overflow-x: auto;
  font: 1.25em/1.5 ui-monospace, "DejaVu Sans Mono", Menlo, Consolas, monospace; vertical-align: top; }
.ca-puzzle table { border-collapse: collapse; margin: 0; width: max-content; }
.ca-puzzle td { min-width: 1.3em; padding: .1em 0; text-align: center; border: 0; }
.ca-puzzle td.ca-ruled { border-top: 2px solid currentColor; }
.ca-puzzle td[data-raised] { min-width: 0; font-size: .7em; position: relative; top: -.55em; }
.ca-found { color: var(--found, #0a7040); font-weight: 700; }
.ca-box { display: inline-block; width: 1em; height: 1.15em; border: 1px solid #8a8a8a; vertical-align: middle; }
.ca-pair { display: flex; flex-wrap: wrap; gap: 1em 2.5em; align-items: flex-start; }
.ca-proof { list-style: none; padding: 0; margin: 0; }
.ca-proof > li { padding: .3em .6em; border-left: 3px solid transparent; break-inside: avoid; }
.ca-proof > li.ca-case { border-left-color: #c9c4b8; }
.ca-proof ul { margin: .2em 0; padding-left: 1.4em; font-size: .92em; }
"""


def puzzle_html(puzzle: Puzzle, digits: Sequence[int] | None = None, drawing: Drawing | None = None) -> str:
    """With blanks as boxes, unless `digits` fill them or the `drawing` names them."""

    def square(row: Row, i: int, text: str, cell: int | None, raised: bool) -> str:
        content, details = escape(text), ' class="ca-ruled"' * (i in row.ruled)
        if cell is not None:
            details += f' data-place="{len(row.squares) - 1 - i}"'
        if cell is not None and cell >= 0:
            details += f' data-unknown="{cell}"'
            if digits is not None:
                content = f'<span class="ca-found">{DIGITS[digits[cell]]}</span>'
            elif not drawing and text in BLANKS:
                content = '<span class="ca-box" role="img" aria-label="blank"></span>'
        return f"<td{details} data-raised>{content}</td>" if raised else f"<td{details}>{content}</td>"

    def line(row: Row) -> str:
        return "".join(square(row, i, *mark, raised) for i, (mark, raised) in enumerate(with_powers(row)))

    tables = ("".join(f"<tr>{line(row)}</tr>" for row in block) for block in blocks_of(puzzle, drawing or draw(puzzle)))
    return (
        '<div class="ca-puzzle">' + "".join(f'<table role="presentation">{rows}</table>' for rows in tables) + "</div>"
    )


def proof_html(explanation: Explanation) -> str:
    items = []
    for number, step in enumerate(explanation.steps, 1):
        opening, rows, ending = parts_of(step)
        cases = f"<ul>{''.join(f'<li>{escape(row)}</li>' for row in rows)}</ul>" if rows else ""
        place = "" if step.column is None else f' data-place="{step.column}"'
        items.append(
            f'<li class="{"ca-case" * bool(step.depth)}" style="margin-left: {min(step.depth, 8) * 0.8:g}em"{place} '
            f'data-focus="{" ".join(map(str, step.focus))}"><b>{number}.</b> {escape(opening)}{cases}'
            f"{escape(ending)}</li>"
        )
    steps = f'<ol class="ca-proof">{"".join(items)}</ol>'
    return paragraphs([explanation.legend]) + steps + paragraphs(closing(explanation))


def named_html(explanation: Explanation) -> str:
    """The puzzle as its proof speaks of it."""
    return puzzle_html(explanation.puzzle, drawing=named_drawing(explanation) if explanation.names else None)


def paragraphs(lines: Sequence[str]) -> str:
    return "".join(f"<p>{escape(line)}</p>" for line in lines if line)


def notebook_html(shown: Puzzle | Result) -> str:
    if isinstance(shown, Puzzle):
        return f"<style>{STYLE}</style>{puzzle_html(shown)}{paragraphs(task_text(shown))}"
    puzzle = shown.puzzle
    filled = "".join(puzzle_html(puzzle, solution.digits) for solution in shown.solutions[:3])
    best = "" if shown.optimum is None else f"The optimum is {shown.optimum}."
    said = [verdict_text(shown, len(shown.solutions)), *rules_text(puzzle), best, *answers_text(shown)]
    return f'<style>{STYLE}</style><div class="ca-pair">{puzzle_html(puzzle)}{filled}</div>{paragraphs(said)}'
