"""The calls that the command and the page are built on."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import islice
from typing import TYPE_CHECKING, Unpack

from .model.deadlines import Timeout, sorted_within
from .model.errors import PuzzleError
from .model.expressions import Expression, compare, constant
from .model.numerals import numeral
from .model.puzzle import Puzzle
from .model.results import Result, Solution
from .model.rules import RuleOptions, make_rules
from .reader.puzzles import read_expression, read_puzzle
from .reader.templates import Field, Template, filled, read_template
from .solver import questions
from .solver.contest import Contest
from .solver.counting import count_solutions
from .solver.diagnosis import why_none
from .solver.watch import Progress, Watch

if TYPE_CHECKING:
    from .solver.questions import Values


def parse(text: str | Puzzle, **rules: Unpack[RuleOptions]) -> Puzzle:
    """Reads a puzzle. Raises PuzzleError if the text or a rule is bad."""
    if isinstance(text, str):
        return read_puzzle(text, make_rules(rules))
    if not isinstance(text, Puzzle):
        raise TypeError(f"a puzzle is a str or a Puzzle, not {type(text).__name__}")
    if rules:
        raise TypeError("a Puzzle holds its rules; pass them to parse")
    return text


def count(
    puzzle: str | Puzzle,
    *,
    timeout: Timeout = None,
    progress: Progress | None = None,
    **rules: Unpack[RuleOptions],
) -> int:
    """The number of solutions. Raises TimeoutError after `timeout` seconds."""
    watch = Watch(timeout, progress)
    return count_solutions(parse(puzzle, **rules), watch)


def solutions(
    puzzle: str | Puzzle,
    *,
    timeout: Timeout = None,
    progress: Progress | None = None,
    **rules: Unpack[RuleOptions],
) -> Iterator[Solution]:
    """Every solution, lazily and in constant memory. Raises TimeoutError `timeout` seconds after this call."""
    watch = Watch(timeout, progress)
    parsed = parse(puzzle, **rules)
    return (Solution(parsed, digits) for digits in Contest(parsed, watch).solutions())


def solve(
    puzzle: str | Puzzle,
    *,
    limit: int | None = 1,
    count: bool = False,
    find: str | None = None,
    fill: str | None = None,
    maximize: str | None = None,
    minimize: str | None = None,
    timeout: Timeout = None,
    progress: Progress | None = None,
    each: Callable[[Solution], object] | None = None,
    **rules: Unpack[RuleOptions],
) -> Result:
    """Finds up to `limit` solutions (None for all), and whether there are more; with `count`, how many.

    `find` asks for every value of an expression, and `fill` for every way to fill a template such as "N {AB}.{CD}".
    With `maximize` or `minimize`, the solutions, answers and fillings are those that attain the optimum, while
    `status` and `count` still speak of all solutions. If `each` is given, it gets the solutions as they are found,
    and the result keeps only the first. `progress` is called now and then with an estimate from 0 to 1.
    """
    watch = Watch(timeout, progress)
    result = Result(parsed := parse(puzzle, **rules))
    if limit is not None and limit < 1:
        raise PuzzleError(f"limit must be at least 1, not {limit}")
    if maximize is not None and minimize is not None:
        raise PuzzleError("ask to maximize or to minimize, not both")
    goal = minimize if maximize is None else maximize
    objective = None if goal is None else read_expression(goal, parsed)
    question = parsed.question if find is None else read_expression(find, parsed)
    if find is not None:
        result.puzzle = parsed._replace(question=None)
    template = None if fill is None else read_template(fill, parsed)

    def keep(digits: bytes) -> None:
        solution = Solution(result.puzzle, digits)
        if each is None or not result.solutions:
            result.solutions.append(solution)
        if each is not None:
            each(solution)

    try:
        seen = _list(parsed, watch, limit if objective is None else 0, keep, result)
        if count and result.count is None:
            result.count = count_solutions(parsed, watch)
        if seen and objective is not None:
            parsed = _optimal(parsed, objective, maximize is not None, watch, result)
            for digits in islice(Contest(parsed, watch).solutions(), limit):
                keep(digits)
        if question is not None:
            result.answers = []
            _fill(parsed, [Field(question)], watch, result.answers)
        if template is not None:
            result.filled = []
            _fill(parsed, template, watch, result.filled)
    except TimeoutError:
        return result
    result.status = "multiple" if seen > 1 else "unique" if seen else "none"
    result.reason = None if seen else why_none(parsed, watch)
    return result


def _list(puzzle: Puzzle, watch: Watch, limit: int | None, keep: Callable[[bytes], None], result: Result) -> int:
    """Keeps `limit` solutions, and looks far enough past them to tell whether there are more. Returns how many."""
    seen = 0
    for seen, digits in enumerate(Contest(puzzle, watch).solutions(), 1):
        if limit is None or seen <= limit:
            keep(digits)
        elif seen > 1:
            return seen
    result.count = seen
    return seen


def _optimal(puzzle: Puzzle, objective: Expression, maximize: bool, watch: Watch, result: Result) -> Puzzle:
    """The puzzle whose solutions attain the optimum."""
    best = questions.optimum(puzzle, objective, maximize, watch)
    if best is None:
        raise PuzzleError("the expression to optimise has no value in any solution")
    result.optimum = numeral(best, puzzle.rules.base)
    return puzzle.also(compare(objective, "=", constant(best, puzzle.rules.base)))


def _fill(puzzle: Puzzle, template: Template, watch: Watch, texts: list[str]) -> None:
    """Adds to `texts` as they are found, and sorts them by value if time allows."""
    found: list[Values] = []
    expressions = [piece.expression for piece in template if isinstance(piece, Field)]
    for values in questions.distinct_values(puzzle, expressions, watch):
        texts.append(filled(template, values, puzzle.rules.base))
        # Whole numbers compare much faster than fractions, and settle nearly every comparison.
        found.append(tuple([part for v in values for part in ((v.numerator << 64) // v.denominator, v)]))
    texts[:] = [text for _, text in sorted_within(zip(found, texts), watch.deadline)]
