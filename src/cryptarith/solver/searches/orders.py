"""The orders in which a search by propagation may branch on the unknowns."""

from itertools import chain, zip_longest
from math import inf

from ...model.cells import PRINTED_ZERO, unknowns_in
from ..problem import Problem
from . import Slopes


def by_place(problem: Problem, from_top: bool) -> list[int]:
    """Returns the unknowns by their nearness to one end of a word, and among equals the most used first."""
    unknowns = range(len(problem.domains))
    distance = dict.fromkeys(unknowns, inf)
    uses = dict.fromkeys(unknowns, 0)
    for word in problem.puzzle.words:
        for place, cell in enumerate(word.cells if from_top else reversed(word.cells)):
            if cell in uses:
                uses[cell] += 1
                if place < distance[cell]:
                    distance[cell] = place
    return sorted(unknowns, key=lambda unknown: (distance[unknown], -uses[unknown]))


def letters_first(problem: Problem) -> list[int]:
    """Returns the letters that must differ, and then the other unknowns, each from the top of the words."""
    return sorted(by_place(problem, from_top=True), key=lambda unknown: unknown not in problem.all_different)


def steepest_first(slopes: Slopes) -> list[int]:
    """Returns the unknowns of a goal, those that change it most first."""
    return sorted(slopes, key=lambda unknown: -abs(slopes[unknown]))


def factors_first(problem: Problem) -> list[int]:
    """Returns the words of the short products from the units up, then their digits, and then the other unknowns."""
    cells = [cell for product in problem.short_products for cell in reversed(product.word)]
    cells += [product.digit for product in problem.short_products]
    columns = zip_longest(*[reversed(word.cells) for word in problem.puzzle.words], fillvalue=PRINTED_ZERO)
    return unknowns_in(dict.fromkeys(chain(cells, *columns, range(len(problem.domains)))))
