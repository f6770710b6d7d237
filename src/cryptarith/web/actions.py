"""What the page can ask for. Each action takes the fields of a request, and gives those of the answer."""

import random
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from ..api import parse, solve
from ..explainer.explanations import explain
from ..generate import words
from ..model.deadlines import Deadline
from ..model.domains import digits_in_mask, domains_of, given_digits
from ..model.errors import PuzzleError
from ..model.puzzle import Puzzle
from ..model.rules import Rules
from ..render import html, text
from ..render.worksheets import Exercise, worksheet_html

Fields = dict[str, Any]
Value = TypeVar("Value")

COUNTING_SECONDS = 0.3  # a count is only shown if it comes cheap
MOST_SOLUTIONS = 200
MOST_ANSWERS = 200
MOST_MADE = 12
MOST_TICKED = 60


def solve_action(fields: Fields, deadline: Deadline) -> Fields:
    puzzle = _puzzle(fields)
    result = solve(puzzle, limit=min(_field(fields, "limit", 1), MOST_SOLUTIONS), timeout=deadline)
    if result.status == "multiple" and result.count is None:
        result.count = solve(
            puzzle._replace(question=None), count=True, timeout=min(COUNTING_SECONDS, deadline.seconds_left)
        ).count
    if result.answers and len(result.answers) > MOST_ANSWERS:
        result.answers[MOST_ANSWERS:] = ["…"]
    return {
        "status": result.status,
        "more": result.status == "multiple" and MOST_SOLUTIONS > len(result.solutions) != result.count,
        "reading": result.reading,
        "verdict": text.verdict_text(result, len(result.solutions)),
        "remarks": text.answers_text(result) + text.rules_text(puzzle),
        "html": html.puzzle_html(puzzle) + "".join(html.puzzle_html(puzzle, s.digits) for s in result.solutions[:1]),
        "key": "".join(map(text.key_text, result.solutions[:1])),
        "others": [text.solution_line(solution) for solution in result.solutions[1:]],
    }


def explain_action(fields: Fields, deadline: Deadline) -> Fields:
    explanation = explain(_puzzle(fields), timeout=deadline)
    return {"puzzle": html.named_html(explanation), "html": html.proof_html(explanation)}


def play_action(fields: Fields, deadline: Deadline) -> Fields:
    """All that the page needs to show conflicts, and nothing of the answer."""
    puzzle = _puzzle(fields)
    rules, letters, given = puzzle.rules, set(puzzle.letters), given_digits(puzzle)
    unknowns = [
        {
            "letter": symbol if unknown in letters else None,
            "digits": digits_in_mask(domain),
            "given": given.get(unknown),
        }
        for unknown, (symbol, domain) in enumerate(zip(puzzle.symbols, domains_of(puzzle)))
    ]
    return {
        "html": html.puzzle_html(puzzle),
        "unknowns": unknowns,
        "remarks": text.task_text(puzzle),
        **{rule: getattr(rules, rule) for rule in ("base", "distinct", "exclusive")},
    }


def hint_action(fields: Fields, deadline: Deadline) -> Fields:
    puzzle, entered = _puzzle(fields), _field(fields, "entered", list[Any]())
    fits = [digit is None or (type(digit) is int and 0 <= digit < puzzle.rules.base) for digit in entered]
    if len(entered) != len(puzzle.symbols) or not all(fits):
        raise PuzzleError("entered must have a digit or null for each letter and blank")
    filled = tuple((unknown, digit) for unknown, digit in enumerate(entered) if digit is not None)
    hint = explain(puzzle._replace(entered=filled), hint=True, timeout=deadline)
    has_names = hint.steps and len(puzzle.letters) < len(puzzle.symbols)
    return {
        "html": (html.named_html(hint) if has_names else "") + html.proof_html(hint),
        "wrong": [hint.names.index(name) for name in hint.wrong],
        "solved": len(filled) == len(entered) and hint.result.status == "unique",
    }


def make_action(fields: Fields, deadline: Deadline) -> Fields:
    grade, made = _field(fields, "grade", "") or None, list[Puzzle]()
    seed = _field(fields, "seed", random.randrange(1 << 30))
    complete = False
    with suppress(TimeoutError):
        made += words(
            [_field(fields, "words", "")], range(2, 5), grade=grade, limit=MOST_MADE, seed=seed, timeout=deadline
        )
        complete = len(made) < MOST_MADE
    return {
        "puzzles": [{"text": puzzle.reading, "html": html.puzzle_html(puzzle)} for puzzle in made],
        "complete": complete,
    }


def sheet_action(fields: Fields, deadline: Deadline) -> Fields:
    texts = _field(fields, "puzzles", list[Any]())
    if not 0 < len(texts) <= MOST_TICKED:
        raise PuzzleError(f"Tick from 1 to {MOST_TICKED} puzzles first.")
    exercises = []
    for puzzle in (_puzzle({"puzzle": given}) for given in texts):
        result = solve(puzzle, timeout=deadline)
        proof = explain(puzzle, timeout=deadline) if _field(fields, "proofs", False) else None
        if not deadline.seconds_left:
            raise PuzzleError("this worksheet takes too long to make; tick fewer puzzles, or leave out the proofs")
        exercises.append(Exercise(result, proof))
    return {"html": worksheet_html(_field(fields, "title", "") or "Cryptarithms", exercises)}


ACTIONS: dict[str, Callable[[Fields, Deadline], Fields]] = {
    "solve": solve_action, "explain": explain_action, "play": play_action, "hint": hint_action,
    "make": make_action, "sheet": sheet_action,
}  # fmt: skip


def _puzzle(fields: Fields) -> Puzzle:
    rules = _field(fields, "rules", dict[str, Any]())
    if unknown := rules.keys() - set(Rules._fields):
        raise PuzzleError(f"unknown rule {min(unknown)!r}")
    return parse(_field(fields, "puzzle", ""), **rules)


def _field(fields: Fields, name: str, default: Value) -> Value:
    value: Value = fields.get(name, default)
    if type(value) is not type(default):
        raise PuzzleError(f"{name} must be of type {type(default).__name__}")
    return value
