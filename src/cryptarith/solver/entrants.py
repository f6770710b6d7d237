"""Which searches suit a problem, and the input that each needs. They are built only when their turn comes."""

from collections.abc import Iterator
from typing import Protocol

from ..kernels.weights import Weights
from ..model.domains import digits_in_mask
from .formulas import SIGNS
from .linear import addends_of, weights_of
from .problem import Problem

MILLISECOND = 100_000  # of work
LONGEST_WEIGHED_WORD = 62  # places; in any base, a longer word overflows
WORTH_WEIGHING = 12  # places; in a system, propagation is as quick on an equation with fewer
MOST_WEIGHED = 500  # unknowns
FEW_LETTERS = 10  # so few that propagation is never slow on a sum
LARGEST_LATTICE = 80  # unknowns
SPRAWLING = 2000  # rows times unknowns; past it, thorough propagation costs more at each node than it saves
SPARE_COLUMNS = 8  # beyond one an unknown; more would slow the reduction, and the others are checked anyway


class Search(Protocol):
    """See kernels.search."""

    work: int
    found: int
    done: bool
    doubtful: bool

    def advance(self, budget: int, wanted: int) -> list[bytes]: ...
    def progress(self) -> float: ...


class Completion:
    """Solves the linear part with a fast search, and propagates each of its solutions through the whole problem."""

    def __init__(self, part: Search, unknowns: list[int], problem: Problem) -> None:
        from .constraints import Constraints

        self.part, self.unknowns = part, unknowns
        self.whole = Constraints(problem).search([])
        self.idle = True
        self.work = self.found = 0
        self.done = self.doubtful = False

    def advance(self, budget: int, wanted: int) -> list[bytes]:
        part, whole, before = self.part, self.whole, self.part.work + self.whole.work
        found: list[bytes] = []
        if self.idle:
            for digits in part.advance(budget, 1):
                whole.assume(self.unknowns, digits)
                self.idle = False
        if not self.idle:
            found = whole.advance(budget, wanted)
            self.idle = whole.done
        self.work += part.work + whole.work - before + MILLISECOND // 300  # a turn in Python has its price
        self.found, self.doubtful = whole.found, bool(found) and whole.doubtful
        self.done = part.done and self.idle
        return found

    def progress(self) -> float:
        return self.part.progress()


def entrants(problem: Problem) -> Iterator[tuple[Search, int]]:
    """Each search with its trial: the work that it does before it is judged, and before the next is built."""
    weights = by_weight(problem)
    if weights:
        yield weights, 2 * MILLISECOND
    many = len(problem.puzzle.letters) > FEW_LETTERS
    if many and (lattice := by_lattice(problem)):
        yield lattice, MILLISECOND * max(4, len(problem.domains) ** 4 // 100_000)  # it must get through the reduction
    from .constraints import Constraints, by_place, factors_first  # a plain sum starts faster without them
    from .long_products import written_out

    if len(problem.domains) > 2 * FEW_LETTERS and (longhand := written_out(problem)):
        yield Constraints(longhand[0]).search(longhand[1], thorough=False), 50 * MILLISECOND
    constraints = Constraints(problem)
    sprawling = len(problem.rows) * len(problem.domains) > SPRAWLING
    if sprawling:
        yield constraints.search(factors_first(problem), thorough=False), 10 * MILLISECOND
    if problem.equations or problem.rows or len(problem.formulas) > 1:
        yield constraints.search([]), MILLISECOND // 2
    if problem.rows and not sprawling:
        yield constraints.search(factors_first(problem), thorough=False), MILLISECOND // 2
    if problem.formulas or problem.rows or not problem.equations:
        yield constraints.search(by_place(problem, from_top=True)), MILLISECOND // 2
    if any(signs == SIGNS["="] for signs, _ in problem.formulas):
        yield constraints.search(by_place(problem, from_top=False)), MILLISECOND // 2


def by_weight(problem: Problem) -> Search | None:
    """On the longest equation that fits a machine word."""
    weights: dict[int, int] = {}
    target = 0
    for terms in problem.equations:
        lengths = [len(cells) for _, cells in terms]
        if max(lengths) <= LONGEST_WEIGHED_WORD and (sum(lengths) > WORTH_WEIGHING or len(problem.equations) == 1):
            found, constant = weights_of(terms, problem.base)
            if len(found) > len(weights) and sum(map(abs, found.values())) * problem.base + abs(constant) < 1 << 62:
                weights, target = found, -constant
    whole = len(weights) == len(problem.domains) and _is_linear(problem) and len(problem.equations) == 1
    if not 0 < len(weights) <= MOST_WEIGHED or (
        not whole and len(weights.keys() & problem.puzzle.letters) <= FEW_LETTERS - 2
    ):
        return None
    unknowns = sorted(weights)
    distinct = problem.puzzle.letters if problem.puzzle.rules.distinct else ()
    search = Weights(len(unknowns), problem.base)
    search.load(
        [weights[unknown] for unknown in unknowns],
        [problem.domains[unknown] for unknown in unknowns],
        [unknown in distinct for unknown in unknowns],
        target,
    )
    return search if whole else Completion(search, unknowns, problem)


def by_lattice(problem: Problem) -> Search | None:
    """On the low columns of all the equations."""
    from ..kernels.carries import Carries, Equation
    from ..kernels.lattice import Lattice

    width = len(problem.domains)
    if not problem.equations or width > LARGEST_LATTICE:
        return None
    most = width + SPARE_COLUMNS
    carries = Carries(problem.base, problem.domains)
    limits = carries.limits
    columns: list[Equation] = []
    whole = _is_linear(problem)
    for terms in problem.equations:
        if len(columns) < 2 * most:
            columns += (added := carries.columns(addends_of(terms, problem.base), most))
            whole = whole and len(added) < most
        else:
            whole = False
    named = range(width) if whole else sorted({v for variables, _, _ in columns for v in variables if v < width})
    letters = [unknown for unknown in named if unknown in problem.puzzle.letters and problem.puzzle.rules.distinct]
    unknowns = letters + [unknown for unknown in named if unknown not in letters]
    number = {old: new for new, old in enumerate([*unknowns, *range(width, width + len(limits))])}
    equations = [([number[v] for v in variables], coefficients, target) for variables, coefficients, target in columns]
    pool = 0
    for letter in letters:
        pool |= problem.domains[letter]
    if not unknowns or pool.bit_count() < len(letters):
        return None
    if letters and pool.bit_count() == len(letters):  # every digit is used, so their sum is known
        equations.append((list(range(len(letters))), [1] * len(letters), sum(digits_in_mask(pool))))
    search = Lattice([problem.domains[unknown] for unknown in unknowns], len(letters), limits, equations)
    return search if whole and unknowns == list(range(width)) else Completion(search, unknowns, problem)


def _is_linear(problem: Problem) -> bool:
    """Whether the equations, the domains and different letters are all that there is."""
    has_blanks = len(problem.puzzle.letters) < len(problem.domains)
    return not (problem.rows or problem.formulas or (problem.puzzle.rules.exclusive and has_blanks))
