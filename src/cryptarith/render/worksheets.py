"""Worksheets: the pupil's pages, then the key, then the proofs."""

from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from ..model.proofs import Explanation
from ..model.puzzle import Puzzle
from ..model.results import Result
from .drawing import draw
from .html import STYLE, named_html, paragraphs, proof_html, puzzle_html
from .squares import blocks_of
from .text import answers_text, key_text, task_text, verdict_text

INSTRUCTIONS = (
    "Replace the letters and boxes by digits so that the arithmetic is right. A letter is the same digit everywhere in "
    "its puzzle. Unless the puzzle says otherwise, different letters are different digits, and no number starts with 0."
)
WIDE = 16  # squares; a wider puzzle takes the whole width of the page

_PAGE_STYLE = """
@page { margin: 16mm; }
body { font: 11pt/1.45 Georgia, "DejaVu Serif", serif; color: #000; background: #fff; max-width: 178mm; margin: auto; }
h1, h2 { font-size: 17pt; margin: 0 0 3mm; break-after: avoid; }
h3 { font-size: 11pt; margin: 0 0 1mm; break-after: avoid; }
p { margin: 1.5mm 0; overflow-wrap: anywhere; }
section + section { break-before: page; }
.name { margin-bottom: 4mm; }
.puzzles { display: grid; grid-template-columns: 1fr 1fr; gap: 0 8mm; margin-top: 4mm; }
article { break-inside: avoid; padding: 4mm 0; min-width: 0; border-top: 1px solid #bbb; }
.pupil article { min-height: 52mm; }
.wide { grid-column: 1 / -1; }
.ca-puzzle { overflow: visible; --found: #000; }
.ca-puzzle td { min-width: min(1.3em, 170mm / var(--squares)); }
.ca-puzzle { font-size: min(1.25em, 240mm / var(--squares)); }
.letters { display: flex; flex-wrap: wrap; margin-top: 4mm; gap: 2mm 0; }
.letters span { width: 7.5mm; height: 14mm; text-align: center; border: 1px solid #777; margin-right: -1px;
  background: linear-gradient(#777, #777) 0 6mm / 100% 1px no-repeat; print-color-adjust: exact; }
.proof { break-inside: auto; font-size: 10pt; }
@media screen { body { padding: 8mm; } section + section { margin-top: 16mm; } }
"""


class Exercise(NamedTuple):
    result: Result
    proof: Explanation | None


def pupil_letters(puzzle: Puzzle) -> list[str]:
    """Alphabetical, an order that says nothing of the digits."""
    return sorted((puzzle.symbols[letter] for letter in puzzle.letters), key=str.casefold)


def key_lines(result: Result) -> list[str]:
    verdict = [] if result.status == "unique" else [verdict_text(result, len(result.solutions))]
    return [*(key_text(solution) for solution in result.solutions[:1]), *verdict, *answers_text(result)]


def worksheet_html(title: str, exercises: Sequence[Exercise]) -> str:
    """One self-contained page, for A4 and Letter alike."""
    tasks, keys, proofs = [], [], []
    for number, (result, proof) in enumerate(exercises, 1):
        puzzle = result.puzzle
        squares = max(len(row.squares) for block in blocks_of(puzzle, draw(puzzle)) for row in block)
        opening = f'<article style="--squares: {squares}" class="{"wide" * (squares > WIDE)}%s"><h3>{number}.</h3>'
        letters = "".join(f"<span>{escape(letter)}</span>" for letter in pupil_letters(puzzle))
        task = f'{puzzle_html(puzzle)}{paragraphs(task_text(puzzle))}<div class="letters">{letters}</div>'
        tasks.append(f"{opening % ''}{task}</article>")
        digits = result.solutions[0].digits if result.solutions else None
        keys.append(f"{opening % ''}{puzzle_html(puzzle, digits)}{paragraphs(key_lines(result))}</article>")
        if proof:
            proofs.append(f"{opening % ' proof'}{named_html(proof)}{proof_html(proof)}</article>")
    sections = [
        f'<section class="pupil"><h1>{escape(title)}</h1><p class="name">Name: {"_" * 30} Date: {"_" * 14}</p>'
        f'<p>{INSTRUCTIONS}</p><div class="puzzles">{"".join(tasks)}</div></section>',
        f'<section><h2>Answers</h2><div class="puzzles">{"".join(keys)}</div></section>',
        f"<section><h2>Proofs</h2>{''.join(proofs)}</section>" if proofs else "",
    ]
    return (
        f'<!doctype html>\n<html lang="en"><head><meta charset="utf-8"><title>{escape(title)}</title>'
        f"<style>{STYLE}{_PAGE_STYLE}</style></head><body>{''.join(sections)}</body></html>\n"
    )
