"""Proofs as text, Markdown and JSON."""

import re
import textwrap
from collections.abc import Iterator, Sequence

from ..model.domains import given_digits
from ..model.numerals import runs_of
from ..model.proofs import Explanation, Step
from ..model.symbols import width_of
from .drawing import Drawing, draw, fill
from .records import Record, result_record
from .text import lines_of, rules_text

WIDTH = 100


def known_at_start(explanation: Explanation) -> list[int | None]:
    return list(map(given_digits(explanation.puzzle).get, range(len(explanation.puzzle.symbols))))


def named_drawing(explanation: Explanation) -> Drawing:
    """With each blank under the name that the proof gives it."""
    puzzle, names = explanation.puzzle, explanation.names
    wide = bool(puzzle.layout and puzzle.layout.wide)
    blanks = set(range(len(names))) - set(puzzle.letters)
    return [
        [
            (names[cell].rjust(width_of(text, wide)) if cell in blanks and cell is not None else text, cell)
            for text, cell in line
        ]
        for line in draw(puzzle)
    ]


def parts_of(step: Step) -> tuple[str, list[str], str]:
    """Its opening with the steps that it cites, the rows of its table, and what follows from them."""
    opening, *rows = step.text.split("\n")
    ending = rows.pop() if rows and rows[-1].startswith(("So ", "That ")) else ""
    if cited := _cited(step):
        opening = f"{opening[:-1]} (from {cited}):" if opening.endswith(":") else f"{opening} (From {cited}.)"
    return opening, rows, ending


def _cited(step: Step) -> str:
    """Such as `1, 3–5`."""
    runs = runs_of(used + 1 for used in step.uses)
    return ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 2 else ", ".join(map(str, run)) for run in runs)


def closing(explanation: Explanation) -> list[str]:
    graded = [f"Grade: {explanation.grade} (score {explanation.score})."] if explanation.grade else []
    return [line for line in (explanation.conclusion, *graded) if line]


def proof_text(explanation: Explanation) -> str:
    blocks = [] if explanation.wrong else ["\n".join(_picture(explanation, known_at_start(explanation)))]
    blocks.append("\n".join(textwrap.wrap(explanation.legend, WIDTH) + rules_text(explanation.puzzle)))
    lines: list[str] = []
    digits = len(str(len(explanation.steps)))
    for number, step, picture in _story(explanation):
        label = f"{'  ' * step.depth}{number:{digits}}. "
        (opening, rows, ending), indent = parts_of(step), " " * len(label)
        lines += textwrap.wrap(opening, WIDTH, initial_indent=label, subsequent_indent=indent)
        lines += [f"{indent}  {row}" for row in rows] + [indent + ending] * bool(ending)
        lines += ["", *(indent + row for row in picture), ""] if picture else []
    return "\n\n".join(filter(None, [*blocks, "\n".join(lines).rstrip(), "\n".join(closing(explanation))]))


def proof_markdown(explanation: Explanation) -> str:
    """Cases are block quotes, so that the numbering runs on through them."""
    blocks = ["\n".join(["```text", *_picture(explanation, known_at_start(explanation)), "```"])]
    blocks += map(_escape, [explanation.legend, *rules_text(explanation.puzzle)])
    for number, step, picture in _story(explanation):
        opening, rows, ending = parts_of(step)
        lines, table = [f"**{number}.** {_escape(opening)}"], [f"- {_escape(row)}" for row in rows]
        for part in (table, [_escape(ending)] * bool(ending), ["```text", *picture, "```"] if picture else []):
            lines += ["", *part] if part else []
        blocks.append("\n".join(("> " * step.depth + line).rstrip() for line in lines))
    return "\n\n".join(filter(None, [*blocks, *map(_escape, closing(explanation))]))


def step_record(step: Step) -> Record:
    return {"rule": step.rule, "text": step.text, "uses": step.uses, "depth": step.depth}


def proof_record(explanation: Explanation) -> Record:
    record = result_record(explanation.result)
    record |= {name: getattr(explanation, name) for name in ("grade", "score", "complete", "conclusion", "legend")}
    if len(explanation.names) > len(explanation.puzzle.letters):
        record["named"] = "\n".join(lines_of(named_drawing(explanation)))
    if explanation.is_hint:  # it must not give the answer away
        record |= {"solutions": [], "wrong": explanation.wrong}
        record.pop("answers", None)
    return record | {"steps": list(map(step_record, explanation.steps))}


def _story(explanation: Explanation) -> Iterator[tuple[int, Step, list[str]]]:
    """Each step with its number and, where a run of steps that find digits ends, the puzzle as it then stands."""
    digits, steps, stale = known_at_start(explanation), explanation.steps, False
    for i, step in enumerate(steps):
        if not step.depth:
            for unknown, digit in step.found:
                digits[unknown], stale = digit, True
        pause = i + 1 == len(steps) or not steps[i + 1].found or steps[i + 1].depth > 0
        redraw = stale and pause and not step.depth
        stale = stale and not redraw
        yield i + 1, step, _picture(explanation, digits) if redraw else []


def _picture(explanation: Explanation, digits: Sequence[int | None]) -> list[str]:
    layout = explanation.puzzle.layout
    digits = [None if digit is None or digit > 9 else digit for digit in digits]  # 11 as B would pass for a letter
    return [line.rstrip() for line in lines_of(fill(named_drawing(explanation), digits, bool(layout and layout.wide)))]


def _escape(text: str) -> str:
    return re.sub(r"([\\`*_\[\]<>&#|~$])", r"\\\1", text)
