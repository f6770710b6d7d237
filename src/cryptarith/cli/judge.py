"""Answer in the format of a programming contest, from standard input to standard output.

  abc198d  AtCoder ABC198 D: three lower-case words, a decimal sum of positive numbers
  noip     NOIP 2004: N, then three words of N capitals, a sum in base N

example:
  printf 'send\\nmore\\nmoney\\n' | cryptarith judge abc198d
"""

import argparse

from ..api import solutions, solve
from ..reader.contests import read_abc198d, read_noip
from ..render.contests import abc198d_output, noip_output
from ..render.records import result_record, to_json
from .files import add_encoding, read_text
from .messages import say
from .options import EXITS, Exit, add_json, add_timeout


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("contest", choices=("abc198d", "noip"))
    add_encoding(parser)
    add_timeout(parser)
    add_json(parser, "print the JSON result of `solve` in place of the contest's format")


def run(options: argparse.Namespace) -> int:
    text = read_text(None, options.encoding)
    size, puzzle = read_noip(text) if options.contest == "noip" else (0, read_abc198d(text))
    if options.json:
        result = solve(puzzle, timeout=options.timeout)
        print(to_json(result_record(result)))
        return Exit.DONE if result.status == "none" and not size else EXITS[result.status]
    try:
        solution = next(solutions(puzzle, timeout=options.timeout), None)
    except TimeoutError:
        say("timed out")
        return Exit.TIMED_OUT
    if not size:
        print(abc198d_output(solution))
    elif solution:
        print(noip_output(solution, size))
    else:
        say("this sum has no solution")
        return Exit.NO_SOLUTION
    return Exit.DONE
