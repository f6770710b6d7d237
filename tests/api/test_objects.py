"""What the calls return behaves as Python's own values do."""

import json
import pickle

import pytest
from command import run

import cryptarith
from cryptarith import PuzzleError, count, explain, parse, solve

SEND = "SEND + MORE = MONEY"


@pytest.mark.parametrize(
    "make",
    [
        lambda text: parse(text, digits=range(10)),
        lambda text: solve(text, find="O", maximize="O"),
        lambda text: solve(text).solutions[0],
        explain,
        lambda text: cryptarith.sheet([text]),
    ],
    ids=["puzzle", "result", "solution", "explanation", "worksheet"],
)
def test_results_compare_by_value_and_are_plain_data(make):
    value = make(SEND)
    assert value == make(SEND) == pickle.loads(pickle.dumps(value))
    assert value != make("TO + GO = OUT")
    assert json.loads(json.dumps(value.to_dict())) == value.to_dict()
    assert " at 0x" not in repr(value)


@pytest.mark.parametrize(
    ("value", "arguments"),
    [
        (solve("TWO + TWO = FOUR", all=True, find="W+R"), ["TWO + TWO = FOUR", "--all", "--find", "W+R"]),
        (solve("A + A = 7", base=8), ["A + A = 7", "--base", 8]),
        (explain(SEND), ["explain", SEND]),
    ],
)
def test_a_result_prints_as_the_command_does(value, arguments):
    assert f"{value}\n" == run(*arguments)[1]
    assert value.to_dict() == json.loads(run(*arguments, "--json")[1])


def test_the_optimum_is_named():
    assert str(solve("A + B = 12", minimize="A")).endswith("The smallest value of A is 3.")


def test_a_proof_draws_itself_in_a_notebook():
    html = explain("A + A < 1")._repr_html_()
    assert "<table" in html
    assert "A + A &lt; 1" in html


@pytest.mark.parametrize(
    ("text", "before", "added"),
    [
        ("TWO + TWO = FOUR", {}, {"leading_zeros": True}),
        ("TWO + TWO = FOUR", {"given": {"T": 7}}, {"base": 9}),
        ("If A + a = B, what is B?", {}, {"case_sensitive": True}),
        (" OE\n+ E\n---\n OO", {}, {"classes": {"O": [1, 3], "E": [0, 2]}}),
        ("AB ÷ CD = E r 0", {"exclusive": True}, {"leading_zeros": True}),
    ],
)
def test_added_rules_give_the_puzzle_that_parse_does(text, before, added):
    assert parse(text, **before).with_rules(**added) == parse(text, **before, **added)


def test_given_digits_add_up():
    puzzle = parse("TWO + TWO = FOUR", given={"T": 8}).with_rules(given={"W": 4})
    assert (puzzle.rules.given, count(puzzle)) == ((("T", 8), ("W", 4)), 1)
    for bad in ({"given": {"Z": 1}}, {"base": 5}):
        with pytest.raises(PuzzleError):
            puzzle.with_rules(**bad)
