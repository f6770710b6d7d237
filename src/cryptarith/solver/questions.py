"""Questions about all the solutions, answered without visiting them all: what is known becomes a new condition.

A solution in which the expression has no value (it divides by zero, say) gives no answer.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from operator import itemgetter
from typing import TYPE_CHECKING, Any, NamedTuple

from ..model.arithmetic import NoValue
from ..model.evaluation import Evaluation
from ..model.expressions import Call, Chain, Condition, Expression, compare, constant, negation, words_in
from ..model.operations import is_whole
from ..model.puzzle import Puzzle
from .contest import Contest
from .linear import weights_of
from .watch import Watch

if TYPE_CHECKING:
    from fractions import Fraction

    Values = tuple[int | Fraction, ...]

PATIENCE = 100  # solutions with nothing new, for each value so far; they take about as long as a fresh search
MOST_REMEMBERED = 1 << 16
SAMPLE = 4  # solutions to look at before asking for a better one


def distinct_values(puzzle: Puzzle, expressions: Sequence[Expression], watch: Watch) -> Iterator[Values]:
    """Each combination of values that the expressions take in some solution, once.

    When solutions stop bringing new values, it searches between the values of one expression, and within each of
    them goes on to the next expression.
    """
    known: set[Values] = set()
    regions = [_Region(puzzle, 0, None, None)]
    while regions:
        region, seen = regions.pop(), set[Any]()
        for values in _survey(region.puzzle_for(expressions), expressions, watch):
            if values is None:
                regions += region.parts(expressions, sorted(seen))
                break
            seen.add(values[region.position])
            if values not in known:
                known.add(values)
                yield values


class _Region(NamedTuple):
    """The solutions in which one of the expressions lies strictly between two values."""

    puzzle: Puzzle
    position: int
    low: int | Fraction | None
    high: int | Fraction | None

    def puzzle_for(self, expressions: Sequence[Expression]) -> Puzzle:
        ends = [(sign, end) for sign, end in ((">", self.low), ("<", self.high)) if end is not None]
        return self.puzzle.also(*(self._that(expressions, sign, end) for sign, end in ends))

    def parts(self, expressions: Sequence[Expression], values: list[int | Fraction]) -> Iterator[_Region]:
        whole = is_whole(expressions[self.position])
        for low, high in pairwise([self.low, *values, self.high]):
            if low is None or high is None or high - low > whole:
                yield self._replace(low=low, high=high)
        for value in values if self.position + 1 < len(expressions) else ():
            yield _Region(self.puzzle.also(self._that(expressions, "=", value)), self.position + 1, None, None)

    def _that(self, expressions: Sequence[Expression], comparison: str, value: int | Fraction) -> Condition:
        return compare(expressions[self.position], comparison, constant(value, self.puzzle.rules.base))


def _survey(puzzle: Puzzle, expressions: Sequence[Expression], watch: Watch) -> Iterator[Values | None]:
    """Distinct values, and None if it runs out of patience."""
    unknowns = sorted({cell for e in expressions for word in words_in(e) for cell in word.cells if cell >= 0})
    relevant = itemgetter(*unknowns) if unknowns else len
    contest, idle = Contest(puzzle, watch), 0
    found: set[Values] = set()
    tried: set[object] = set()
    for digits in contest.candidates():
        idle += 1
        if (assignment := relevant(digits)) not in tried:
            if len(tried) == MOST_REMEMBERED:
                tried.clear()
            tried.add(assignment)
            watch.check(0, contest.progress)
            if (values := _values(puzzle, expressions, digits)) and values not in found:
                contest.checked(digits)
                found.add(values)
                idle = 0
                yield values
        if idle > PATIENCE * len(found) > 0:
            yield None


def optimum(puzzle: Puzzle, expression: Expression, maximize: bool, watch: Watch) -> int | Fraction | None:
    """The first solutions are often the best. If not, it asks for ever larger gains, and for less once that fails."""
    goal = expression if maximize else negation(expression)
    best: int | Fraction | None = None
    slopes, gain = weights_of(list(_signed_words(goal, 1)), puzzle.rules.base)[0], 0
    while True:
        better = puzzle if best is None else puzzle.also(compare(goal, ">", constant(best + gain, puzzle.rules.base)))
        contest = Contest(better, watch, slopes)
        sample = list(islice(contest.candidates(), SAMPLE))
        values = {found[0]: digits for digits in sample if (found := _values(puzzle, [goal], digits))}
        if values:
            contest.checked(values[max(values)])
        if best is None and len(sample) == SAMPLE and not values:
            puzzle = puzzle.also(compare(goal, "=", goal))  # look only where it has a value
            continue
        is_first, best = best is None, max(values, default=best)
        if best is None or (len(sample) < SAMPLE and (values or not gain)):
            return best if best is None or maximize else -best
        gain = 4 * gain + (not is_first) if values else gain // 16


def _signed_words(expression: Expression, sign: int) -> Iterator[tuple[int, tuple[int, ...]]]:
    """Each word, and whether the value tends to rise or fall with it."""
    if isinstance(expression, Chain):
        for operator, operand in zip(("+", *expression.operators), expression.operands):
            yield from _signed_words(operand, -sign if operator in ("-", "/", "//") else sign)
    elif isinstance(expression, Call) and expression.name != "^":
        yield from _signed_words(expression.operands[0], -sign if expression.name == "negate" else sign)
    else:
        yield from ((sign, word.cells) for word in words_in(expression))


def _values(puzzle: Puzzle, expressions: Sequence[Expression], digits: bytes) -> Values | None:
    evaluation = Evaluation(puzzle.rules.base, digits)
    try:
        return tuple([evaluation.value(expression) for expression in expressions])
    except NoValue:
        return None
