"""What the portfolio does beside running the searches."""

import random
from concurrent.futures import ThreadPoolExecutor
from threading import get_ident

import pytest
from oracle import planted_sum

from cryptarith import count, parse, solutions, solve
from cryptarith.solver import portfolio
from cryptarith.solver.counting import count_solutions
from cryptarith.solver.lowering.passes import lower
from cryptarith.solver.portfolio import Portfolio
from cryptarith.solver.refutations import by_divisibility
from cryptarith.solver.searches import MILLISECOND, team
from cryptarith.solver.watch import OutOfEffort, Watch


def test_the_final_check_catches_a_faulty_search():
    portfolio = Portfolio(parse("A + A = B"), Watch())
    portfolio.problem.equations = lower(parse("A + A + A = B")).equations
    with pytest.raises(AssertionError, match="does not solve"):
        list(portfolio.solutions())


def test_casting_out_nines_refutes_a_sum_of_every_digit():
    assert "every digit is used once" in by_divisibility(lower(parse("ABC + DEF + GHIJ = 5000")))


def test_an_effort_stops_a_search():
    with pytest.raises(OutOfEffort):
        Portfolio(parse("??? * ??? = ?????"), Watch(effort=1000)).count()


@pytest.mark.compiled
@pytest.mark.parametrize("seed", range(3))
def test_a_sum_of_many_words_and_columns_soon_goes_to_the_lattice(seed):
    puzzle = parse(planted_sum(random.Random(seed), 13, 12, addends=30), base=13, leading_zeros=True)
    assert count_solutions(puzzle, Watch(effort=3 * MILLISECOND // 2)) == 1


@pytest.mark.compiled
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("??????? % 7 = 7", 0),
        ("ABCDEFGHI % 13 = 5", 251_216),
        ("???? * ??? = ???????", 6_692_433),
        ("ABC^DEF = GH^IJA", 0),
        ("A^6 + B^6 + C^6 + D^6 + E^6 + F^6 = ABCDEF", 0),
    ],
)
def test_residues_logarithms_and_runs_take_little_work(text, expected):
    assert count_solutions(parse(text), Watch(effort=3000 * MILLISECOND)) == expected


@pytest.mark.compiled
@pytest.mark.parametrize(
    ("text", "rules"),
    [
        (planted_sum(random.Random(1), 14, 7, 30, 14), {"base": 14, "leading_zeros": True}),
        ("ABCD * EFG = HIJKLMN", {"base": 15}),
        ("ABC / DE + FG / HI > 7J", {}),
        (planted_sum(random.Random(3), 44, 40, 2, 44), {"base": 44, "leading_zeros": True, "case_sensitive": True}),
    ],
)
def test_threads_change_no_result(text, rules, monkeypatch):
    teams = []
    monkeypatch.setattr(portfolio, "LONG", MILLISECOND)
    monkeypatch.setattr(team, "ThreadPoolExecutor", lambda size: teams.append(size) or ThreadPoolExecutor(size))
    assert count(text, jobs=3, **rules) == count(text, **rules)
    assert set(teams) == {2}
    assert set(solutions(text, jobs=2, **rules)) == set(solutions(text, **rules))


@pytest.mark.compiled
@pytest.mark.parametrize(
    ("asked", "value"),
    [
        ("ABC", lambda s: s["ABC"]),
        ("EF - 3 * ABCD", lambda s: s["EF"] - 3 * s["ABCD"]),
        ("A * EF", lambda s: s["A"] * s["EF"]),
    ],
)
def test_many_values_among_many_more_solutions(asked, value):
    values = set(map(value, solutions("ABCD + EF = ????", base=8)))
    answers = solve("ABCD + EF = ????", base=8, find=asked).answers
    assert [int(answer, 8) for answer in answers] == sorted(values)


@pytest.mark.compiled
def test_a_callers_test_is_called_from_its_own_thread(monkeypatch):
    threads = set()
    monkeypatch.setattr(portfolio, "LONG", MILLISECOND)
    assert count("AB * CD > EF", jobs=2, base=8, where=lambda _: not threads.add(get_ident())) > 10_000
    assert threads == {get_ident()}
