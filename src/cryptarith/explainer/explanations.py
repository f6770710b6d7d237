"""A proof or a hint for a puzzle, from start to finish."""

from functools import partial
from math import inf
from operator import eq

from ..deadlines import Deadline
from ..errors import TooLarge
from ..model.domains import given_digits
from ..model.proofs import Explanation, Step
from ..model.puzzle import Puzzle
from ..model.results import Result
from ..solver.solving import solutions_of
from ..solver.watch import Watch
from .board import Board, Column, names_of
from .columns import MOST_CASES
from .facts import Fact, Knowledge, Relation, Settled, Within, is_digit
from .grading import grade, score
from .planner import Plan, Planner
from .trimming import Line, write_lines
from .wording import listed

MOST_SOLUTIONS = MOST_CASES
MOST_UNKNOWNS = 120
MOST_PLACES = 1500  # in all the words


def explanation_of(result: Result, hint: bool, deadline: Deadline) -> Explanation:
    """Returns the proof or hint for a result that has up to MOST_SOLUTIONS solutions."""
    watch = Watch(deadline)
    try:
        if result.status == "timeout":
            raise TimeoutError
        if hint and result.status == "none" and (wrong := _wrong_guesses(result.puzzle, watch)):
            names = tuple(names_of(result.puzzle))
            fault = listed([f"{names[unknown]} is not {digit}" for unknown, digit in wrong])
            if not _are_wrong(result.puzzle, wrong[:1], watch):
                fault = listed([f"{names[unknown]} = {digit}" for unknown, digit in wrong]) + " do not go together"
            mistaken = tuple(names[unknown] for unknown, _ in wrong)
            return Explanation(
                result, (), f"Check your digits: {fault}.", False, names=names, is_hint=True, wrong=mistaken
            )
        return _explain(result, hint, watch)
    except TimeoutError:
        result.status = "timeout"
        return Explanation(result, (), "Time ran out before a proof was found.", False, is_hint=hint)
    except TooLarge:  # the solver ruled such values out by their size, but a proof would have to write them down
        return Explanation(result, (), "A proof would need numbers too large to work out.", False, is_hint=hint)


def _explain(result: Result, hint: bool, watch: Watch) -> Explanation:
    puzzle = result.puzzle
    if len(puzzle.symbols) > MOST_UNKNOWNS or sum(len(word.cells) for word in puzzle.words) > MOST_PLACES:
        return Explanation(result, (), "This puzzle is too large for a proof of readable length.", False, is_hint=hint)
    board = Board(puzzle)
    planner = Planner(board, [solution.digits for solution in result.solutions], watch)
    steps, knowledge = planner.deductions(Knowledge(board))
    suffices = result.count is None or (hint and any(is_digit(board, fact) for step in steps for fact in step.facts))
    plan = Plan(list(steps), inf) if suffices else planner.plan(steps, knowledge)
    complete = plan.cost < inf and not hint
    if hint:
        lines, conclusion = _hint(board, plan, result, watch)
    elif complete:
        lines = write_lines(board, plan, lambda fact: isinstance(fact, Settled), watch)
        few = {0: "So there is no solution.", 1: "So this is the only solution."}
        conclusion = few.get(len(result.solutions), f"So these {result.count} are the only solutions.")
    else:
        lines = write_lines(board, plan, partial(_is_worth_showing, board), watch)
        why = (
            f"This puzzle has more than {MOST_CASES} solutions"
            if result.count is None
            else "A full proof would be too long to read"
        )
        conclusion = f"{why}, so {'the steps above are all that is shown' if lines else 'none is shown'}."
    points = score(lines) if complete else None
    return Explanation(
        result,
        tuple(_step(board, line) for line in lines),
        conclusion,
        complete,
        None if points is None else grade(points),
        points,
        _legend(board, lines),
        tuple(board.names[: board.unknowns]),
        hint,
    )


def _is_worth_showing(board: Board, fact: Fact) -> bool:
    """A digit, or a relation that says more than that two blanks are equal."""
    return is_digit(board, fact) or (isinstance(fact, Relation) and (fact.factor, fact.constant) != (1, 0))


def _hint(board: Board, plan: Plan, result: Result, watch: Watch) -> tuple[list[Line], str]:
    """The shortest way to one of the first digits that the plan finds."""
    facts = [fact for move in plan.moves for fact in move.facts]
    goals = [fact for fact in facts if is_digit(board, fact)][:3] if result.solutions else []
    if not goals and facts and isinstance(facts[-1], Settled) and not result.solutions:
        goals = facts[-1:]
    if not goals and len(board.given) == board.unknowns:
        return [], "Every digit is right."
    if not goals:
        several = ", and there are several solutions" * (result.status == "multiple")
        return [], f"No further digit follows by a short argument{several}."
    ways = [write_lines(board, plan, partial(eq, goal), watch) for goal in goals]
    return min(ways, key=len), "" if result.solutions else "So there is no solution."


def _wrong_guesses(puzzle: Puzzle, watch: Watch) -> list[tuple[int, int]]:
    """The guesses that no solution has; if each is possible alone, a least set of them that clash."""
    if _are_wrong(puzzle, [], watch):
        return []
    guesses = list(given_digits(puzzle).items())
    if alone := [guess for guess in guesses if _are_wrong(puzzle, [guess], watch)]:
        return alone
    for guess in guesses:
        if _are_wrong(puzzle, others := [other for other in guesses if other != guess], watch):
            guesses = others
    return guesses


def _are_wrong(puzzle: Puzzle, guesses: list[tuple[int, int]], watch: Watch) -> bool:
    trial = puzzle._replace(rules=puzzle.rules._replace(given=()), entered=tuple(guesses))
    return next(solutions_of(trial, watch), None) is None


def _step(board: Board, line: Line) -> Step:
    found = [
        (fact.variable, min(fact.values)) for fact in line.facts if isinstance(fact, Within) and is_digit(board, fact)
    ]
    focus = [v for clue in line.clues for v in clue.variables if v < board.unknowns] or [v for v, _ in found]
    columns = [clue.place for clue in line.clues if isinstance(clue, Column) and clue.alone]
    opening, *cases = line.text.split("\n")
    ending = cases.pop() if cases and cases[-1].startswith(("So ", "That ")) else ""
    column = columns[0] if columns else None
    return Step(line.rule, opening, tuple(cases), ending, line.uses, line.depth, tuple(found), tuple(focus), column)


def _legend(board: Board, lines: list[Line]) -> str:
    parts = []
    columns = [clue for line in lines for clue in line.clues if isinstance(clue, Column)]
    if columns:
        single = columns[0].alone
        carries = "c₁ is the carry out of column 1, and so on" if single else "each c with a number is a carry"
        parts.append(f"Columns count from the right, and {carries}.")
    if columns and any("-" in board.row_text(condition, {}) for condition in board.puzzle.conditions):
        parts.append("A subtraction is checked as the addition that undoes it.")
    if columns and any("/" in board.row_text(condition, {}) for condition in board.puzzle.conditions):
        parts.append("A division is checked as the multiplication that undoes it.")
    if len(board.letters) < board.unknowns:
        parts.append("The blanks are given names, and may hold equal digits.")
    if board.base != 10:
        parts.append(f"The puzzle is in base {board.base}, but the reasoning is in decimal.")
    return " ".join(parts)
