"""Solve a file of puzzles, printing one JSON result a line, in the same order.

A line is a puzzle, or a JSON object with "puzzle" and optionally "id", "meta", "find", "fill", "maximize",
"minimize" and any rule, which overrides the flags.

examples:
  cryptarith batch puzzles.txt --count
  echo '{"id": "a", "puzzle": "TO + GO = OUT", "base": 8}' | cryptarith batch
"""

import argparse
import sys
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from functools import partial
from typing import Any

from ..api import solve
from ..model.errors import PuzzleError
from ..model.rules import make_rules
from ..reader.batches import is_blank, read_line
from ..reader.source import LONGEST_TEXT
from ..render.records import Record, error_record, result_record, to_json
from . import options as shared
from .files import add_encoding, open_text, undecodable

Line = tuple[int, str]  # its number and text
Answer = tuple[str, str]  # the status, and the line to print

LONGEST_LINE = 10 * LONGEST_TEXT  # JSON may spell a character with six


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", help="without it, standard input is read")
    add_encoding(parser)
    shared.add_amount(parser)
    parser.add_argument("--jobs", type=shared.positive, default=1, metavar="N", help="processes to use (default: 1)")
    shared.add_timeout(parser, ", for each puzzle")
    shared.add_json(parser, "changes nothing: the output is always JSON")
    shared.add_rules(parser)


def run(options: argparse.Namespace) -> int:
    rules = shared.rules_of(options)
    make_rules(rules)  # a bad flag is one error, and not one a line
    settings = rules | {"limit": options.limit, "count": options.count, "timeout": options.timeout}
    statuses = set()
    lines = _lines(options.file, options.encoding)
    with closing(_answers(partial(answer, settings, options.encoding), lines, options.jobs)) as answers:
        for status, output in answers:
            statuses.add(status)
            sys.stdout.write(output)
            sys.stdout.flush()  # the reader may wait for this result before it sends the next puzzle
    return next((shared.EXITS[status] for status in ("error", "timeout") if status in statuses), shared.Exit.DONE)


def answer(settings: dict[str, Any], encoding: str, numbered: Line) -> Answer:
    number, line = numbered
    record: Record = {"id": number}
    try:
        if len(line) > LONGEST_LINE:
            raise PuzzleError(f"the line is longer than the limit of {LONGEST_LINE:,} characters")
        if "\ufffd" in line or "\0" in line:
            raise PuzzleError(f"the line {undecodable(encoding)}")
        request = read_line(line, record)
        record |= result_record(solve(**settings | request))
    except PuzzleError as error:
        record |= error_record(error)
    return record["status"], to_json(record) + "\n"


def _answers(function: Callable[[Line], Answer], lines: Iterator[Line], jobs: int) -> Generator[Answer]:
    if jobs == 1:
        return (function(line) for line in lines)
    from .workers import ordered_map  # slow to import

    return ordered_map(function, lines, jobs)


def _lines(path: str | None, encoding: str) -> Iterator[Line]:
    """The thread that reads the file owns it: closing it from another would wait for input that may never come."""
    with open_text(path, encoding, errors="replace") as file:  # an undecodable line is just one more bad line
        for number, line in enumerate(iter(partial(file.readline, LONGEST_LINE + 1), ""), 1):
            rest = line
            while len(rest) > LONGEST_LINE and not rest.endswith("\n"):
                rest = file.readline(LONGEST_LINE + 1)
            if not is_blank(line):
                yield number, line
