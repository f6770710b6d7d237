"""The fast searches, each set up on as much of a problem as it can take."""

from __future__ import annotations

from typing import TYPE_CHECKING, Protocol

from ..kernels.linear.branch_and_bound import WeightSearch
from ..model.domains import digits_in_mask
from ..model.operations import is_whole
from .linear import columns_of, weights_of
from .problem import Problem

if TYPE_CHECKING:
    from ..kernels.carries import Carries, Equation

LONGEST_WEIGHED_WORD = 62  # places; in any base, a longer word overflows
WORTH_WEIGHING = 12  # places; in a system, propagation is as quick on an equation with fewer
MOST_WEIGHED = 500  # unknowns
FEW_LETTERS = 10  # so few that propagation is never slow on a sum
FEW_WORDS = 4  # in a sum, with its total
LARGEST_LATTICE = 80  # unknowns
SPARE_COLUMNS = 8  # beyond one an unknown; more would slow the reduction, and the others are checked anyway


class Search(Protocol):
    """See kernels.search."""

    work: int
    found: int
    done: bool
    doubtful: bool

    def advance(self, budget: int, wanted: int) -> list[bytes]: ...
    def progress(self) -> float: ...


# A search, and the unknowns that its digits are for; or None, if its solutions are those of the whole problem.
Part = tuple[Search, list[int] | None]


def by_weight(problem: Problem) -> Part | None:
    """On the longest equation that fits a machine word."""
    weights: dict[int, int] = {}
    target = 0
    for terms in problem.equations:
        lengths = [len(cells) for _, cells in terms]
        if max(lengths) <= LONGEST_WEIGHED_WORD and (sum(lengths) > WORTH_WEIGHING or len(problem.equations) == 1):
            found, constant = weights_of(terms, problem.base)
            if len(found) > len(weights) and sum(map(abs, found.values())) * problem.base + abs(constant) < 1 << 62:
                weights, target = found, -constant
    whole = len(weights) == len(problem.domains) and problem.has_only(equations=1)
    if not 0 < len(weights) <= MOST_WEIGHED:
        return None
    if not whole and len(weights.keys() & problem.puzzle.letters) <= FEW_LETTERS - 2:
        return None
    unknowns = sorted(weights)
    search = WeightSearch(len(unknowns), problem.base)
    search.load([weights[unknown] for unknown in unknowns], *_choices(problem, unknowns), target)
    return search, None if whole else unknowns


def by_lattice(problem: Problem) -> Part | None:
    """On enough low columns of the equations."""
    from ..kernels.carries import Carries, Equation  # a plain sum starts faster without them
    from ..kernels.lattice.enumeration import LatticeSearch

    width = len(problem.domains)
    carries = Carries(problem.base, problem.domains)
    columns, every = _telling_columns(problem, carries)
    limits = carries.limits
    whole = every and width <= LARGEST_LATTICE and problem.has_only(equations=len(problem.equations))
    named = set(range(width) if whole else ()).union(*[column.variables for column in columns])
    rivals = sorted(named & problem.rivals)
    unknowns = rivals + [unknown for unknown in range(width) if unknown in named and unknown not in problem.rivals]
    outgoing = [c.variables[-1] for c in columns if c.variables[-1:] >= [width] and c.coefficients[-1] < 0]
    incoming = sorted(named.difference(unknowns, outgoing))  # from a column that was left out, so searched like digits
    pool = problem.pool(rivals)
    if not unknowns or pool.bit_count() < len(rivals):
        return None
    number = {old: new for new, old in enumerate(unknowns + incoming + outgoing)}
    equations = [Equation([number[v] for v in c.variables], c.coefficients, c.target) for c in columns]
    if rivals and pool.bit_count() == len(rivals):  # every digit is used, so their sum is known
        equations.append(Equation(list(range(len(rivals))), [1] * len(rivals), sum(digits_in_mask(pool))))
    domains = [problem.domains[unknown] for unknown in unknowns] + [(2 << limits[c - width]) - 1 for c in incoming]
    search = LatticeSearch(domains, len(rivals), [limits[carry - width] for carry in outgoing], equations)
    return search, None if whole and unknowns == list(range(width)) else unknowns


def _telling_columns(problem: Problem, carries: Carries) -> tuple[list[Equation], bool]:
    """And whether they are all. In a sum of few words, a column with a blank says next to nothing, and is left out."""
    base, width, letters = problem.base, len(problem.domains), set(problem.puzzle.letters)
    blanks = {u for u, domain in enumerate(problem.domains) if u not in letters and 2 * domain.bit_count() > base}
    columns: list[Equation] = []
    named, every = letters.copy(), True
    for terms in problem.equations:
        # With so few, the column after a gap determines its carry in, and so no solution comes twice.
        few = sum(abs(factor) for factor, _ in terms) <= min(FEW_WORDS, base - 1)
        for column in columns_of(terms, carries, 0 if blanks else 2 * (width + SPARE_COLUMNS) + 1):
            if few and not blanks.isdisjoint(column.variables):
                every = False
                continue
            named.update(variable for variable in column.variables if variable < width)
            enough = (len(named) + SPARE_COLUMNS) * (2 if few and len(problem.equations) == 1 else 3) // 2
            if len(columns) >= enough or len(named) > LARGEST_LATTICE:
                return columns, False
            columns.append(column)
    return columns, every


def by_column(problem: Problem, from_top: bool = False) -> Part | None:
    """On the equation with the longest product of two words."""
    from ..kernels.products.column_search import Product
    from .quadratic import length_of, quadratic_terms

    equations = [quadratic_terms(left, right, problem.constants) for left, right in problem.nonlinear]
    products = max(equations, key=length_of, default=[])
    unknowns = sorted({cell for _, *words in products for word in words for cell in word if cell >= 0})
    if not unknowns:
        return None
    number = {unknown: i for i, unknown in enumerate(unknowns)}

    def renamed(word: tuple[int, ...]) -> list[int]:
        return [number.get(cell, cell) for cell in reversed(word)]

    exact = all(map(is_whole, problem.nonlinear[0]))  # clearing a fraction lets in division by zero
    whole = exact and len(unknowns) == len(problem.domains) and problem.has_only(formulas=1)
    terms = [Product(factor, renamed(left), renamed(right)) for factor, left, right in products]
    search: Search
    if from_top:
        from ..kernels.products.from_top import SearchFromTop

        search = SearchFromTop(problem.base, *_choices(problem, unknowns), terms)
    else:
        from ..kernels.products.from_units import SearchFromUnits

        search = SearchFromUnits(problem.base, *_choices(problem, unknowns), terms)
    return search, None if whole else unknowns


def _choices(problem: Problem, unknowns: list[int]) -> tuple[list[int], list[bool]]:
    """The domain of each, and whether its digit must be its own."""
    return [problem.domains[unknown] for unknown in unknowns], [unknown in problem.rivals for unknown in unknowns]
