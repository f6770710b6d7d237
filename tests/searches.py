"""Runs each search on its own."""

import cryptarith
from cryptarith.solver.completion import completed
from cryptarith.solver.constraints import Constraints, by_place, factors_first
from cryptarith.solver.contest import Contest
from cryptarith.solver.problem import Problem
from cryptarith.solver.refutations import by_counting
from cryptarith.solver.specialists import by_column, by_lattice, by_weight
from cryptarith.solver.tally import by_tally
from cryptarith.solver.watch import Watch


def outcomes(puzzle, only_linear=False):
    """The solutions that each search finds, when it is stopped and resumed often."""
    contest = Contest(puzzle, Watch())
    problem = contest.problem
    if by_counting(problem):
        yield set()
        return
    constraints = Constraints(problem)
    parts = filter(
        None, [by_weight(problem), by_lattice(problem), by_column(problem), by_column(problem, from_top=True)]
    )
    searches = [completed(part, constraints) for part in parts] + [constraints.search([])]
    if not only_linear:
        searches += [constraints.search(by_place(problem, top)) for top in (False, True)]
        searches += [constraints.search(factors_first(problem), thorough=False)]
    for search in searches:
        found = []
        while not search.done:
            found += search.advance(300, 3)
            if search.doubtful and not contest.is_solution(found[-1]):
                found.pop()
            assert -1e-9 <= search.progress() <= 1 + 1e-9
        assert len(found) == len(set(found))
        yield {tuple(cryptarith.Solution(puzzle, digits).numbers) for digits in found}


def tallied(puzzle):
    """The tally's count, if it takes the puzzle."""
    problem = Problem(puzzle)
    tally = None if by_counting(problem) else by_tally(problem)
    while tally and not tally.done:
        tally.advance(300, 0)
    return tally and tally.found
