"""What the portfolio does beside running the searches."""

import pytest

from cryptarith import parse
from cryptarith.solver.lowering.passes import lower
from cryptarith.solver.portfolio import Portfolio
from cryptarith.solver.refutations import by_divisibility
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
