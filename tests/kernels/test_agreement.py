"""Each search on its own, against brute force and against the others."""

import random
from collections import Counter

import pytest
from oracle import KINDS, SPECIAL_FORMS, brute_force, planted_sum, puzzle_text, random_puzzle, special_puzzle
from searches import counts_by_runs, outcomes, shared_outcomes, tallied

import cryptarith
from cryptarith.solver.lowering.passes import lower
from cryptarith.solver.portfolio import Portfolio
from cryptarith.solver.searches import MILLISECOND, network
from cryptarith.solver.searches.lattice import lattice_search
from cryptarith.solver.watch import Watch

# The searches that must take some puzzles of a kind, since one that declines them all would agree with anything.
TAKERS = {
    "sums": {"linear", "lattice", "tally"},
    "inequalities": {"tally"},
    "quadratics": {"products from the units", "products from the top"},
}


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("kind", KINDS)
def test_every_search_agrees_with_brute_force(kind, seed):
    rng = random.Random(f"{kind} {seed}")
    solvable, takers = 0, Counter()
    for _ in range(60):
        conditions, rules = random_puzzle(rng, *KINDS[kind])
        expected = brute_force(conditions, **rules)
        puzzle = cryptarith.parse(puzzle_text(conditions), **rules)
        for found in outcomes(puzzle, takers=takers):
            assert found == expected, puzzle
        for found in shared_outcomes(puzzle) if seed == 0 else ():
            assert found == expected, puzzle
        if (total := tallied(puzzle)) is not None:
            assert total == len(expected), puzzle
            takers["tally"] += 1
        assert cryptarith.count(puzzle) == len(expected), puzzle
        assert cryptarith.count(puzzle.reading, **rules) == len(expected), puzzle
        solvable += bool(expected)
    assert solvable
    assert takers.keys() >= TAKERS.get(kind, set())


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
        first, *others = *outcomes(puzzle, only_linear=True), *shared_outcomes(puzzle, only_linear=True, shares=2)
        assert first
        assert others
        assert all(found == first for found in others), text


@pytest.mark.compiled
@pytest.mark.parametrize("addends", [5, 50, 500])
def test_the_lattice_finds_the_one_solution_of_many_addends(addends):
    rng = random.Random(addends)
    for _ in range(4):
        text = planted_sum(rng, 36, 40, addends, 36)
        portfolio = Portfolio(cryptarith.parse(text, base=36, leading_zeros=True, case_sensitive=True), Watch())
        lattice = lattice_search(portfolio.problem).search
        (digits,) = lattice.advance(1000 * MILLISECOND, 2)
        assert lattice.done
        assert portfolio.is_solution(digits)


@pytest.mark.parametrize(("base", "addends"), [(5, 2), (7, 3), (3, 2), (3, 6)])
def test_the_searches_agree_on_long_sums_with_blanks(base, addends):
    rng = random.Random(base)
    for _ in range(10):
        text = planted_sum(rng, base, 16, addends)
        for hidden in rng.sample([i for i, symbol in enumerate(text) if symbol.isalpha()], 4):
            text = f"{text[:hidden]}?{text[hidden + 1 :]}"
        first, *others = outcomes(cryptarith.parse(text, base=base, leading_zeros=True), only_linear=True)
        assert first
        assert all(found == first for found in others), text


@pytest.mark.compiled
def test_a_blank_does_not_hide_the_columns_of_many_addends_from_the_lattice():
    text = planted_sum(random.Random(1), 16, 24, 40)
    portfolio = Portfolio(cryptarith.parse(f"{text[:-3]}?{text[-2:]}", base=16, leading_zeros=True), Watch())
    lattice = lattice_search(portfolio.problem).search
    assert len(lattice.advance(1000 * MILLISECOND, 2)) == 1
    assert lattice.done


@pytest.mark.parametrize("blanks", [" + 0 * " + "?" * 1000, " + ?" * 1000], ids=["idle", "in one column"])
def test_the_lattice_never_takes_a_thousand_blanks(blanks):
    part = lattice_search(lower(cryptarith.parse(f"ABCDEF + GHIJK{blanks} = LMABCD", base=16)))
    assert part is None or len(part.unknowns) == 13


def test_carries_split_into_digits_agree_with_brute_force(monkeypatch):
    monkeypatch.setattr(network, "LARGEST_VALUE", 1)
    monkeypatch.setattr(network, "LONG_WORD", 0)
    rng = random.Random(1)
    for _ in range(100):
        conditions, rules = random_puzzle(rng, *KINDS["sums"])
        expected = brute_force(conditions, **rules)
        assert all(found == expected for found in outcomes(cryptarith.parse(puzzle_text(conditions), **rules)))


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("form", SPECIAL_FORMS)
def test_special_forms_agree_with_brute_force(form, seed):
    rng = random.Random(f"{form} {seed}")
    for _ in range(12):
        text, rules, expected = special_puzzle(rng, form)
        puzzle = cryptarith.parse(text, **rules)
        assert all(len(found) == expected for found in outcomes(puzzle)), puzzle
        assert tallied(puzzle) in (None, expected), puzzle
        assert cryptarith.count(puzzle) == expected, puzzle
        assert set(counts_by_runs(puzzle)) <= {expected}, puzzle


@pytest.mark.compiled
@pytest.mark.parametrize("seed", range(6))
def test_pruned_passes_find_each_solution_once(seed):
    text = planted_sum(random.Random(seed), 36, 31, 2, 36)
    problem = lower(cryptarith.parse(text, base=36, leading_zeros=True, case_sensitive=True))
    listing, counting = (lattice_search(problem).search for _ in range(2))
    found = []
    while not listing.done:
        found += listing.advance(MILLISECOND, 2)
    counting.advance(100_000 * MILLISECOND, 0)
    assert 0 < counting.found == len(found) == len(set(found))
