"""Results as the plain data that JSON holds."""

from collections.abc import Callable
from functools import cache
from typing import Any

from ..model.errors import PuzzleError
from ..model.puzzle import Puzzle
from ..model.results import Result, Solution

Record = dict[str, Any]


def to_json(record: Record) -> str:
    return _encoder()(record)


@cache
def _encoder() -> Callable[[Record], str]:
    import json  # text output starts faster without it

    return json.JSONEncoder(ensure_ascii=False).encode


def solution_record(solution: Solution) -> Record:
    return {"letters": solution.letters, "numbers": solution.numbers, "text": solution.text}


def puzzle_record(puzzle: Puzzle) -> Record:
    """As `batch` reads it."""
    return {"puzzle": puzzle.reading, **puzzle.rules.changed()}


def result_record(result: Result) -> Record:
    record: Record = {"status": result.status, "count": result.count, "reading": result.reading}
    if rules := result.puzzle.rules.changed():
        record["rules"] = rules
    if result.puzzle.notes:
        record["notes"] = result.puzzle.notes
    for name in ("reason", "answers", "filled", "optimum"):
        if (value := getattr(result, name)) is not None:
            record[name] = value
    record["solutions"] = [solution_record(solution) for solution in result.solutions]
    return record


def error_record(error: PuzzleError) -> Record:
    record: Record = {"status": "error", "count": None, "reason": error.message, "solutions": []}
    return record if error.line is None else record | {"line": error.line, "column": error.column}


class ResultWriter:
    """Writes a result as one line of JSON. A list of solutions `streams`, and so it comes before the verdict."""

    def __init__(self, write: Callable[[str], object], head: Record, streams: bool) -> None:
        self.write = write
        self.head = head  # the fields that come first
        self.streams = streams
        self.has_begun = False

    def add(self, solution: Solution) -> None:
        if not self.streams:
            return
        opening = ", " if self.has_begun else to_json(self.head | {"solutions": []}).removesuffix("]}")
        self.write(opening + to_json(solution_record(solution)))
        self.has_begun = True

    def finish(self, record: Record) -> None:
        """Writes the rest of a result or an error, and ends the line."""
        if self.has_begun:
            rest = {name: value for name, value in record.items() if name != "solutions"}
            self.write(f"], {to_json(rest).removeprefix('{')}\n")
        else:
            self.write(f"{to_json(self.head | record)}\n")
