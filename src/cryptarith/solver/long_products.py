"""Writes long products out as on paper. Intervals and residues reach only about 15 places from either end."""

from copy import copy
from itertools import zip_longest

from ..model.expressions import Chain, Word
from .linear import Terms
from .problem import Problem

SHORTEST = 24  # places in the result
MOST_PLACES = 20_000  # in all the partial products
ROWS_A_SUM = 40  # so that a carry fits a mask


def written_out(problem: Problem) -> tuple[Problem, list[int]] | None:
    """The problem with the partial products as further variables, and the factors' unknowns from the units up."""
    longhand = copy(problem)
    longhand.domains, longhand.rows, longhand.equations = problem.domains[:], problem.rows[:], problem.equations[:]
    order: list[int] = []

    def new_word(places: int) -> tuple[int, ...]:
        longhand.domains += [(1 << problem.base) - 1] * places
        return tuple(range(len(longhand.domains) - places, len(longhand.domains)))

    for left, right, result in _products(problem):
        if len(result) >= SHORTEST and len(longhand.domains) + len(left) * len(right) <= MOST_PLACES:
            terms: Terms = []
            for place, digit in enumerate(reversed(right)):
                if len(terms) == ROWS_A_SUM:
                    subtotal = new_word(len(left) + place)
                    longhand.equations.append([*terms, (-1, subtotal)])
                    terms = [(1, subtotal)]
                longhand.rows.append((left, digit, row := new_word(len(left) + 1)))
                terms.append((1, row + (~0,) * place))
            longhand.equations.append([*terms, (-1, result)])
            order += [cell for pair in zip_longest(left[::-1], right[::-1], fillvalue=-1) for cell in pair if cell >= 0]
    return (longhand, list(dict.fromkeys(order + list(range(len(problem.domains)))))) if order else None


def _products(problem: Problem) -> list[tuple[tuple[int, ...], ...]]:
    """The cells of each word * word = word, unless a factor has one place: that is a row already."""
    found: list[tuple[tuple[int, ...], ...]] = []
    for sides, comparisons in problem.puzzle.conditions:
        for product, result in (sides, sides[::-1]) if comparisons == ("=",) else ():
            if isinstance(product, Chain) and product.operators == ("*",):
                words = [word.cells for word in (*product.operands, result) if isinstance(word, Word)]
                found += [tuple(words)] * (len(words) == 3 and min(map(len, words[:2])) > 1)
    return found
