"""An equation as a sum of products of two words."""

from typing import NamedTuple

from ..model.cells import PRINTED_ONE, PRINTED_ZERO, Cells, all_printed, value_of
from ..model.expressions import Expression, constant_word
from .expansion import Monomial, difference

# With the limits on terms, on the places of a word and on the base, this keeps the sum of a column below 2^50.
LARGEST_FACTOR = 1 << 16


class QuadraticTerm(NamedTuple):
    """Stands for factor * left * right."""

    factor: int
    left: Cells
    right: Cells


def quadratic_terms(left: Expression, right: Expression, base: int) -> list[QuadraticTerm]:
    """Returns terms that add up to 0 if the sides are equal, or no terms if that takes a higher degree."""
    terms = []
    for monomial in difference(left, "=", right, base) or ():
        term = _quadratic_term(monomial, base)
        if term is None:
            return []
        terms.append(term)
    return terms


def _quadratic_term(monomial: Monomial, base: int) -> QuadraticTerm | None:
    """Returns the monomial as two words and a small factor, or None if it cannot be written so."""
    factor = monomial.factor
    words = []
    for word in monomial.words:
        if all_printed(word):
            factor *= value_of(word, (), base)
        else:
            words.append(word)
    if len(words) < 2 and abs(factor) > LARGEST_FACTOR:  # The factor can be a word.
        words.append(constant_word(abs(factor), base).cells)
        factor = 1 if factor > 0 else -1
    while abs(factor) > LARGEST_FACTOR and factor % base == 0:  # Its final zeros can move to a word.
        factor //= base
        words[0] += (PRINTED_ZERO,)
    if len(words) > 2 or abs(factor) > LARGEST_FACTOR:
        return None
    while len(words) < 2:
        words.append((PRINTED_ONE,))
    return QuadraticTerm(factor, *words)
