"""The fewest given digits that leave a puzzle one solution."""

from collections import Counter
from itertools import combinations, islice
from operator import itemgetter
from typing import Unpack

from ..api import parse
from ..model.errors import PuzzleError
from ..model.puzzle import Puzzle
from ..model.rules import RuleOptions
from ..render.drawing import fill, typed_marks
from ..solver.contest import Contest
from ..solver.watch import Watch
from .selection import is_unique

MOST_SOLUTIONS = 500_000


def repair(puzzle: str | Puzzle, *, timeout: float | None = None, **rules: Unpack[RuleOptions]) -> Puzzle | None:
    """The puzzle with as few more digits given as leave one solution, or None if it has no solution.

    Letters join the rule `given`, and blanks are printed. Raises TimeoutError after `timeout` seconds.
    """
    parsed, watch = parse(puzzle, **rules), Watch(timeout)
    found = sorted(islice(Contest(parsed, watch).candidates(), MOST_SOLUTIONS + 1))
    if len(found) > MOST_SOLUTIONS:
        raise PuzzleError(f"the puzzle has more than {MOST_SOLUTIONS:,} solutions; give some digits first")
    if len(found) < 2:
        return parsed if found else None
    varying = [unknown for unknown in range(len(parsed.symbols)) if any(d[unknown] != found[0][unknown] for d in found)]
    # A digit above 9 cannot be printed in a word.
    blanks = set(varying) - set(parsed.letters)
    for size in range(1, len(varying) + 1):
        for chosen in combinations(varying, size):
            watch.check()
            project = itemgetter(*chosen)
            times = Counter(map(project, found))
            for digits in found if 1 in times.values() else ():
                if times[project(digits)] == 1 and all(digits[blank] < 10 for blank in blanks.intersection(chosen)):
                    watch.check()
                    if repaired := _with_digits(parsed, {unknown: digits[unknown] for unknown in chosen}):
                        return repaired
    raise PuzzleError("no digits that can be given or printed leave this puzzle one solution")


def _with_digits(puzzle: Puzzle, digits: dict[int, int]) -> Puzzle | None:
    options = puzzle.rules.changed()
    if letters := {puzzle.symbols[unknown]: digit for unknown, digit in digits.items() if unknown in puzzle.letters}:
        options["given"] = options.get("given", {}) | letters
    printed = [None if unknown in puzzle.letters else digits.get(unknown) for unknown in range(len(puzzle.symbols))]
    lines = fill(typed_marks(puzzle), printed, bool(puzzle.layout and puzzle.layout.wide))
    repaired = parse(
        ("\n" if puzzle.layout else "; ").join("".join(text for text, _ in line) for line in lines), **options
    )
    # A printed digit can change how a layout is read, or what `exclusive` rules out.
    return repaired if is_unique(repaired) else None
