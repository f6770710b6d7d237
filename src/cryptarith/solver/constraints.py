"""The input of the search by propagation, and the orders in which it may take the unknowns."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from ..model.numerals import digits_of
from .linear import columns_of
from .problem import Problem

if TYPE_CHECKING:
    from ..kernels.carries import Equation
    from ..kernels.propagation.backtracking import PropagationSearch
    from ..kernels.propagation.nodes import Formula

LONG_WORD = 15  # places; a formula's intervals and residues see no further from either end
WIDEST = 61  # the largest value that a mask holds
Slopes = dict[int, int]  # roughly what a step in each unknown's digit adds to a goal


class Constraints:
    """A problem as the search by propagation reads it: worked out when first needed, and once for all strategies."""

    def __init__(self, problem: Problem, slopes: Slopes | None = None) -> None:
        self.problem = problem
        self.downward = [unknown for unknown, slope in (slopes or {}).items() if slope > 0]

    def search(self, order: list[int], thorough: bool = True) -> PropagationSearch:
        from ..kernels.propagation.backtracking import PropagationSearch  # a plain sum starts faster without them
        from ..kernels.propagation.network import Network

        network = Network(self.problem.base, *self._parts)
        return PropagationSearch(network, len(self.problem.domains), order, self.downward, thorough)

    @cached_property
    def _parts(self) -> tuple[list[int], list[int], list[int], bool, list[Equation], list[list[int]], list[Formula]]:
        problem, puzzle = self.problem, self.problem.puzzle
        variables = problem.domains.copy()
        columns, formulas = _columns(problem, variables)
        rows = _rows(problem, variables)
        letters = list(puzzle.letters)
        blanks = sorted(set(range(len(problem.domains))) - set(letters)) if problem.blanks_differ else []
        return variables, letters, blanks, puzzle.rules.distinct, columns, rows, problem.formulas + formulas


def _columns(problem: Problem, variables: list[int]) -> tuple[list[Equation], list[Formula]]:
    """Adds the carries to the variables. Wide carries prune little, so their equation becomes a formula."""
    from ..kernels.carries import Carries

    carries = Carries(problem.base, problem.domains)
    columns, formulas, limits = [], [], carries.limits
    for terms in problem.equations:
        before = len(limits)
        added = columns_of(terms, carries)
        if max(limits[before:], default=0) > WIDEST:
            nodes = problem.new_nodes()
            nodes.leaf(terms)
            formulas.append(nodes.formula("="))
            if len(added) <= 2 * LONG_WORD:  # the formula sees all of it
                del limits[before:], added[:]
        columns += added
    variables += [(2 << min(limit, WIDEST)) - 1 for limit in limits]
    if formulas:
        _split_wide_carries(columns, variables, dict(enumerate(limits, len(problem.domains))))
    return columns, formulas


def _rows(problem: Problem, variables: list[int]) -> list[list[int]]:
    """Adds a variable for each printed digit, if there are rows."""
    rows, zero = [], len(variables)
    variables += [1 << digit for digit in range(problem.base if problem.rows else 0)]
    for word, digit, product in problem.rows:
        places = max(len(word), len(product))
        scope = [digit] + [~0] * (2 * places)
        scope[1 : 2 * len(word) : 2], scope[2 : 2 * len(product) + 1 : 2] = word[::-1], product[::-1]
        rows.append([cell if cell >= 0 else zero + ~cell for cell in scope])
    return rows


def _split_wide_carries(columns: list[Equation], variables: list[int], limits: dict[int, int]) -> None:
    """One that does not fit a mask keeps its units in base WIDEST + 1, and each higher digit is a new variable."""
    higher: dict[int, range] = {}
    for carry, limit in limits.items():
        _, *digits = digits_of(limit, WIDEST + 1)
        higher[carry] = range(len(variables), len(variables) + len(digits))
        variables += [(2 << top) - 1 for top in [WIDEST] * (len(digits) - 1) + digits[-1:]]
    for column in columns:
        scope, factors = column.variables, column.coefficients
        for variable, factor in list(zip(scope, factors)):
            for place, digit in enumerate(higher.get(variable, ()), 1):
                scope.append(digit)
                factors.append(factor * (WIDEST + 1) ** place)


def by_place(problem: Problem, from_top: bool) -> list[int]:
    """The unknowns by their nearness to one end of a word; of equals, the most used first."""
    distance = [1 << 30] * len(problem.domains)
    uses = [0] * len(distance)
    for word in problem.puzzle.words:
        for place, cell in enumerate(word.cells if from_top else word.cells[::-1]):
            if cell >= 0:
                distance[cell] = min(distance[cell], place)
                uses[cell] += 1
    return sorted(range(len(distance)), key=lambda unknown: (distance[unknown], -uses[unknown]))


def steepest_first(slopes: Slopes) -> list[int]:
    return sorted(slopes, key=lambda unknown: -abs(slopes[unknown]))


def factors_first(problem: Problem) -> list[int]:
    """The words that are multiplied, from the units up, and then the digits that multiply them."""
    factors = [cell for word, _, _ in problem.rows for cell in reversed(word)] + [digit for _, digit, _ in problem.rows]
    return [cell for cell in dict.fromkeys(factors + by_place(problem, from_top=False)) if cell >= 0]
