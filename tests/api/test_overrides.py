"""What holds when options, rules or ways of reading a run meet each other."""

import multiprocessing
from threading import Timer
from types import MappingProxyType

import pytest

import cryptarith
from cryptarith import Deadline, PuzzleError, generate
from cryptarith.api import batches

TWO = "TWO + TWO = FOUR"


def test_a_run_gives_each_puzzle_once():
    run = generate.random(seed=1, limit=3)
    lines = [next(run.lines()), *run.lines()]
    assert len(set(lines)) == run.count == 3
    assert list(run.lines()) == []


def test_a_run_does_not_start_again_for_its_lines():
    run = generate.random(seed=1, limit=3)
    next(run)
    with pytest.raises(RuntimeError, match="either as objects or as lines"):
        next(run.lines())


def test_closing_a_run_stops_its_lines_and_their_workers():
    run = generate.random(seed=1, jobs=2)
    lines = run.lines()
    next(lines)
    run.close()
    assert list(lines) == []
    assert multiprocessing.active_children() == []


def test_cancelling_a_batch_reaches_the_work_of_its_workers():
    deadline = Deadline()
    Timer(0.3, deadline.cancel).start()
    endless = "ABCDEFGHIJKL * MNOPQRSTUVWX % 1000003 = YZ"
    results = cryptarith.batch([endless] * 3, base=36, count=True, jobs=2, timeout=deadline)
    assert [result["status"] for result in results] == ["timeout"] * 3


def test_a_parsed_puzzle_keeps_its_rules_in_a_batch_and_on_a_sheet():
    puzzle = cryptarith.parse(TWO, given={"W": 4})
    assert next(cryptarith.batch([puzzle], base=16))["rules"] == {"given": {"W": 4}}
    assert cryptarith.sheet([{"puzzle": puzzle}], base=16) == cryptarith.sheet(puzzle)
    assert "with_rules" in next(cryptarith.batch([{"puzzle": puzzle, "base": 16}]))["reason"]


def test_a_line_of_a_batch_overrides_the_goal():
    assert next(cryptarith.batch([{"puzzle": TWO, "minimize": "W"}], maximize="W"))["optimum"] == "2"


@pytest.mark.parametrize("given", [{"w": 3, "T": 7}, MappingProxyType({"W": 3, "T": 7})])
def test_a_new_given_replaces_only_that_of_its_letter(given):
    puzzle = cryptarith.parse(TWO, given={"W": 4, "O": 4}).with_rules(given=given)
    assert len(puzzle.rules.given) == 3
    assert cryptarith.solve(puzzle).solutions[0].text == "734 + 734 = 1468"


@pytest.mark.parametrize("option", ["find", "fill", "maximize", "minimize"])
def test_a_question_must_be_text(option):
    with pytest.raises(PuzzleError, match=f"{option} must be a string"):
        cryptarith.solve(TWO, **{option: 5})


def test_explain_takes_no_options_of_solve():
    with pytest.raises(TypeError, match="unknown rule 'count'"):
        cryptarith.explain(TWO, count=True)


def test_time_that_a_worker_spent_is_taken_off_the_limit():
    entry = batches._Numbered(1, {"puzzle": TWO, "timeout": 60})
    assert batches._result({}, entry, spent=1)["status"] == "multiple"
    assert batches._result({}, entry, spent=61)["status"] == "timeout"
