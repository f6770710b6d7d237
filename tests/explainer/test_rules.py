"""Each rule on the least input that shows it."""

import pytest

from cryptarith import parse
from cryptarith.explainer import calculation, columns, digits, sizes, tables
from cryptarith.explainer.board import Board
from cryptarith.explainer.facts import IMPOSSIBLE, Knowledge, Relation
from cryptarith.explainer.forms import reduce
from cryptarith.explainer.wording import fact_text


def start(text, **rules):
    return Knowledge(Board(parse(text, **rules)))


def said(knowledge, facts):
    return [fact_text(knowledge, fact) for fact in facts]


@pytest.mark.parametrize(
    ("rule", "text", "place", "expected"),
    [
        (columns.leading_carry, "A + B = CD", 1, ["C = 1", "c₁ = 1"]),
        (columns.column_sum, "A7 + 5 = BC", 0, ["C = 2", "c₁ = 1"]),
        (columns.zero_or_nine, "ABC + DE = FBG", 1, ["D = 9", "c₁ = 1", "c₂ = 1"]),
        (columns.last_digit, "AB + AB = C4", 0, ["B is 2 or 7"]),
        (columns.parity, "AB + AB = CD", 0, ["D is even"]),
        (columns.bounds, "AB + AB = CD", 1, ["A ≤ 4"]),
        (columns.relation, "AB + C = DE", 1, ["c₁ = 1", "D = A + 1"]),
    ],
)
def test_column_rules(rule, text, place, expected):
    knowledge = start(text)
    found = [said(knowledge, facts) for facts, _ in rule(reduce(knowledge.board.clues[place], knowledge))]
    assert expected in found


def test_digits_left_over():
    knowledge = start("A < B", digits=[1, 2], given={"A": 1})
    assert said(knowledge, digits.digits_left_over(1, knowledge).facts) == ["B = 2"]


def test_only_place():
    knowledge = start("AB < CD", base=4, digits=[0, 1, 2, 3], given={"B": 3})
    assert said(knowledge, digits.only_place(None, knowledge).facts) == ["D = 0"]
    assert digits.only_place(None, start("AB < C", base=2)).facts == (IMPOSSIBLE,)


def test_known_relation():
    relation = Relation(1, 2, 0, 1)
    knowledge = start("A < B", given={"A": 3}).after([relation])
    assert said(knowledge, digits.known_relation(relation, knowledge).facts) == ["B = 7"]


@pytest.mark.parametrize(
    ("rule", "text", "expected"),
    [
        (digits.stated, "A > 6", ["A ≥ 7"]),
        (sizes.by_size, "ABC * 8 < 1000", ["ABC ≤ 124", "A = 1", "B ≤ 2"]),
        (calculation.worked_out, "12 * 34 = ABC", ["A = 4", "B = 0", "C = 8"]),
    ],
)
def test_row_rules(rule, text, expected):
    knowledge = start(text)
    assert sorted(said(knowledge, rule(knowledge.board.clues[-1], knowledge).facts)) == sorted(expected)


def test_a_table_holds_at_most_twelve_cases():
    knowledge = start("AB * AB = CDE")
    assert len(tables.Table(knowledge.board.clues[0], knowledge).step().facts[0].rows) == 6
    knowledge = start("AB + CD = EF")
    assert not tables.Table(knowledge.board.clues[0], knowledge).fits
