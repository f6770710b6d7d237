"""The fewest given digits that leave a puzzle one solution."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations, islice
from operator import itemgetter
from typing import Unpack

from ..api import parse
from ..model.deadlines import Deadline, Timeout, sorted_within
from ..model.errors import PuzzleError
from ..model.expressions import as_typed, write
from ..model.puzzle import Puzzle
from ..model.rules import RuleOptions
from ..reader.puzzles import read_expression
from ..render.drawing import fill, typed_marks
from ..solver.contest import Contest
from ..solver.watch import Watch
from .selection import is_unique

MOST_SOLUTIONS = 500_000
MOST_DIGITS = 50_000_000  # in all the solutions, which are kept at a byte a digit
COUNTED_AT_ONCE = 50_000  # solutions, between looks at the deadline


def repair(puzzle: str | Puzzle, *, timeout: Timeout = None, **rules: Unpack[RuleOptions]) -> Puzzle | None:
    """The puzzle with as few more digits given as leave one solution, or None if it has no solution.

    Letters join the rule `given`, and blanks are printed. Raises TimeoutError after `timeout` seconds.
    """
    deadline = Deadline.of(timeout)
    parsed = parse(puzzle, **rules)
    most = min(MOST_SOLUTIONS, MOST_DIGITS // max(len(parsed.symbols), 1))
    found = sorted_within(deadline.over(islice(Contest(parsed, Watch(deadline)).candidates(), most + 1)), deadline)
    if len(found) > most:
        raise PuzzleError(f"the puzzle has more than {most:,} solutions; give some digits first")
    if len(found) < 2:
        return parsed if found else None
    varying = _varying_unknowns(found, deadline)
    for size in range(1, len(varying) + 1):
        for chosen in combinations(varying, size):
            for digits in _told_apart(found, chosen, deadline):
                given = {unknown: digits[unknown] for unknown in chosen}
                is_printable = all(digit < 10 or unknown in parsed.letters for unknown, digit in given.items())
                if is_printable and (repaired := _with_digits(parsed, given, deadline)):
                    return repaired
    raise PuzzleError("no digits that can be given or printed leave this puzzle one solution")


def _varying_unknowns(solutions: list[bytes], deadline: Deadline) -> list[int]:
    """Returns the unknowns on which the solutions differ. As one integer, a solution is compared all at once."""
    first, differences = int.from_bytes(solutions[0]), 0
    for digits in deadline.over(solutions):
        differences |= int.from_bytes(digits) ^ first
    return [unknown for unknown, differs in enumerate(differences.to_bytes(len(solutions[0]))) if differs]


def _told_apart(solutions: list[bytes], unknowns: tuple[int, ...], deadline: Deadline) -> Iterator[bytes]:
    """Yields each solution whose digits for those unknowns no other solution has."""
    project = itemgetter(*unknowns)
    times: Counter[object] = Counter()
    for start in deadline.over(range(0, len(solutions), COUNTED_AT_ONCE)):
        times.update(map(project, solutions[start : start + COUNTED_AT_ONCE]))
    if 1 in times.values():
        yield from (digits for digits in deadline.over(solutions) if times[project(digits)] == 1)


def _with_digits(puzzle: Puzzle, digits: dict[int, int], deadline: Deadline) -> Puzzle | None:
    options = puzzle.rules.changed()
    if letters := {puzzle.symbols[unknown]: digit for unknown, digit in digits.items() if unknown in puzzle.letters}:
        options["given"] = options.get("given", {}) | letters
    printed = [None if unknown in puzzle.letters else digits.get(unknown) for unknown in range(len(puzzle.symbols))]
    lines = fill(typed_marks(puzzle), printed, bool(puzzle.layout and puzzle.layout.wide))
    repaired = parse(
        ("\n" if puzzle.layout else "; ").join("".join(text for text, _ in line) for line in lines), **options
    )
    if puzzle.question is not None:  # the unknowns are numbered anew
        repaired = repaired._replace(question=read_expression(write(puzzle.question, as_typed), repaired))
    # A printed digit can change how a layout is read, or what `exclusive` rules out.
    return repaired if is_unique(repaired, deadline) else None
