import json
import random
from math import prod
from pathlib import Path

import pytest
from command import run
from oracle import COMPARISONS, OPERATORS, planted_sum, puzzle_text, random_puzzle

from cryptarith import explain, parse, solve
from cryptarith.explainer.board import Board, Column
from cryptarith.explainer.checker import Unsound, check
from cryptarith.explainer.facts import IMPOSSIBLE, Cases, Knowledge, Settled, Within
from cryptarith.explainer.planner import Planner
from cryptarith.explainer.trimming import write_lines
from cryptarith.solver.watch import Watch

EXAMPLES = Path(__file__).parents[2] / "examples"


def checked_proof(puzzle):
    """The board and the lines, or None if there are too many solutions or steps."""
    result = solve(puzzle, limit=12)
    if result.count is None:
        return None
    board, expected = Board(puzzle), sorted(solution.digits for solution in result.solutions)
    planner = Planner(board, expected, Watch())
    plan = planner.plan(*planner.deductions(Knowledge(board)))
    if plan.cost == float("inf"):
        return None
    lines = write_lines(board, plan, lambda fact: isinstance(fact, Settled), Watch())
    check(board, lines)
    assert (lines[-1].depth, sorted(lines[-1].facts[0].solutions)) == (0, expected), puzzle
    assert {used for line in lines for used in line.uses} == set(range(len(lines) - 1))
    return board, lines


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    "kind",
    [(["+", "-"], "=", 1), (["+", "-", "*"], "==<", 3), ([*OPERATORS, "^", "√", "negative"], list(COMPARISONS), 2)],
    ids=["sums", "systems", "anything"],
)
def test_the_checker_accepts_proofs_of_random_puzzles(kind, seed):
    rng = random.Random(seed)
    proofs = 0
    for _ in range(60):
        conditions, rules = random_puzzle(rng, *kind)
        puzzle = parse(puzzle_text(conditions), **rules)
        proofs += bool(checked_proof(puzzle))
        assert explain(puzzle).conclusion
        assert explain(puzzle, hint=True).is_hint
    assert proofs > 20


@pytest.mark.parametrize("seed", range(12))
def test_the_checker_accepts_proofs_of_full_sums(seed):
    rng = random.Random(seed)
    base = rng.choice([7, 8, 9, 10])
    assert checked_proof(parse(planted_sum(rng, base, 9, rng.choice([2, 3])), base=base, leading_zeros=True))


@pytest.mark.parametrize(
    "text",
    [
        "CROSS + ROADS = DANGER",
        "TWO + TWO = FOUR",
        "LEET + CODE = POINT",
        "MONEY - MORE = SEND",
        "ABCD * 4 = DCBA",
        "HIP * HIP = HURRAY",
        "AB + CD = EF\n+ + +\nBA + AE = CD\n= = =\nCC + EG = HB",
        "  ?7\nx ?3\n----\n 1?1\n 9?\n----\n????",
        (EXAMPLES / "solitary-8.txt").read_text(),
    ],
)
def test_the_checker_accepts_proofs_of_each_kind(text):
    assert checked_proof(parse(text))


def test_the_columns_follow_from_the_puzzle():
    """The checker takes them on trust, so they must hold in every solution."""
    rng = random.Random(1)
    for _ in range(150):
        conditions, rules = random_puzzle(rng, ["+", "-", "*", "/"])
        puzzle = parse(puzzle_text(conditions), **rules)
        board = Board(puzzle)
        for solution in solve(puzzle, limit=5).solutions:
            values = board.with_carries(solution.digits)
            assert all(value in allowed for value, allowed in zip(values, board.start, strict=True))
            for column in board.clues:
                if isinstance(column, Column):
                    assert sum(k * prod(values[v] for v in variables) for k, variables in column.terms) == 0


def test_the_checker_rejects_a_tampered_step():
    board, lines = checked_proof(parse("CROSS + ROADS = DANGER"))
    for position, line in enumerate(lines):
        forgeries = [line._replace(uses=())] if line.rule in ("cases", "solution") or "so far," in line.text else []
        for i, fact in enumerate(line.facts):
            if isinstance(fact, Within):
                forged = fact._replace(values=board.start[fact.variable] - fact.values)
            else:
                forged = fact._replace(rows=fact.rows[1:]) if isinstance(fact, Cases) else IMPOSSIBLE
            if forged != fact and line.rule != "suppose":
                forgeries.append(line._replace(facts=(*line.facts[:i], forged, *line.facts[i + 1 :])))
        for forgery in forgeries:
            with pytest.raises(Unsound):
                check(board, [*lines[:position], forgery])


@pytest.mark.parametrize(
    ("text", "most"),
    [("SEND + MORE = MONEY", 12), ("DONALD + GERALD = ROBERT; D = 5", 14), ("CROSS + ROADS = DANGER", 30)],
)
def test_classics_are_short(text, most):
    explanation = explain(text)
    assert explanation.complete
    assert len(explanation.steps) <= most


@pytest.mark.parametrize("seed", range(8))
def test_the_score_ignores_names_and_the_order_of_addends(seed):
    rng = random.Random(seed)
    text = planted_sum(rng, 10, 7, 3)
    *addends, total = text.replace("=", "+").split(" + ")
    other = f"{total} = {' + '.join(reversed(addends))}".translate(str.maketrans("ABCDEFGHIJ", "ZQMBXAKCWD"))
    one, two = (explain(puzzle, leading_zeros=True) for puzzle in (text, other))
    assert (one.score, len(one.steps)) == (two.score, len(two.steps))


def test_hints_lead_to_the_solution_one_digit_at_a_time():
    text, given = "SEND + MORE = MONEY", {}
    while len(given) < 8:
        hint = explain(text, hint=True, given=given)
        assert hint.steps[-1].found
        given |= {hint.names[unknown]: digit for unknown, digit in hint.steps[-1].found}
    assert given == dict(solve(text).solutions[0])
    assert explain(text, hint=True, given=given).conclusion == "Every digit is right."
    assert explain(text, hint=True, given={"M": 1, "E": 4, "O": 0}).wrong == ("E",)
    clash = explain("TWO + TWO = FOUR", hint=True, given={"F": 1, "T": 7, "O": 8})
    assert clash.conclusion == "Check your digits: T = 7 and O = 8 do not go together."


def test_a_forced_carry_takes_a_step():
    assert [step.text[:8] for step in explain("A + B = 1A").steps] == ["Column 1", "Column 2"]


def test_what_cannot_be_explained_is_said():
    explanation = explain("NUM + BER = PLAY")
    assert (explanation.complete, explanation.grade) == (False, None)
    assert "more than 12 solutions" in explanation.conclusion
    assert "P = 1" in explanation.steps[0].text
    assert explain("CROSS + ROADS = DANGER", timeout=0).result.status == "timeout"


def test_the_command():
    status, output, _ = run("explain", "--json", "CROSS + ROADS = DANGER")
    record = json.loads(output)
    assert (status, record["status"], record["steps"][0]["rule"]) == (0, "unique", "leading carry")
    assert max(step["depth"] for step in record["steps"]) > 0
    assert run("explain", "A + A = 7")[0] == 1
    assert "\\<" in run("explain", "--markdown", "A < 1")[1]
    assert json.loads(run("explain", "--json", "--hint", "TO + GO = OUT")[1])["solutions"] == []
