"""The value of an expression, and the check that every solution passes. It shares no code with the searches."""

from collections.abc import Sequence
from typing import assert_never

from .arithmetic import Arithmetic, NoValue, Number
from .cells import value_of
from .expressions import Call, Chain, Condition, Expression, Word
from .operations import COMPARISONS, OPERATIONS
from .puzzle import Puzzle


class Evaluation(Arithmetic):
    """Exact arithmetic with one digit for each unknown."""

    def __init__(self, base: int, digits: Sequence[int]) -> None:
        super().__init__(base)
        self.digits = digits

    def holds(self, condition: Condition) -> bool:
        """Tells whether the condition is true. One with a side that has no value is not."""
        try:
            left = self.value(condition.sides[0])
            for comparison, side in zip(condition.comparisons, condition.sides[1:]):
                right = self.value(side)
                if not COMPARISONS[comparison](left, right):
                    return False
                left = right
        except NoValue:
            return False
        return True

    def value(self, expression: Expression) -> Number:
        """Returns the value, or raises NoValue. Every solution passes through here, and `match` would be slower."""
        if isinstance(expression, Word):
            return value_of(expression.cells, self.digits, self.base)
        if isinstance(expression, Chain):
            value = self.value(expression.operands[0])
            for name, operand in zip(expression.operators, expression.operands[1:]):
                value = OPERATIONS[name].evaluate(self, value, self.value(operand))
            return value
        if isinstance(expression, Call):
            return OPERATIONS[expression.name].evaluate(self, *map(self.value, expression.operands))
        assert_never(expression)


def is_solution(puzzle: Puzzle, domains: Sequence[int], digits: Sequence[int]) -> bool:
    """Tells whether the digits obey every rule and condition. `domains` is `domains_of(puzzle)`, found once."""
    for domain, digit in zip(domains, digits, strict=True):
        if not domain >> digit & 1:
            return False
    rules = puzzle.rules
    taken = {digits[letter] for letter in puzzle.letters}
    if rules.distinct and len(taken) < len(puzzle.letters):
        return False
    if rules.exclusive and any(digits[blank] in taken for blank in puzzle.blanks):
        return False
    return all(map(Evaluation(rules.base, digits).holds, puzzle.conditions))
