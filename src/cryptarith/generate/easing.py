"""Giving digits away: the fewest that leave a puzzle one solution, and perhaps a grade."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, islice
from operator import itemgetter
from typing import NamedTuple

from ..deadlines import Deadline, sorted_within
from ..model.building import rebuilt
from ..model.domains import stated_digits
from ..model.numerals import PRINTABLE
from ..model.puzzle import Puzzle
from ..proofs.moves import GRADES, Grade
from ..solver.solving import candidates_of, is_unique
from ..solver.watch import Watch
from .first_steps import any_choice, may_suit_a_beginner
from .selection import grades_above

COUNTED_AT_ONCE = 50_000  # solutions, between looks at the deadline

Digits = dict[int, int]  # of some unknowns


class Graded(NamedTuple):
    puzzle: Puzzle
    digits: Digits  # that were given away
    excess: int  # above 0 if it is harder than was wanted, and below if it is easier


class _Way(NamedTuple):
    """Digits to give away that leave one solution."""

    eased: Puzzle  # with those digits
    digits: Digits
    solution: bytes


def solutions_up_to(puzzle: Puzzle, most: int, deadline: Deadline) -> list[bytes] | None:
    """Returns all solutions in order, or None if there are more."""
    found = list(deadline.over(islice(candidates_of(puzzle, Watch(deadline)), most + 1)))
    return sorted_within(found, deadline) if len(found) <= most else None


def varying_unknowns(solutions: list[bytes], deadline: Deadline) -> list[int]:
    """Returns the unknowns on which the solutions differ. As one integer, a solution is compared all at once."""
    first, differences = int.from_bytes(solutions[0]), 0
    for digits in deadline.over(solutions):
        differences |= int.from_bytes(digits) ^ first
    return [unknown for unknown, differs in enumerate(differences.to_bytes(len(solutions[0]))) if differs]


def told_apart(solutions: list[bytes], unknowns: Sequence[int], deadline: Deadline) -> Iterator[bytes]:
    """Yields each solution whose digits for those unknowns no other solution has."""
    if not unknowns:
        yield from solutions if len(solutions) == 1 else ()
        return
    project = itemgetter(*unknowns)
    times: Counter[object] = Counter()
    for start in deadline.over(range(0, len(solutions), COUNTED_AT_ONCE)):
        times.update(map(project, solutions[start : start + COUNTED_AT_ONCE]))
    if 1 in times.values():
        yield from (digits for digits in deadline.over(solutions) if times[project(digits)] == 1)


def with_digits(puzzle: Puzzle, digits: Digits) -> Puzzle | None:
    """Returns the puzzle with the digits of those unknowns given or printed, or None if one cannot be printed."""
    given = [(puzzle.symbols[unknown], digit) for unknown, digit in digits.items() if unknown in puzzle.letters]
    printed = {unknown: digit for unknown, digit in digits.items() if unknown not in puzzle.letters}
    # In rows that are not lined up, a printed 0 could be read as padding.
    lowest = 1 if puzzle.layout and not puzzle.layout.is_lined_up else 0
    if not all(lowest <= digit < PRINTABLE for digit in printed.values()):
        return None
    rules = puzzle.rules._replace(given=(*puzzle.rules.given, *given))
    return rebuilt(puzzle, rules, printed) if printed else puzzle._replace(rules=rules)


def fewest_to_one(puzzle: Puzzle, solutions: list[bytes], most_digits: int, deadline: Deadline) -> Puzzle | None:
    """Returns the puzzle with the fewest further digits that leave one solution, or None if too many are needed."""
    ways = _ways(puzzle, solutions, varying_unknowns(solutions, deadline), most_digits, deadline, any_choice)
    # A printed digit changes what `exclusive` rules out, so each is solved again.
    return next((way.eased for way in ways if is_unique(way.eased, deadline)), None)


def graded_ways(
    puzzle: Puzzle, solutions: list[bytes], most_digits: int, grade: Grade, deadline: Deadline
) -> Iterator[Graded]:
    """Yields ways to leave one solution, those with the fewest digits first, except some that cannot have the grade.

    More digits are taken never to make a puzzle harder.
    """
    too_easy: dict[bytes, list[Digits]] = {}
    unknowns = [unknown for unknown in range(len(puzzle.symbols)) if unknown not in stated_digits(puzzle)]
    is_worth_trying = may_suit_a_beginner(puzzle) if grade == GRADES[0] else any_choice
    for eased, digits, solution in _ways(puzzle, solutions, unknowns, most_digits, deadline, is_worth_trying):
        if any(fewer.keys() <= digits.keys() for fewer in too_easy.get(solution, ())):
            continue
        if puzzle.rules.exclusive and not is_unique(eased, deadline):  # A printed digit changes what it rules out.
            continue
        excess = grades_above(eased, grade, deadline)
        if excess < 0:
            too_easy.setdefault(solution, []).append(digits)
        yield Graded(eased, digits, excess)


def _ways(
    puzzle: Puzzle,
    solutions: list[bytes],
    unknowns: list[int],
    most_digits: int,
    deadline: Deadline,
    is_worth_trying: Callable[[Sequence[int]], bool],
) -> Iterator[_Way]:
    """Yields each way that gives away up to so many of the unknowns, those with the fewest first."""
    for size in range(min(most_digits, len(unknowns)) + 1):
        for chosen in filter(is_worth_trying, deadline.over(combinations(unknowns, size))):
            for solution in told_apart(solutions, chosen, deadline):
                digits = {unknown: solution[unknown] for unknown in chosen}
                if eased := with_digits(puzzle, digits):
                    yield _Way(eased, digits, solution)
