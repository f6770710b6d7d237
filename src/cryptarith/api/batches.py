"""Solving many puzzles, in order and in constant memory."""

import io
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing
from functools import partial
from time import monotonic
from typing import Any, NamedTuple, TypeVar

from ..errors import PuzzleError, failure_text
from ..model.results import Record
from ..options.declaring import options_of
from ..options.requests import Jobs
from ..options.rules import make_rules
from ..reader.files import is_blank
from ..render.json_lines import ResultWriter
from .requests import Entry, passed_through, record_of, request_of
from .solving import SOLVE_OPTIONS, solve, wants_several

Outcome = TypeVar("Outcome")
Write = Callable[[str], object]

LONGEST_BUFFER = 50_000  # characters of one result, in a worker


class _Numbered(NamedTuple):
    number: int  # from 1
    entry: Entry | PuzzleError  # an error stands for a line that could not be read


class _Written(NamedTuple):
    status: str
    output: str


class _TooLong(NamedTuple):
    """An entry with more solutions than a worker should hold. The parent solves it again, and writes as it goes."""

    numbered: _Numbered
    seconds: float  # that the worker spent on it


def batch(entries: Iterable[Entry], *, jobs: Jobs = 1, **options: Any) -> Iterator[Record]:
    """Yields the JSON result of each entry, which is a puzzle, a line of JSON or a dict of the same keys.

    The options are those of `solve`, and hold for each entry that does not say otherwise. A bad entry gives a result
    with the status `error`, and the run goes on.
    """
    return _mapped(partial(_result, _checked(jobs, options)), _numbered(entries), jobs)


def write_batch(entries: Iterable[Entry | PuzzleError], write: Write, jobs: int = 1, **options: Any) -> Generator[str]:
    """Does as `batch`, but writes each result as a line of JSON while it is found, and then yields its status."""
    options = _checked(jobs, options)
    if jobs == 1:
        yield from (_write_result(options, numbered, write) for numbered in _numbered(entries))
        return
    with closing(_mapped(partial(_buffered, options), _numbered(entries), jobs)) as outcomes:
        for outcome in outcomes:
            if isinstance(outcome, _TooLong):
                yield _write_result(options, outcome.numbered, write, outcome.seconds)
            else:
                write(outcome.output)
                yield outcome.status


def _checked(jobs: int, options: dict[str, Any]) -> dict[str, Any]:
    """Returns the options, or raises if one is bad, which should be one error and not one for each entry."""
    options_of(batch)["jobs"].check(jobs)
    make_rules({name: value for name, value in options.items() if name not in SOLVE_OPTIONS})
    for name in options.keys() & SOLVE_OPTIONS.keys():
        if options[name] is not None:
            SOLVE_OPTIONS[name].check(options[name])
    return options


def _numbered(entries: Iterable[Entry | PuzzleError]) -> Iterator[_Numbered]:
    for number, entry in enumerate(entries.split("\n") if isinstance(entries, str) else entries, 1):
        if not (isinstance(entry, str) and is_blank(entry)):
            yield _Numbered(number, entry)


def _mapped(function: Callable[[_Numbered], Outcome], entries: Iterator[_Numbered], jobs: int) -> Generator[Outcome]:
    if jobs == 1:
        return (function(numbered) for numbered in entries)
    from ..running.streams import ordered_map  # slow to import

    return ordered_map(function, entries, jobs)


def _result(
    defaults: dict[str, Any], numbered: _Numbered, writer: ResultWriter | None = None, spent: float = 0
) -> Record:
    """Returns the JSON result. A writer gets its head and its solutions. So much of its time is `spent` already."""
    head: Record = {"id": numbered.number}
    try:
        if isinstance(numbered.entry, PuzzleError):
            raise numbered.entry
        record = record_of(numbered.entry)
        head |= passed_through(record)
        puzzle, options = request_of(record, defaults)
        if spent and isinstance(options.get("timeout"), int | float):
            options["timeout"] = max(options["timeout"] - spent, 0)
        if writer and wants_several(options):
            writer.head = head
            options["each"] = writer.add
        return head | solve(puzzle, **options).to_dict()
    except PuzzleError as error:
        return head | error.to_dict()
    except (OSError, BufferError):  # the output has failed, and not this entry
        raise
    except Exception as error:
        return head | PuzzleError(failure_text(error)).to_dict()


def _write_result(defaults: dict[str, Any], numbered: _Numbered, write: Write, spent: float = 0) -> str:
    """Writes the result, and returns its status."""
    writer = ResultWriter(write)
    record = _result(defaults, numbered, writer, spent)
    writer.finish(record)
    return str(record["status"])


def _buffered(defaults: dict[str, Any], numbered: _Numbered) -> _Written | _TooLong:
    began, output = monotonic(), io.StringIO()

    def write(text: str) -> None:
        if output.tell() > LONGEST_BUFFER and not text.endswith("\n"):
            raise BufferError
        output.write(text)

    try:
        return _Written(_write_result(defaults, numbered, write), output.getvalue())
    except BufferError:
        return _TooLong(numbered, monotonic() - began)
