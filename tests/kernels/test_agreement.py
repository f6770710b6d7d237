"""Each search on its own, against brute force and against the others."""

import random

import pytest
from oracle import COMPARISONS, OPERATORS, brute_force, planted_sum, puzzle_text, random_puzzle

import cryptarith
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
    for search in filter(None, searches):
        found = []
        while not search.done:
            found += search.advance(300, 3)
            if search.doubtful and not contest.is_solution(found[-1]):
                found.pop()
            assert -1e-9 <= search.progress() <= 1 + 1e-9
        assert len(found) == len(set(found))
        yield {tuple(cryptarith.Solution(puzzle, digits).numbers) for digits in found}


KINDS = {
    "sums": (["+", "+", "-"], "=", 1),
    "systems": (["+", "-", "negative"], ["=", "=", "<", "!="], 3),
    "products": (["*", "*", "+"], "=", 2),
    "anything": ([*OPERATORS, "^", "√", "negative"], [*COMPARISONS, "=", "="], 2),
}


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("kind", KINDS)
def test_every_search_agrees_with_brute_force(kind, seed):
    rng = random.Random(f"{kind} {seed}")
    solvable = 0
    for _ in range(60):
        conditions, rules = random_puzzle(rng, *KINDS[kind])
        expected = brute_force(conditions, **rules)
        puzzle = cryptarith.parse(puzzle_text(conditions), **rules)
        for found in outcomes(puzzle):
            assert found == expected, puzzle
        assert cryptarith.count(puzzle) == len(expected), puzzle
        assert cryptarith.count(puzzle.reading, **rules) == len(expected), puzzle
        solvable += bool(expected)
    assert solvable


@pytest.mark.parametrize(
    ("base", "places", "addends", "letters"),
    [
        (8, 7, 2, 8),
        (9, 30, 3, 9),
        (11, 11, 2, 11),
        pytest.param(12, 6, 5, 12, marks=pytest.mark.compiled),
        pytest.param(14, 12, 3, 14, marks=pytest.mark.compiled),
        pytest.param(20, 20, 2, 20, marks=pytest.mark.compiled),
        pytest.param(30, 6, 2, 4, marks=pytest.mark.compiled),
        pytest.param(26, 70, 2, 26, marks=pytest.mark.compiled),
    ],
)
def test_the_searches_agree_on_larger_sums(base, places, addends, letters):
    rng = random.Random(base)
    for _ in range(3):
        text = planted_sum(rng, base, places, addends, letters)
        puzzle = cryptarith.parse(text, base=base, leading_zeros=True, case_sensitive=True)
        first, *others = outcomes(puzzle, only_linear=True)
        assert first
        assert others
        assert all(found == first for found in others), text
