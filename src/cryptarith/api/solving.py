"""Reading a puzzle and solving it."""

from collections.abc import Callable, Iterator
from typing import Annotated, Any

from ..deadlines import Timeout
from ..errors import PuzzleError
from ..model import puzzle as model
from ..model.expressions import Expression
from ..model.queries import Goal, Query
from ..model.results import Solution
from ..model.templates import Template
from ..options.declaring import Option, options_of
from ..options.kinds import Flag, Text, Whole
from ..options.requests import TimeLimit
from ..options.rules import make_rules
from ..reader.puzzles import read_expression, read_puzzle
from ..solver.solving import count_solutions, fill_result, solutions_of
from ..solver.watch import Progress, Watch
from .objects import Puzzle, Result

_EXPRESSION = Text("EXPR")


def parse(text: str | model.Puzzle, **rules: Any) -> Puzzle:
    """Returns the puzzle in a text. Raises PuzzleError if the text or a rule is bad."""
    if isinstance(text, str):
        return Puzzle._make(read_puzzle(text, make_rules(rules)))
    if not isinstance(text, model.Puzzle):
        raise TypeError(f"a puzzle is a str or a Puzzle, not {type(text).__name__}")
    if rules:
        raise TypeError("a Puzzle holds its rules; pass them to parse, or add them with its method with_rules")
    return text if isinstance(text, Puzzle) else Puzzle._make(text)


def count(
    puzzle: str | model.Puzzle, *, timeout: Timeout = None, progress: Progress | None = None, **rules: Any
) -> int:
    """Returns the number of solutions. Raises TimeoutError after `timeout` seconds."""
    watch = Watch(timeout, progress)
    return count_solutions(parse(puzzle, **rules), watch)


def solutions(
    puzzle: str | model.Puzzle, *, timeout: Timeout = None, progress: Progress | None = None, **rules: Any
) -> Iterator[Solution]:
    """Yields every solution, in constant memory. Raises TimeoutError `timeout` seconds after this call."""
    watch = Watch(timeout, progress)
    parsed = parse(puzzle, **rules)
    return (Solution(parsed, digits) for digits in solutions_of(parsed, watch))


def solve(
    puzzle: str | model.Puzzle,
    *,
    limit: Annotated[int | None, Option(Whole(1), "show up to N solutions")] = 1,
    all: Annotated[bool, Option(Flag(), "show every solution")] = False,
    count: Annotated[bool, Option(Flag(), "count every solution")] = False,
    find: Annotated[str | None, Option(_EXPRESSION, "give every value that the expression takes")] = None,
    fill: Annotated[str | None, Option(Text("TEMPLATE"), 'fill in a template, such as "N 59 50.{DKH}"')] = None,
    maximize: Annotated[str | None, Option(_EXPRESSION, "show a solution in which the expression is largest")] = None,
    minimize: Annotated[str | None, Option(_EXPRESSION, "show a solution in which it is smallest")] = None,
    timeout: TimeLimit = None,
    progress: Progress | None = None,
    each: Callable[[Solution], object] | None = None,
    **rules: Any,
) -> Result:
    """Returns up to `limit` solutions (or `all`, or None for that), and whether there are more; with `count`, how many.

    `find` asks for every value of an expression, and `fill` for every way to fill a template such as "N {AB}.{CD}".
    With `maximize` or `minimize`, the solutions, answers and fillings are those that attain the optimum, while
    `status` and `count` still speak of all solutions. If `each` is given, it gets the solutions as they are found,
    and the result keeps only the first. `progress` is called now and then with an estimate from 0 to 1.
    """
    watch = Watch(timeout, progress)
    parsed = parse(puzzle, **rules)
    question = parsed.question
    if find is not None:  # it overrides a question in the text, and is no part of the reading
        question = _expression("find", find, parsed)
        parsed = parsed._replace(question=None)
    limit = None if all or limit is None else SOLVE_OPTIONS["limit"].check(limit)
    query = Query(limit, count, question, _template(parsed, fill), _goal(parsed, maximize, minimize), find)
    result = Result(parsed, query)
    fill_result(result, watch, each)
    return result


SOLVE_OPTIONS = options_of(solve)


def wants_several(options: dict[str, Any]) -> bool:
    """Tells whether options of `solve` ask for more than one solution."""
    return bool(options.get("all")) or options.get("limit", 1) != 1


def _expression(option: str, text: str, puzzle: Puzzle) -> Expression:
    return read_expression(SOLVE_OPTIONS[option].check(text), puzzle)


def _template(puzzle: Puzzle, fill: str | None) -> Template | None:
    if fill is None:
        return None
    from ..reader.templates import read_template  # few puzzles have one

    return read_template(SOLVE_OPTIONS["fill"].check(fill), puzzle)


def _goal(puzzle: Puzzle, maximize: str | None, minimize: str | None) -> Goal | None:
    if maximize is not None and minimize is not None:
        raise PuzzleError("ask to maximize or to minimize, not both")
    if maximize is not None:
        return Goal(_expression("maximize", maximize, puzzle), maximize=True, text=maximize)
    return None if minimize is None else Goal(_expression("minimize", minimize, puzzle), maximize=False, text=minimize)
