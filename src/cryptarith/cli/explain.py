"""Prove the solution step by step, as a teacher would, and grade the puzzle.

examples:
  cryptarith explain "SEND + MORE = MONEY"
  cryptarith explain "SEND + MORE = MONEY" --hint --given M=1
  cryptarith explain -f solitary-8.txt --markdown
"""

import argparse

from ..api.explaining import explain
from ..options.declaring import options_of
from ..options.rules import RULES
from ..render.json_lines import to_json
from . import exits
from .files import add_puzzle, puzzle_text
from .flags import add_json, add_options, add_rules, values_of

OPTIONS = options_of(explain)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_puzzle(parser)
    add_options(parser, OPTIONS)
    output = parser.add_mutually_exclusive_group()
    output.add_argument("--markdown", action="store_true", help="print Markdown")
    add_json(output)
    add_rules(parser)


def run(arguments: argparse.Namespace) -> int:
    explanation = explain(puzzle_text(arguments), **values_of(arguments, OPTIONS, RULES))
    if arguments.json:
        print(to_json(explanation.to_dict()))
    else:
        print(explanation.to_markdown() if arguments.markdown else explanation)
    return exits.BY_STATUS[explanation.result.status]
