"""Make a worksheet to print, with the answers on pages of their own.

The file has one puzzle a line, or JSON Lines as for `batch`; a written layout has a blank line before and after it.

examples:
  cryptarith sheet puzzles.txt --title "Week 3" --proofs > sheet.html
  cryptarith generate random --grade easy --limit 6 | cryptarith sheet --format latex > sheet.tex
"""

import argparse
import sys

from ..api import parse, solve
from ..explainer.explanations import explain
from ..model.deadlines import Deadline
from ..model.errors import PuzzleError
from ..model.puzzle import Puzzle
from ..reader.batches import read_collection
from ..reader.puzzles import read_expression
from ..render.latex import beyond_pdflatex, worksheet_latex
from ..render.proofs import proof_record
from ..render.records import Record, result_record, to_json
from ..render.text import verdict_text
from ..render.worksheets import Exercise, worksheet_html
from .files import add_encoding, read_text
from .messages import say
from .options import Exit, add_json, add_rules, add_timeout, rules_of, utf8

MOST_EXERCISES = 500
LONGEST_FILE = 10_000_000  # characters


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", help="without it, standard input is read")
    parser.add_argument("--title", type=utf8, default="Cryptarithms", metavar="TEXT", help="the heading")
    output = parser.add_mutually_exclusive_group()
    output.add_argument("--format", choices=("html", "latex"), default="html", help="(default: html)")
    add_json(output, "print the key as JSON Lines, in place of the worksheet")
    parser.add_argument("--proofs", action="store_true", help="add a proof of each answer")
    add_encoding(parser)
    add_timeout(parser, ", for each puzzle")
    add_rules(parser)


def run(options: argparse.Namespace) -> int:
    requests = read_collection(read_text(options.file, options.encoding, LONGEST_FILE))
    if not 0 < len(requests) <= MOST_EXERCISES:
        raise PuzzleError(f"a worksheet takes 1 to {MOST_EXERCISES} puzzles, and this file has {len(requests)}")
    exercises = []
    for number, (line, request) in enumerate(requests, 1):
        puzzle = _puzzle(rules_of(options) | request, line)
        deadline = Deadline(options.timeout)
        try:
            result = solve(puzzle, timeout=deadline)
            proof = explain(puzzle, timeout=deadline) if options.proofs else None
        except PuzzleError as error:
            raise PuzzleError(f"puzzle {number}, on line {line}: {error.message}") from None
        if result.status != "unique":
            say(f"puzzle {number}: {verdict_text(result, len(result.solutions))}")
        elif proof and not proof.complete:
            say(f"puzzle {number}: {proof.conclusion}")
        exercises.append(Exercise(result, proof))
    if options.json:
        for result, proof in exercises:
            print(to_json(proof_record(proof) if proof else result_record(result)))
    elif options.format == "html":
        sys.stdout.write(worksheet_html(options.title, exercises))
    else:
        document = worksheet_latex(options.title, exercises)
        sys.stdout.write(document)
        if others := beyond_pdflatex(document):
            say(f"pdfLaTeX cannot print {' '.join(others[:10])}; use LuaLaTeX, and name a font in the preamble")
    results = [result for result, _ in exercises] + [proof.result for _, proof in exercises if proof]
    return Exit.TIMED_OUT if any(result.status == "timeout" for result in results) else Exit.DONE


def _puzzle(request: Record, line: int) -> Puzzle:
    """An error gets its place in the file, where the request starts on that line."""
    if others := request.keys() & {"fill", "maximize", "minimize"}:
        raise PuzzleError(f"line {line}: a worksheet cannot ask to {min(others)}")
    text, question = request.pop("puzzle"), request.pop("find", None)
    try:
        puzzle = parse(text, **request)
        return puzzle._replace(question=read_expression(question, puzzle)) if question else puzzle
    except PuzzleError as error:
        if error.line is None:
            raise PuzzleError(f"line {line}: {error.message}") from None
        raise PuzzleError(error.message, line + error.line - 1, error.column, error.source) from None
