"""Runs each search on its own."""

import cryptarith
from cryptarith.solver.lowering.passes import lower
from cryptarith.solver.portfolio import Portfolio
from cryptarith.solver.ranges import with_range_for_dividend, with_range_for_result
from cryptarith.solver.refutations import by_pigeonhole
from cryptarith.solver.searches.cases import CaseSplit
from cryptarith.solver.searches.completion import Completion
from cryptarith.solver.searches.filtering import Filtering
from cryptarith.solver.searches.halves import halves_search
from cryptarith.solver.searches.lattice import lattice_search
from cryptarith.solver.searches.linear import linear_search
from cryptarith.solver.searches.orders import by_place, factors_first, letters_first
from cryptarith.solver.searches.products import product_search
from cryptarith.solver.searches.propagation import Propagation
from cryptarith.solver.searches.tally import tally_of
from cryptarith.solver.searches.team import Team
from cryptarith.solver.watch import Watch


def searches_of(problem, only_linear=False):
    """Returns each search that takes the problem, by name."""
    propagation = Propagation(problem)
    subsearches = {
        "linear": linear_search(problem),
        "lattice": lattice_search(problem),
        "products from the units": product_search(problem),
        "products from the top": product_search(problem, from_top=True),
        "halves": problem.nonlinear and problem.has_only(formulas=1) and problem.domains and halves_search(problem),
    }
    searches = {
        name: part.search if part.covers_problem else Completion(part, propagation)
        for name, part in subsearches.items()
        if part
    }
    searches["propagation"] = propagation.search()
    if not only_linear:
        searches["propagation from the units"] = propagation.search(by_place(problem, from_top=False))
        searches["propagation from the top"] = propagation.search(by_place(problem, from_top=True))
        searches["propagation by factors"] = propagation.search(factors_first(problem), thorough=False)
        searches["propagation by letters"] = propagation.search(letters_first(problem))
    if problem.needs_filter:
        searches = {name: Filtering(search, problem) for name, search in searches.items()}
    if problem.opaque:
        searches["cases"] = CaseSplit(problem)
    return searches


def outcomes(puzzle, only_linear=False, takers=None):
    """Yields the solutions that each search finds, when it is stopped and resumed often. `takers` gets their names."""
    portfolio = Portfolio(puzzle, Watch())
    if by_pigeonhole(portfolio.problem):
        yield set()
        return
    for name, search in searches_of(portfolio.problem, only_linear).items():
        if takers is not None:
            takers[name] += 1
        yield _listed([search], portfolio)


def shared_outcomes(puzzle, only_linear=False, shares=3):
    """Yields the solutions that each search finds when it is divided, and checks that it counts as many."""
    portfolio = Portfolio(puzzle, Watch())
    if by_pigeonhole(portfolio.problem):
        return
    models, *copies = (searches_of(portfolio.problem, only_linear) for _ in range(1 + 2 * shares))
    for name, model in models.items():
        model.advance(60, 1)
        members = [copy[name] for copy in copies]
        if all(member.take_share(number % shares, shares, model) for number, member in enumerate(members)):
            found, team = _listed(members[:shares], portfolio), Team(members[shares:], portfolio.is_solution)
            while not team.done:
                team.advance(0, 0)
            assert team.found == len(found)
            yield found


def _listed(searches, portfolio):
    found = []
    for search in searches:
        while not search.done:
            found += search.advance(300, 3)
            if search.doubtful and not portfolio.is_solution(found[-1]):
                found.pop()
            assert -1e-9 <= search.progress() <= 1 + 1e-9
    assert len(found) == len(set(found))
    return {tuple(cryptarith.Solution(portfolio.problem.puzzle, digits).numbers) for digits in found}


def counts_by_runs(puzzle):
    """Yields the count of each search that takes runs at once, for the puzzle and for each restatement with a range."""
    problem = lower(puzzle)
    if by_pigeonhole(problem):
        return
    for each in filter(None, [puzzle, with_range_for_dividend(problem), with_range_for_result(problem)]):
        portfolio = Portfolio(each, Watch())
        if not (by_pigeonhole(portfolio.problem) or portfolio.problem.needs_filter):
            search = Propagation(portfolio.problem).search(letters_first(portfolio.problem))
            confirmed = 0
            while not search.done:
                confirmed += sum(map(portfolio.is_solution, search.advance(300, 0)))
            yield search.found + confirmed
        yield portfolio.count()


def tallied(puzzle):
    """Returns the tally's count, or None if it declines the puzzle."""
    problem = lower(puzzle)
    tally = None if by_pigeonhole(problem) else tally_of(problem)
    while tally and not tally.done:
        tally.advance(300, 0)
    return tally and tally.found
