"""Prove the solution step by step, as a teacher would, and grade the puzzle.

examples:
  cryptarith explain "SEND + MORE = MONEY"
  cryptarith explain "SEND + MORE = MONEY" --hint --given M=1
  cryptarith explain -f solitary-8.txt --markdown
"""

import argparse

from ..explainer.explanations import explain
from ..render import proofs
from ..render.records import to_json
from .files import add_puzzle, puzzle_text
from .options import EXITS, add_json, add_rules, add_timeout, rules_of


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_puzzle(parser)
    parser.add_argument("--hint", action="store_true", help="only the next digit, from those in --given")
    output = parser.add_mutually_exclusive_group()
    output.add_argument("--markdown", action="store_true", help="print Markdown")
    add_json(output)
    add_timeout(parser)
    add_rules(parser)


def run(options: argparse.Namespace) -> int:
    explanation = explain(puzzle_text(options), hint=options.hint, timeout=options.timeout, **rules_of(options))
    if options.json:
        print(to_json(proofs.proof_record(explanation)))
    else:
        print(proofs.proof_markdown(explanation) if options.markdown else proofs.proof_text(explanation))
    return EXITS[explanation.result.status]
