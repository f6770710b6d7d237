"""Find the fewest given digits that leave a puzzle exactly one solution.

example:
  cryptarith repair "TWO + TWO = FOUR"
"""

import argparse
import sys

from ..api import parse, solve
from ..generate.repairs import repair
from ..model.deadlines import Deadline
from ..model.results import Result
from ..render.records import result_record, to_json
from ..render.text import answers_text, verdict_text
from .files import add_puzzle, puzzle_text
from .options import EXITS, add_json, add_rules, add_timeout, rules_of


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_puzzle(parser)
    add_json(parser)
    add_timeout(parser)
    add_rules(parser)


def run(options: argparse.Namespace) -> int:
    puzzle = parse(puzzle_text(options), **rules_of(options))
    deadline = Deadline(options.timeout)
    try:
        result = solve(repair(puzzle, timeout=deadline) or puzzle, timeout=deadline)
    except TimeoutError:
        result = Result(puzzle)
    repaired = result.puzzle
    given = {letter: digit for letter, digit in repaired.rules.given if (letter, digit) not in puzzle.rules.given}
    added = len(given) + len(puzzle.symbols) - len(repaired.symbols)
    if options.json:
        print(to_json(result_record(result) | {"given": given, "added": added}))
    elif result.status != "unique":
        print(verdict_text(result, 0) if result.status == "none" else "Timed out.")
    elif not added:
        print(f"{repaired}\n\nThis already has exactly one solution.")
    else:
        digits = f": {', '.join(f'{letter}={digit}' for letter, digit in given.items())}" if given else ""
        print(
            f"{repaired}\n\nOne solution is left with {added} more given {'digit' if added == 1 else 'digits'}{digits}"
        )
        print(result.solutions[0])
    if result.status == "unique" and not options.json:
        sys.stdout.writelines(f"{line}\n" for line in answers_text(result))
    return EXITS[result.status]
