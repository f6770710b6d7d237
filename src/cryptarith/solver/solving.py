"""All that the rest of the package asks of the solver."""

from collections.abc import Callable, Iterator
from itertools import islice
from math import inf

from ..deadlines import Deadline, sorted_within
from ..errors import PuzzleError
from ..model.arithmetic import Number
from ..model.expressions import Expression
from ..model.numerals import numeral
from ..model.puzzle import Puzzle
from ..model.queries import Goal
from ..model.results import Result, Solution
from ..model.templates import Field, Template, filled
from .counting import count_solutions
from .portfolio import Portfolio
from .watch import OutOfEffort, Watch

__all__ = ["candidates_of", "count_solutions", "fill_result", "is_unique", "solutions_of", "where_equal"]

SORTING_BITS = 64  # after the point; they tell nearly any two fractions apart


def solutions_of(puzzle: Puzzle, watch: Watch) -> Iterator[bytes]:
    """Yields the digits of each solution once, checked by exact evaluation."""
    return Portfolio(puzzle, watch).solutions()


def candidates_of(puzzle: Puzzle, watch: Watch) -> Iterator[bytes]:
    """Yields the digits of each solution once, on the word of the searches. Check any that is handed out."""
    return Portfolio(puzzle, watch).candidates()


def is_unique(puzzle: Puzzle, deadline: Deadline, effort: float = inf) -> bool:
    """Tells whether the puzzle has exactly one solution. It says no if so much work does not settle that."""
    try:
        return len(list(islice(solutions_of(puzzle, Watch(deadline, effort=effort)), 2))) == 1
    except OutOfEffort:
        return False


def where_equal(puzzle: Puzzle, expression: Expression, value: Number) -> Puzzle:
    """Returns the puzzle whose solutions are those in which the expression has the value."""
    from .values import restricted

    return restricted(puzzle, expression, "=", value)


def fill_result(result: Result, watch: Watch, each: Callable[[Solution], object] | None = None) -> None:
    """Answers the result's query, filling its fields as far as time allows.

    If `each` is given, it gets the solutions as they are found, and the result keeps only the first.
    """
    puzzle, query = result.puzzle, result.query

    def keep(digits: bytes) -> None:
        solution = Solution(result.puzzle, digits)
        if each is None or not result.solutions:
            result.solutions.append(solution)
        if each is not None:
            each(solution)

    try:
        seen = _list(puzzle, watch, 0 if query.goal else query.limit, keep, result)
        if query.counts and result.count is None:
            result.count = count_solutions(puzzle, watch)
        if seen and query.goal:
            puzzle = _at_optimum(puzzle, query.goal, watch, result)
            for digits in islice(solutions_of(puzzle, watch), query.limit):
                keep(digits)
        if query.question is not None:
            result.answers = []
            _fill(puzzle, [Field(query.question)], watch, result.answers)
        if query.template is not None:
            result.filled = []
            _fill(puzzle, query.template, watch, result.filled)
    except TimeoutError:
        return
    if seen:
        result.status = "unique" if seen == 1 else "multiple"
    else:
        from .diagnosis import why_none  # This and the other questions are imported only when they are asked.

        result.status = "none"
        result.reason = why_none(puzzle, watch)


def _list(puzzle: Puzzle, watch: Watch, limit: int | None, keep: Callable[[bytes], None], result: Result) -> int:
    """Keeps `limit` solutions, and looks far enough past them to tell whether there are more. Returns how many."""
    seen = 0
    for seen, digits in enumerate(solutions_of(puzzle, watch), 1):
        if limit is None or seen <= limit:
            keep(digits)
        elif seen > 1:
            return seen
    result.count = seen
    return seen


def _at_optimum(puzzle: Puzzle, goal: Goal, watch: Watch, result: Result) -> Puzzle:
    """Returns the puzzle whose solutions attain the optimum, which it puts into the result."""
    from .optimum import optimum

    best = optimum(puzzle, goal.expression, goal.maximize, watch)
    if best is None:
        raise PuzzleError("the expression to optimise has no value in any solution")
    result.optimum = numeral(best, puzzle.rules.base)
    return where_equal(puzzle, goal.expression, best)


def _fill(puzzle: Puzzle, template: Template, watch: Watch, texts: list[str]) -> None:
    """Adds each filling to `texts` as it is found, and sorts them by value if time allows."""
    from .values import distinct_values

    keys = []
    expressions = [piece.expression for piece in template if isinstance(piece, Field)]
    for values in distinct_values(puzzle, expressions, watch):
        texts.append(filled(template, values, puzzle.rules.base))
        keys.append(_sorting_key(values))
    texts[:] = [text for _, text in sorted_within(zip(keys, texts), watch.deadline)]


def _sorting_key(values: tuple[Number, ...]) -> tuple[Number, ...]:
    """Returns the values, each after a whole number in the same order, which compares much faster than a fraction."""
    key: list[Number] = []
    for value in values:
        key += [(value.numerator << SORTING_BITS) // value.denominator, value]
    return tuple(key)
