"""Quadratic arithmetic: an equation as a sum of products of two words."""

from ..model.evaluation import Evaluation
from ..model.expressions import Expression, Word, constant_word
from ..model.polynomials import Cells, difference
from .linear import ONE

Products = list[tuple[int, Cells, Cells]]  # multiples of products

LARGEST_FACTOR = 1 << 16  # so that a column's sum fits a machine word


def quadratic_terms(left: Expression, right: Expression, constants: Evaluation) -> Products:
    """Products that add up to 0 if the sides are equal; none if that takes a higher degree."""
    base, products = constants.base, Products()
    for factor, words in difference(left, "=", right, base) or ():
        factors = [word for word in words if max(word) >= 0]
        for word in words:
            factor *= 1 if max(word) >= 0 else int(constants.value(Word("", word)))
        if len(factors) < 2 and abs(factor) > LARGEST_FACTOR:
            factor, factors = (1 if factor > 0 else -1), [*factors, constant_word(abs(factor), base).cells]
        while abs(factor) > LARGEST_FACTOR and factor % base == 0:
            factor, factors[0] = factor // base, (*factors[0], ~0)
        if len(factors) > 2 or abs(factor) > LARGEST_FACTOR:
            return []
        one, other, *_ = *factors, ONE, ONE
        products.append((factor, one, other))
    return products


def length_of(products: Products) -> int:
    """The most places that both words of a product have."""
    return max([min(len(left), len(right)) for _, left, right in products], default=0)
