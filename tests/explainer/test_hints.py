"""Hints and nudges."""

import re
from pathlib import Path

import pytest

from cryptarith import Deadline, explain, parse, solve
from cryptarith.explainer.explaining import proof_or_hint

SOLITARY_8 = (Path(__file__).parents[2] / "examples" / "solitary-8.txt").read_text()
SEND = "SEND + MORE = MONEY"


@pytest.mark.parametrize(
    "text",
    [
        SEND,
        "CROSS + ROADS = DANGER",
        "TWO + TWO = FOUR",
        "NUM + BER = PLAY",
        "AB * CB = DDD",
        pytest.param(SOLITARY_8, marks=pytest.mark.compiled, id="layout"),
    ],
)
def test_hints_lead_to_a_solution_one_digit_at_a_time(text):
    puzzle = parse(text)
    for _ in puzzle.symbols:
        hint = explain(puzzle, hint=True)
        proof = proof_or_hint(hint.result, True, Deadline())
        found = [pair for step in hint.steps for pair in step.found if pair[0] not in proof.cast.twins]
        (digit,) = [(claim.variable, claim.value) for claim in proof.digits] or found
        assert digit[0] not in dict(puzzle.entered)
        assert sum(len(re.findall(r"\w+", step.text)) for step in hint.steps) < 300
        puzzle = puzzle._replace(entered=(*puzzle.entered, digit))
    assert solve(puzzle).status == "unique"
    assert explain(puzzle, hint=True).conclusion == "Every digit is right."


def test_a_long_way_is_only_started():
    hint = explain("CROSS + ROADS = DANGER", hint=True, given={"D": 1})
    assert [step.rule for step in hint.steps][-2:] == ["cases", "suppose"]
    assert hint.conclusion.startswith("Go on through the cases")


def test_wrong_digits_are_named():
    hint = explain(SEND, hint=True, given={"M": 1, "E": 4, "O": 0})
    assert (hint.wrong, hint.conclusion) == (("E",), "Check your digits: E is not 4.")
    clash = explain("TWO + TWO = FOUR", hint=True, given={"F": 1, "T": 7, "O": 8})
    assert clash.conclusion == "Check your digits: T = 7 and O = 8 do not go together."


@pytest.mark.parametrize("text", [SEND, "AB * CB = DDD", "7?2 - 38? = ?45", SOLITARY_8, "AB + CD = EF"], ids=range(5))
def test_a_nudge_has_no_digit(text):
    nudge = explain(text, nudge=True)
    assert nudge.steps == ()
    assert nudge.conclusion
    assert not re.search(r"\d", nudge.conclusion)


def test_a_nudge_moves_on_from_a_column_that_is_filled_in():
    assert "the ten thousands" in explain(SEND, nudge=True).conclusion
    assert "the thousands" in explain(SEND, nudge=True, given={"M": 1}).conclusion
