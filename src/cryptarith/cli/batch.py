"""Solve a file of puzzles, printing one JSON result a line, in the same order.

A line is a puzzle, or a JSON object with "puzzle" and optionally "id", "meta", "find", "fill", "maximize",
"minimize" and any rule, which overrides the flags.

examples:
  cryptarith batch puzzles.txt --count
  echo '{"id": "a", "puzzle": "TO + GO = OUT", "base": 8}' | cryptarith batch
"""

import argparse
import io
import sys
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from functools import partial
from time import monotonic
from typing import Any, NamedTuple

from ..api import solve
from ..model.errors import PuzzleError
from ..model.rules import make_rules
from ..reader.batches import is_blank, read_line
from ..reader.source import LONGEST_TEXT
from ..render.records import ResultWriter, error_record, result_record
from . import options as shared
from .files import add_encoding, open_text, undecodable
from .messages import OUT_OF_MEMORY

Line = tuple[int, str]  # its number and text
Write = Callable[[str], object]

LONGEST_LINE = 10 * LONGEST_TEXT  # JSON may spell a character with six
LONGEST_BUFFER = 50_000  # characters of one result, in a worker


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
    answer = partial(_answer, settings, options.encoding)
    lines = _lines(options.file, options.encoding)
    statuses = set()
    with closing(_streamed(answer, lines) if options.jobs == 1 else _pooled(answer, lines, options.jobs)) as answers:
        for status in answers:
            statuses.add(status)
            sys.stdout.flush()  # the reader may wait for this result before it sends the next puzzle
    return next((shared.EXITS[status] for status in ("error", "timeout") if status in statuses), shared.Exit.DONE)


def _answer(settings: dict[str, Any], encoding: str, numbered: Line, write: Write, spent: float = 0) -> str:
    """Writes the result of a line, and returns its status. `spent` is how much of its time is used up already."""
    number, line = numbered
    writer = ResultWriter(write, {"id": number}, streams=settings["limit"] != 1)
    timeout = settings["timeout"] and max(settings["timeout"] - spent, 0)
    try:
        if len(line) > LONGEST_LINE:
            raise PuzzleError(f"the line is longer than the limit of {LONGEST_LINE:,} characters")
        if "\ufffd" in line or "\0" in line:
            raise PuzzleError(f"the line {undecodable(encoding)}")
        request: dict[str, Any] = settings | read_line(line, writer.head) | {"timeout": timeout}
        record = result_record(solve(**request, each=writer.add))
    except PuzzleError as error:
        record = error_record(error)
    except MemoryError:
        record = error_record(PuzzleError(OUT_OF_MEMORY))
    writer.finish(record)
    return str(record["status"])


def _streamed(answer: Callable[..., str], lines: Iterator[Line]) -> Generator[str]:
    return (answer(line, sys.stdout.write) for line in lines)


def _pooled(answer: Callable[..., str], lines: Iterator[Line], jobs: int) -> Generator[str]:
    from ..running.streams import ordered_map  # slow to import

    with closing(ordered_map(partial(_buffered, answer), lines, jobs)) as outcomes:
        for outcome in outcomes:
            if isinstance(outcome, _TooLong):
                yield answer(outcome.line, sys.stdout.write, outcome.seconds)
            else:
                sys.stdout.write(outcome.output)
                yield outcome.status


class _Answer(NamedTuple):
    status: str
    output: str


class _TooLong(NamedTuple):
    """A line with more solutions than a worker should hold. The parent solves it again, and writes as it goes."""

    line: Line
    seconds: float  # that the worker spent on it


def _buffered(answer: Callable[..., str], line: Line) -> _Answer | _TooLong:
    began, output = monotonic(), io.StringIO()

    def write(text: str) -> None:
        if output.tell() > LONGEST_BUFFER and not text.endswith("\n"):
            raise BufferError
        output.write(text)

    try:
        return _Answer(answer(line, write), output.getvalue())
    except BufferError:
        return _TooLong(line, monotonic() - began)


def _lines(path: str | None, encoding: str) -> Iterator[Line]:
    """The thread that reads the file owns it: closing it from another would wait for input that may never come."""
    with open_text(path, encoding, errors="replace") as file:  # an undecodable line is just one more bad line
        for number, line in enumerate(iter(partial(file.readline, LONGEST_LINE + 1), ""), 1):
            rest = line
            while len(rest) > LONGEST_LINE and not rest.endswith("\n"):
                rest = file.readline(LONGEST_LINE + 1)
            if not is_blank(line):
                yield number, line
