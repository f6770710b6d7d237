"""Solve one puzzle.

examples:
  cryptarith "SEND + MORE = MONEY"
  cryptarith "TWO + TWO = FOUR" --all
  cryptarith "DONALD + GERALD = ROBERT" --given D=5
  cryptarith "SEND + MOST = MONEY" --maximize MONEY
  cryptarith "ABC + DEF + GHI = 123J" --find J
  cryptarith "AB * C = DE" --base 12 --count
  cryptarith -f seven-sevens.txt --json
"""

import argparse
import os
import sys

from ..api import parse, solve
from ..model.errors import PuzzleError
from ..model.results import Result, Solution
from ..render import records, text
from ..render.records import ResultWriter
from . import options as shared
from .files import add_puzzle, puzzle_text
from .progress import Bar


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_puzzle(parser)
    shared.add_amount(parser)
    shared.add_timeout(parser)
    shared.add_json(parser)
    add = parser.add_argument_group("questions").add_argument
    add("--find", type=shared.utf8, metavar="EXPR", help="give every value that the expression takes")
    add("--fill", type=shared.utf8, metavar="TEMPLATE", help='fill in a template, such as "N 59 50.{DKH}"')
    add("--maximize", type=shared.utf8, metavar="EXPR", help="show a solution in which the expression is largest")
    add("--minimize", type=shared.utf8, metavar="EXPR", help="or smallest")
    shared.add_rules(parser)


def run(options: argparse.Namespace) -> int:
    with Bar("Searching") as bar:
        writer = ResultWriter(sys.stdout.write, {}, streams=options.limit != 1)
        report = TextReport(bar, options)
        try:
            result = solve(
                parse(puzzle_text(options), **shared.rules_of(options)),
                limit=options.limit,
                count=options.count,
                timeout=options.timeout,
                progress=bar,
                each=writer.add if options.json else report.add,
                find=options.find,
                fill=options.fill,
                maximize=options.maximize,
                minimize=options.minimize,
            )
        except PuzzleError as error:
            if not writer.has_begun:
                raise
            writer.finish(records.error_record(error))
            return shared.Exit.FAILED
        bar.clear()
        if options.json:
            writer.finish(records.result_record(result))
        else:
            report.finish(result)
    return shared.EXITS[result.status]


class TextReport:
    """Prints solutions as they come: the first in full, the others a line each."""

    def __init__(self, bar: Bar, options: argparse.Namespace) -> None:
        self.bar, self.options = bar, options
        self.listed = 0

    def add(self, solution: Solution) -> None:
        self.listed += 1
        if self.listed == 1:
            self.bar.print(text.solution_text(solution, sys.stdout.isatty() and not os.environ.get("NO_COLOR")))
        else:
            self.bar.print("\n" * (self.listed == 2) + text.solution_line(solution))

    def finish(self, result: Result) -> None:
        options = self.options
        lines = [""] if self.listed > 1 else [] if self.listed else [result.reading, ""]
        lines += [text.verdict_text(result, self.listed), *text.rules_text(result.puzzle)]
        if result.optimum is not None:
            extreme = "largest" if options.maximize else "smallest"
            lines.append(f"The {extreme} value of {options.maximize or options.minimize} is {result.optimum}.")
        self.bar.print("\n".join(lines + text.answers_text(result, options.find)))
