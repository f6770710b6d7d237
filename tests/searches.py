"""Runs each search on its own."""

import cryptarith
from cryptarith.solver import long_products
from cryptarith.solver.constraints import Constraints, by_place, factors_first
from cryptarith.solver.contest import Contest
from cryptarith.solver.entrants import by_lattice, by_weight
from cryptarith.solver.refutations import by_counting
from cryptarith.solver.watch import Watch


def outcomes(puzzle, only_linear=False):
    """The solutions that each search finds, when it is stopped and resumed often."""
    contest = Contest(puzzle, Watch())
    problem = contest.problem
    if by_counting(problem):
        yield set()
        return
    constraints = Constraints(problem)
    searches = [by_weight(problem), by_lattice(problem), constraints.search([])]
    if not only_linear:
        searches += [constraints.search(by_place(problem, top)) for top in (False, True)]
        searches += [constraints.search(factors_first(problem), thorough=False)]
        if longhand := long_products.written_out(problem):
            searches += [Constraints(longhand[0]).search(longhand[1], thorough=False)]
    for search in filter(None, searches):
        found = []
        while not search.done:
            found += search.advance(300, 3)
            if search.doubtful and not contest.is_solution(found[-1]):
                found.pop()
            assert -1e-9 <= search.progress() <= 1 + 1e-9
        assert len(found) == len(set(found))
        yield {tuple(cryptarith.Solution(puzzle, digits).numbers) for digits in found}
