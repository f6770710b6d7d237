"""Questions about all the solutions, answered without visiting them all: what is known becomes a new condition.

A solution in which the expression has no value (it divides by zero, say) gives no answer.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice
from operator import itemgetter
from typing import TYPE_CHECKING

from ..model.evaluation import Evaluation, NoValue
from ..model.expressions import Chain, Condition, Expression, Unary, compare, constant, words_in
from ..model.puzzle import Puzzle
from .contest import Contest
from .watch import Watch

if TYPE_CHECKING:
    from fractions import Fraction

    Values = tuple[int | Fraction, ...]

PATIENCE = 2000  # solutions with nothing new, before the search starts again with the known values ruled out
MOST_RULED_OUT = 200
MOST_REMEMBERED = 1 << 16
SAMPLE = 20  # solutions to look at before asking for a better one


def distinct_values(puzzle: Puzzle, expressions: Sequence[Expression], watch: Watch) -> Iterator[Values]:
    """Each combination of values that the expressions take in some solution, once."""
    base = puzzle.rules.base
    unknowns = sorted({cell for e in expressions for word in words_in(e) for cell in word.cells if cell >= 0})
    relevant = itemgetter(*unknowns) if unknowns else len
    known: set[Values] = set()
    tried: set[object] = set()
    while True:
        contest = Contest(puzzle.also(*(_differs(expressions, values, base) for values in known)), watch)
        idle = 0
        for digits in contest.candidates():
            idle += 1
            if (assignment := relevant(digits)) not in tried:
                if len(tried) == MOST_REMEMBERED:
                    tried.clear()
                tried.add(assignment)
                watch.check(0, contest.progress)
                if (values := _values(puzzle, expressions, digits)) and values not in known:
                    contest.checked(digits)
                    known.add(values)
                    idle = 0
                    yield values
            if 0 < len(known) <= MOST_RULED_OUT and idle > PATIENCE * len(known):
                break
        else:
            return


def optimum(puzzle: Puzzle, expression: Expression, maximize: bool, watch: Watch) -> int | Fraction | None:
    """Asks for ever larger gains, and for any gain at all once that fails."""
    goal = expression if maximize else Unary("-", expression)
    best: int | Fraction | None = None
    gain = 0
    while True:
        better = puzzle if best is None else puzzle.also(compare(goal, ">", constant(best + gain, puzzle.rules.base)))
        sample = list(islice(Contest(better, watch).solutions(), SAMPLE))
        values = [found[0] for digits in sample if (found := _values(puzzle, [goal], digits))]
        if best is None and len(sample) == SAMPLE and not values:
            puzzle = puzzle.also(compare(goal, "=", goal))  # look only where it has a value
            continue
        best = max(values, default=best)
        if best is None or (len(sample) < SAMPLE and (values or not gain)):
            return best if best is None or maximize else -best
        gain = 4 * gain + 1 if values else gain // 16


def _values(puzzle: Puzzle, expressions: Sequence[Expression], digits: bytes) -> Values | None:
    evaluation = Evaluation(puzzle.rules.base, digits)
    try:
        return tuple([evaluation.value(expression) for expression in expressions])
    except NoValue:
        return None


def _differs(expressions: Sequence[Expression], values: Values, base: int) -> Condition:
    gaps = [Chain((expression, constant(value, base)), ("-",)) for expression, value in zip(expressions, values)]
    squares = tuple(Chain((gap, gap), ("*",)) for gap in gaps)
    return compare(gaps[0] if len(gaps) == 1 else Chain(squares, ("+",) * (len(gaps) - 1)), "!=", constant(0, base))
