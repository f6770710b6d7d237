"""Exact arithmetic, and the check that every solution passes. It shares no code with the searches."""

from __future__ import annotations

import operator
from collections.abc import Sequence
from typing import TYPE_CHECKING

from .errors import TooLarge
from .expressions import Chain, Condition, Expression, Power, Word
from .puzzle import Puzzle

if TYPE_CHECKING:
    from fractions import Fraction

MOST_BITS = 1 << 16  # in one value: about 19,700 decimal digits
MOST_BITS_IN_ALL = 1 << 20  # in all the large values of one evaluation, which bounds its time

COMPARISONS = {
    "=": operator.eq, "!=": operator.ne, "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge,
}  # fmt: skip


class NoValue(ArithmeticError):
    """A division by zero, or a root that is not rational."""


class Evaluation:
    """Arithmetic with one digit for each unknown."""

    def __init__(self, base: int, digits: Sequence[int]) -> None:
        self.base = base
        self.digits = digits
        self.bits_spent = 0

    def holds(self, condition: Condition) -> bool:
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

    def value(self, expression: Expression) -> int | Fraction:
        value: int | Fraction = 0
        if isinstance(expression, Word):
            base, digits = self.base, self.digits
            for cell in expression.cells:
                value = value * base + (digits[cell] if cell >= 0 else ~cell)
            return value
        if isinstance(expression, Chain):
            value = self.value(expression.operands[0])
            for sign, operand in zip(expression.operators, expression.operands[1:]):
                value = self._apply(sign, value, self.value(operand))
            return value
        if isinstance(expression, Power):
            exponent = self.value(expression.exponent)
            return self._power(self.value(expression.base), exponent.numerator, exponent.denominator)
        value = self.value(expression.operand)
        return -value if expression.operator == "-" else self._power(value, 1, 2)

    def _apply(self, sign: str, left: int | Fraction, right: int | Fraction) -> int | Fraction:
        if sign == "+" or sign == "-":
            value = left + right if sign == "+" else left - right
            if type(value) is int:
                return value
        elif sign == "*":
            value = left * right
        elif not right:
            raise NoValue("it divides by zero")
        else:
            value = divide(left, right) if sign == "/" else left // right if sign == "//" else left % right
        self._spend(_bits(value))
        return value

    def _power(self, base: int | Fraction, exponent: int, degree: int) -> int | Fraction:
        if degree > 1:
            self._spend(4 * _bits(base))
            base = divide(_root(base.numerator, degree), _root(base.denominator, degree))
        if exponent < 0:
            base, exponent = self._apply("/", 1, base), -exponent
        if base in (0, 1, -1):
            return base if exponent % 2 else base * base if exponent else 1
        self._spend((_bits(base) - 1) * exponent)
        return base**exponent

    def _spend(self, bits: int) -> None:
        self.bits_spent += bits if bits > 4096 else 0
        if bits > MOST_BITS or self.bits_spent > MOST_BITS_IN_ALL:
            raise TooLarge(f"a power or product is too large to decide (the limit is {MOST_BITS:,} bits)")


def divide(left: int | Fraction, right: int | Fraction) -> int | Fraction:
    if not left % right:
        return left // right
    from fractions import Fraction  # slow to import, and most puzzles have none

    return Fraction(left, right)


def is_solution(puzzle: Puzzle, domains: Sequence[int], digits: Sequence[int]) -> bool:
    """`domains` is `domains_of(puzzle)`, which a caller with many solutions finds once."""
    for domain, digit in zip(domains, digits, strict=True):
        if not domain >> digit & 1:
            return False
    rules = puzzle.rules
    taken = {digits[letter] for letter in puzzle.letters}
    if rules.distinct and len(taken) < len(puzzle.letters):
        return False
    if rules.exclusive and any(digits[blank] in taken for blank in set(range(len(digits))) - set(puzzle.letters)):
        return False
    return all(map(Evaluation(rules.base, digits).holds, puzzle.conditions))


def _bits(value: int | Fraction) -> int:
    return max(value.numerator.bit_length(), value.denominator.bit_length())


def _root(number: int, degree: int) -> int:
    if number < 0 and degree % 2:
        return -_root(-number, degree)
    root = number if number in (0, 1) else 1
    if number > 1 and degree < number.bit_length():
        root = _floor_root(number, degree)
    if root ** min(degree, MOST_BITS * 2) != number:
        raise NoValue("it takes a root that is not rational")
    return root


def _floor_root(number: int, degree: int) -> int:
    """Newton's method from above, started from the root of the top half of the bits so that it needs few steps."""
    shift = number.bit_length() // degree // 2
    root = (_floor_root(number >> shift * degree, degree) + 1) << shift if shift else 4
    while not shift and root**degree > number:
        root -= 1
    while (better := ((degree - 1) * root + number // root ** (degree - 1)) // degree) < root:
        root = better
    return int(root)
