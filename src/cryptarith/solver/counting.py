"""Counts without visiting the unknowns that no condition depends on, such as letters that cancel."""

from math import perm, prod

from ..model.domains import digits_in_mask
from ..model.puzzle import Puzzle
from .contest import Contest
from .linear import weights_of
from .problem import Problem
from .watch import Watch


def count_solutions(puzzle: Puzzle, watch: Watch) -> int:
    contest = Contest(puzzle, watch)
    return contest.count(lambda: _count_around(contest.problem, watch))


def _idle_unknowns(problem: Problem) -> list[int]:
    """Of letters that must differ, only those that may take any digit, or any but 0."""
    rules = problem.puzzle.rules
    if problem.rows or problem.formulas or rules.exclusive or rules.blank_digits or rules.classes:
        return []
    busy = {unknown for terms in problem.equations for unknown, w in weights_of(terms, problem.base)[0].items() if w}
    pool, rivals = problem.pool(problem.rivals), problem.rivals
    return [
        unknown
        for unknown, domain in enumerate(problem.domains)
        if unknown not in busy and domain.bit_count() > 1 and (unknown not in rivals or domain | 1 == pool | 1)
    ]


def _count_around(problem: Problem, watch: Watch) -> int | None:
    """Counts the rest, with the idle unknowns made into blanks of one digit, and multiplies."""
    if not (idle := _idle_unknowns(problem)):
        return None
    puzzle, domains, pool = problem.puzzle, problem.domains, problem.pool(problem.rivals)
    letters = [unknown for unknown in idle if unknown in problem.rivals]
    factor = prod(domains[unknown].bit_count() for unknown in idle if unknown not in letters)
    rest = puzzle._replace(
        letters=tuple(letter for letter in puzzle.letters if letter not in idle),
        entered=puzzle.entered + tuple((unknown, domains[unknown].bit_length() - 1) for unknown in idle),
    )
    every, left = Contest(rest, watch).count(), pool.bit_count() - len(rest.letters)
    nonzero = sum(not domains[letter] & 1 for letter in letters) if pool & 1 else 0
    if not nonzero:
        return factor * every * (perm(left, len(letters)) if letters else 1)
    # Where the other letters leave 0 free, it is of no use to those that lead a word.
    without_zero = rest._replace(rules=rest.rules._replace(digits=tuple(digits_in_mask(pool & ~1))))
    zero_free = Contest(without_zero, watch).count()
    ways_if_free = perm(left - 1, nonzero) * perm(left - nonzero, len(letters) - nonzero)
    return factor * ((every - zero_free) * perm(left, len(letters)) + zero_free * ways_if_free)
