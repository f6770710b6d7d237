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
from cryptarith.solver.schedule import Entrant
from cryptarith.solver.searches import MILLISECOND, InPython, team
from cryptarith.solver.watch import OutOfEffort, Watch


def test_the_final_check_catches_a_faulty_search():
    portfolio = Portfolio(parse("A + A = B"), Watch())
    portfolio.problem.equations = lower(parse("A + A + A = B")).equations
    with pytest.raises(AssertionError, match="does not solve"):
        list(portfolio.solutions())


def test_casting_out_nines_refutes_a_sum_of_every_digit():
    assert "every digit is used once" in by_divisibility(lower(parse("ABC + DEF + GHIJ = 5000")))


def test_more_cases_than_a_float_holds():
    text = f"digit_sum({'?' * 320} + 1) > 0; ABC * DEF = GH???I"
    with pytest.raises(OutOfEffort):
        count_solutions(parse(text), Watch(effort=10 * MILLISECOND))


@pytest.mark.parametrize(("text", "mirrored"), [("5 > A", "A < 5"), ("5 <= A", "A >= 5"), ("5 = A", "A = 5")])
def test_a_digit_narrows_a_domain_from_either_side(text, mirrored):
    problem = lower(parse(text))
    assert (problem.domains, problem.formulas) == (lower(parse(mirrored)).domains, [])


def test_a_property_is_lowered_alike_wherever_it_stands():
    conditions = ["is_prime(??????)", f"is_square({'?' * 16})"]
    for problem in [lower(parse("; ".join(each))) for each in (conditions, conditions[::-1])]:
        assert (len(problem.opaque), len(problem.formulas)) == (1, 1)


class Endless(InPython):
    def advance(self, budget, wanted):
        self.work += budget
        return []

    def progress(self):
        return 0.0

    def take_share(self, share, shares, model):
        return True


class Instant(Endless):
    def advance(self, budget, wanted):
        self.found, self.done = 7, True
        return []


def test_later_searches_still_join_after_a_team_is_formed_during_a_trial(monkeypatch):
    def schedule(problem, slopes, counting):
        yield Entrant(Endless(), 0, runs_alone=True)
        yield Entrant(Endless(), 2 * portfolio.WORK_BEFORE_TEAM, runs_alone=False)
        yield Entrant(Instant(), MILLISECOND, runs_alone=False)

    monkeypatch.setattr(portfolio, "schedule", schedule)
    monkeypatch.setattr(portfolio, "is_compiled", lambda: True)
    assert Portfolio(parse("A + A = B"), Watch(effort=1000 * MILLISECOND, threads=2)).count() == 7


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
        ("7 = ??????? % 7", 0),
        ("ABCDEFGHI % 13 = 5", 251_216),
        ("1 = ?????????? % 9", 10**9),
        ("???? * ??? = ???????", 6_692_433),
        ("???????? % ?? = 7", sum(len(range(10**7 + (7 - 10**7) % m, 10**8, m)) for m in range(10, 100))),
        ("???????? / ?? = ??????", sum(len(range(max(-(-(10**7) // m), 10**5), 10**6)) for m in range(11, 100))),
        ("?????? // ?? = ????", sum(len(range(max(1000 * m, 10**5), 10_000 * m)) for m in range(10, 100))),
        ("AB * ?????? = ???????", sum((10**7 - 1) // m - (10**5 - 1) for m in range(10, 100) if m % 11)),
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
    monkeypatch.setattr(portfolio, "WORK_BEFORE_TEAM", MILLISECOND)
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
    monkeypatch.setattr(portfolio, "WORK_BEFORE_TEAM", MILLISECOND)
    assert count("AB * CD > EF", jobs=2, base=8, where=lambda _: not threads.add(get_ident())) > 10_000
    assert threads == {get_ident()}
