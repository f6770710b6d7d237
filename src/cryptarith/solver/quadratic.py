"""Quadratic arithmetic: an equation as a sum of products of two words."""

from ..model.expressions import Chain, Expression, Power, Word
from .linear import ONE

Cells = tuple[int, ...]
Products = list[tuple[int, Cells, Cells]]  # a sign and two words, of which the second may be ONE

MOST_PRODUCTS = 100  # from multiplying out one pair of brackets


def quadratic_terms(left: Expression, right: Expression) -> tuple[Products, bool]:
    """Products that add up to 0 if the sides are equal, and whether only then.

    There are none if the sides need anything but sums, and products of two words.
    """
    for quotient, other in ((left, right), (right, left)):
        if isinstance(quotient, Chain) and quotient.operators == ("/",):
            dividend, divisor = quotient.operands
            return _expanded(Chain((dividend, Chain((divisor, other), ("*",))), ("-",))), False  # the divisor may be 0
    return _expanded(Chain((left, right), ("-",))), True


def length_of(products: Products) -> int:
    """The most places that both words of a product have."""
    return max([min(len(left), len(right)) for _, left, right in products], default=0)


def _expanded(expression: Expression) -> Products:
    if isinstance(expression, Word):
        return [(1, expression.cells, ONE)]
    if isinstance(expression, Power) and isinstance(expression.exponent, Word) and expression.exponent.cells == (~2,):
        expression = Chain((expression.base, expression.base), ("*",))
    if not isinstance(expression, Chain) or not (expression.operators == ("*",) or expression.operators[0] in "+-"):
        return []
    parts = list(map(_expanded, expression.operands))
    if not all(parts):
        return []
    if expression.operators != ("*",):
        signed = zip(("+", *expression.operators), parts)
        return [(sign if mark == "+" else -sign, one, other) for mark, part in signed for sign, one, other in part]
    left, right = parts
    if len(left) * len(right) > MOST_PRODUCTS or any(second is not ONE for _, _, second in left + right):
        return []
    return [(sign * other_sign, word, other) for sign, word, _ in left for other_sign, other, _ in right]
