"""The fast searches, each set up on as much of a problem as it can take."""

from typing import Protocol

from ..kernels.weights import Weights
from ..model.domains import digits_in_mask
from .linear import addends_of, weights_of
from .problem import Problem

LONGEST_WEIGHED_WORD = 62  # places; in any base, a longer word overflows
WORTH_WEIGHING = 12  # places; in a system, propagation is as quick on an equation with fewer
MOST_WEIGHED = 500  # unknowns
FEW_LETTERS = 10  # so few that propagation is never slow on a sum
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
    search = Weights(len(unknowns), problem.base)
    search.load([weights[unknown] for unknown in unknowns], *_choices(problem, unknowns), target)
    return search, None if whole else unknowns


def by_lattice(problem: Problem) -> Part | None:
    """On the low columns of all the equations."""
    width = len(problem.domains)
    if not problem.equations or width > LARGEST_LATTICE:
        return None
    from ..kernels.carries import Carries, Equation  # a plain sum starts faster without them
    from ..kernels.lattice import Lattice

    most = width + SPARE_COLUMNS
    carries = Carries(problem.base, problem.domains)
    limits = carries.limits
    columns: list[Equation] = []
    whole = problem.has_only(equations=len(problem.equations))
    for terms in problem.equations:
        if len(columns) < 2 * most:
            columns += (added := carries.columns(addends_of(terms, problem.base), most))
            whole = whole and len(added) < most
        else:
            whole = False
    named = range(width) if whole else sorted({v for variables, _, _ in columns for v in variables if v < width})
    letters = [unknown for unknown in named if unknown in problem.rivals]
    unknowns = letters + [unknown for unknown in named if unknown not in letters]
    number = {old: new for new, old in enumerate([*unknowns, *range(width, width + len(limits))])}
    equations = [([number[v] for v in variables], coefficients, target) for variables, coefficients, target in columns]
    pool = problem.pool(letters)
    if not unknowns or pool.bit_count() < len(letters):
        return None
    if letters and pool.bit_count() == len(letters):  # every digit is used, so their sum is known
        equations.append((list(range(len(letters))), [1] * len(letters), sum(digits_in_mask(pool))))
    search = Lattice([problem.domains[unknown] for unknown in unknowns], len(letters), limits, equations)
    return search, None if whole and unknowns == list(range(width)) else unknowns


def by_column(problem: Problem) -> Part | None:
    """On the equation with the longest product of two words."""
    if not problem.nonlinear:
        return None
    from ..kernels.columns import Columns
    from .quadratic import length_of, quadratic_terms

    equations = [quadratic_terms(*sides) for sides in problem.nonlinear]
    products, exact = max(equations, key=lambda equation: length_of(equation[0]))
    unknowns = sorted({cell for _, *words in products for word in words for cell in word if cell >= 0})
    if not unknowns:
        return None
    number = {unknown: i for i, unknown in enumerate(unknowns)}

    def renamed(word: tuple[int, ...]) -> list[int]:
        return [number.get(cell, cell) for cell in reversed(word)]

    whole = exact and len(unknowns) == len(problem.domains) and problem.has_only(formulas=1)
    terms = [(sign, renamed(left), renamed(right)) for sign, left, right in products]
    return Columns(problem.base, *_choices(problem, unknowns), terms), None if whole else unknowns


def _choices(problem: Problem, unknowns: list[int]) -> tuple[list[int], list[bool]]:
    """The domain of each, and whether its digit must be its own."""
    return [problem.domains[unknown] for unknown in unknowns], [unknown in problem.rivals for unknown in unknowns]
