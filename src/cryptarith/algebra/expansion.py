"""Multiplies an expression out, so that it is one polynomial in words over another."""

from math import lcm
from typing import NamedTuple, assert_never

from ..model.cells import PRINTED_ZERO, Cells, is_printed, printed_digit
from ..model.expressions import Call, Chain, Expression, Word
from .weights import SIGN_OF

# Neither a search nor a reader gains from a polynomial past these limits.
MOST_TERMS = 250
HIGHEST_POWER = 4
HIGHEST_DEGREE = 2 * HIGHEST_POWER

_PRODUCT_OPERATORS = frozenset("*/")


class Monomial(NamedTuple):
    """A whole multiple of a product of words. With no words, it is a plain number."""

    factor: int
    words: tuple[Cells, ...]


Polynomial = list[Monomial]  # Like terms are not collected, so that a proof can show the words as they were written.

ONE = [Monomial(1, ())]


class Ratio(NamedTuple):
    numerator: Polynomial
    denominator: Polynomial


class NotExpandable(Exception):
    """The expression has an operation that cannot be multiplied out, or the result would be too large."""


def difference(left: Expression, comparison: str, right: Expression, base: int) -> Polynomial | None:
    """Returns a polynomial with the sign of left - right, or None if none is found.

    For an equation, the polynomial need only be 0 whenever the sides are equal.
    """
    expansion = Expansion(base)
    try:
        one, other = expansion.ratio(left), expansion.ratio(right)
        if comparison != "=" and any(factor < 0 for factor, _ in one.denominator + other.denominator):
            return None  # Clearing a denominator that may be negative could turn the comparison round.
        added = expansion.times(one.numerator, other.denominator)
        subtracted = expansion.times(other.numerator, one.denominator)
    except NotExpandable:
        return None
    return added + scaled(subtracted, -1)


def scaled(polynomial: Polynomial, multiple: int) -> Polynomial:
    if multiple == 1:
        return polynomial
    return [Monomial(multiple * factor, words) for factor, words in polynomial]


def is_number(polynomial: Polynomial) -> bool:
    """Tells whether the polynomial is a single monomial without words."""
    return len(polynomial) == 1 and not polynomial[0].words


class Expansion:
    """Expands sums, products, quotients, negations and small powers. A constant is a word like any other."""

    def __init__(self, base: int) -> None:
        self.base = base

    def ratio(self, expression: Expression) -> Ratio:
        """Returns the expression multiplied out, or raises NotExpandable."""
        if isinstance(expression, Word):
            return Ratio([self.monomial(expression)], ONE)
        if isinstance(expression, Chain):
            if SIGN_OF.keys() >= set(expression.operators):
                return self.sum(expression)
            if _PRODUCT_OPERATORS.issuperset(expression.operators):
                return self.product(expression)
            return self.other(expression)
        if isinstance(expression, Call):
            if expression.name == "negate":
                return _signed(self.ratio(expression.operands[0]), -1)
            if expression.name == "^":
                return self.power(expression)
            return self.other(expression)
        assert_never(expression)

    def monomial(self, word: Word) -> Monomial:
        """Returns the word with its final zeros as a factor, so that a shifted row is the same word as the row."""
        end = len(word.cells)
        while end > 1 and word.cells[end - 1] == PRINTED_ZERO:
            end -= 1
        return Monomial(self.base ** (len(word.cells) - end), (word.cells[:end],))

    def other(self, expression: Expression) -> Ratio:
        """Returns the ratio for an operation that cannot be multiplied out, or raises NotExpandable."""
        raise NotExpandable

    def factor(self, operand: Expression) -> Ratio:
        """Returns an operand of a product, multiplied out."""
        return self.ratio(operand)

    def reciprocal(self, divisor: Ratio) -> Ratio:
        return Ratio(divisor.denominator, divisor.numerator)

    def checked(self, polynomial: Polynomial) -> Polynomial:
        """Returns the polynomial, or raises NotExpandable if it is too large."""
        if len(polynomial) > MOST_TERMS:
            raise NotExpandable
        for _, words in polynomial:
            if len(words) > HIGHEST_DEGREE:
                raise NotExpandable
        return polynomial

    def sum(self, chain: Chain) -> Ratio:
        operators = ("+", *chain.operators)
        return self.total([_signed(self.ratio(each), SIGN_OF[sign]) for sign, each in zip(operators, chain.operands)])

    def total(self, addends: list[Ratio]) -> Ratio:
        """Returns the sum of the ratios. If all their denominators are numbers, its own is the least common one."""
        if all(is_number(addend.denominator) for addend in addends):
            common = lcm(*[addend.denominator[0].factor for addend in addends])
            denominator = ONE if common == 1 else self.checked([Monomial(common, ())])
            numerator = []
            for addend in addends:
                numerator += scaled(addend.numerator, common // addend.denominator[0].factor)
            return Ratio(self.checked(numerator), denominator)
        numerator, denominator = addends[0]
        for addend in addends[1:]:
            numerator = self.times(numerator, addend.denominator) + self.times(addend.numerator, denominator)
            denominator = self.times(denominator, addend.denominator)
        return Ratio(self.checked(numerator), denominator)

    def product(self, chain: Chain) -> Ratio:
        product = self.factor(chain.operands[0])
        for operator, operand in zip(chain.operators, chain.operands[1:]):
            factor = self.factor(operand)
            product = self.multiplied(product, factor if operator == "*" else self.reciprocal(factor))
        return product

    def power(self, power: Call) -> Ratio:
        base, exponent = power.operands
        is_digit = isinstance(exponent, Word) and len(exponent.cells) == 1 and is_printed(exponent.cells[0])
        times = printed_digit(exponent.cells[0]) if isinstance(exponent, Word) and is_digit else 0
        if not 1 <= times <= HIGHEST_POWER:
            raise NotExpandable
        product = factor = self.ratio(base)
        for _ in range(times - 1):
            product = self.multiplied(product, factor)
        return product

    def multiplied(self, left: Ratio, right: Ratio) -> Ratio:
        return Ratio(self.times(left.numerator, right.numerator), self.times(left.denominator, right.denominator))

    def times(self, left: Polynomial, right: Polynomial) -> Polynomial:
        if right is ONE:  # as most denominators are
            return left
        return self.checked(
            [Monomial(one.factor * other.factor, one.words + other.words) for one in left for other in right]
        )


def _signed(ratio: Ratio, sign: int) -> Ratio:
    return ratio if sign > 0 else Ratio(scaled(ratio.numerator, -1), ratio.denominator)
