"""Which searches suit a problem, and the input that each needs. They are built only when their turn comes."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Protocol

from ..kernels.weights import Weights
from .formulas import SIGNS, Nodes
from .linear import Equation, add_columns, weights_of
from .problem import Problem

if TYPE_CHECKING:  # a plain sum starts faster without loading the other kernels
    from ..kernels.propagation import Propagation

MILLISECOND = 100_000  # of work
LONGEST_WEIGHED_WORD = 62  # places; in any base, a longer word overflows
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


class Completion:
    """Solves the linear part with a fast search, and propagates each of its solutions through the whole problem."""

    def __init__(self, part: Search, unknowns: list[int], problem: Problem) -> None:
        self.part, self.unknowns = part, unknowns
        self.whole = by_propagation(problem, [])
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
    if problem.equations or problem.rows or len(problem.formulas) > 1:
        yield by_propagation(problem, []), MILLISECOND // 2
    if problem.rows:
        yield by_propagation(problem, factors_first(problem), thorough=False), MILLISECOND
    if problem.formulas or problem.rows or not problem.equations:
        yield by_propagation(problem, by_place(problem, from_top=True)), MILLISECOND // 2
    if any(signs == SIGNS["="] for signs, _ in problem.formulas):
        yield by_propagation(problem, by_place(problem, from_top=False)), MILLISECOND // 2


def by_weight(problem: Problem) -> Search | None:
    """On the longest equation that fits a machine word."""
    weights: dict[int, int] = {}
    target = 0
    for terms in problem.equations:
        if max([len(cells) for _, cells in terms]) <= LONGEST_WEIGHED_WORD:
            found, constant = weights_of(terms, problem.base)
            if len(found) > len(weights) and sum(map(abs, found.values())) * problem.base + abs(constant) < 1 << 62:
                weights, target = found, -constant
    whole = len(weights) == len(problem.domains) and _is_linear(problem) and len(problem.equations) == 1
    if not weights or (not whole and len(weights.keys() & problem.puzzle.letters) <= FEW_LETTERS - 2):
        return None
    unknowns = sorted(weights)
    distinct = problem.puzzle.letters if problem.puzzle.rules.distinct else ()
    search = Weights(len(unknowns))
    search.load(
        [weights[unknown] for unknown in unknowns],
        [problem.domains[unknown] for unknown in unknowns],
        [unknown in distinct for unknown in unknowns],
        target,
    )
    return search if whole else Completion(search, unknowns, problem)


def by_lattice(problem: Problem) -> Search | None:
    """On the low columns of all the equations."""
    from ..kernels.lattice import Lattice

    width = len(problem.domains)
    if not problem.equations or width > LARGEST_LATTICE:
        return None
    most = width + SPARE_COLUMNS
    limits: list[int] = []
    columns: list[Equation] = []
    whole = _is_linear(problem)
    for terms in problem.equations:
        if len(columns) < 2 * most:
            columns += (added := add_columns(terms, problem.base, problem.domains, limits, most))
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
        equations.append((list(range(len(letters))), [1] * len(letters), sum(d for d in range(62) if pool >> d & 1)))
    search = Lattice([problem.domains[unknown] for unknown in unknowns], len(letters), limits, equations)
    return search if whole and unknowns == list(range(width)) else Completion(search, unknowns, problem)


def by_propagation(problem: Problem, order: list[int], thorough: bool = True) -> Propagation:
    from ..kernels.network import Network
    from ..kernels.propagation import Propagation

    puzzle, domains = problem.puzzle, problem.domains
    limits: list[int] = []
    columns, formulas = [], problem.formulas.copy()
    for terms in problem.equations:
        before = len(limits)
        added = add_columns(terms, problem.base, domains, limits)
        if max(limits[before:], default=0) < 62 and all(abs(target) < 1 << 40 for _, _, target in added):
            columns += added
        else:  # its carries do not fit a mask
            del limits[before:]
            nodes = Nodes(problem.constants)
            nodes.leaf(terms)
            formulas.append((SIGNS["="], nodes.nodes))
    variables = domains + [(2 << limit) - 1 for limit in limits]
    rows = []
    zero = len(variables)  # rows need a variable for each printed digit
    if problem.rows:
        variables += [1 << digit for digit in range(problem.base)]
    for word, digit, product in problem.rows:
        places = max(len(word), len(product))
        scope = [digit] + [~0] * (2 * places)
        scope[1 : 2 * len(word) : 2], scope[2 : 2 * len(product) + 1 : 2] = word[::-1], product[::-1]
        rows.append([cell if cell >= 0 else zero + ~cell for cell in scope])
    letters = list(puzzle.letters)
    blanks = sorted(set(range(len(domains))) - set(letters)) if puzzle.rules.exclusive else []
    network = Network(problem.base, variables, (letters, blanks, puzzle.rules.distinct), columns, rows, formulas)
    return Propagation(network, len(domains), order, thorough)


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


def factors_first(problem: Problem) -> list[int]:
    """The words that are multiplied, from the units up, and then the digits that multiply them."""
    factors = [cell for word, _, _ in problem.rows for cell in reversed(word)] + [digit for _, digit, _ in problem.rows]
    return [cell for cell in dict.fromkeys(factors + by_place(problem, from_top=False)) if cell >= 0]


def _is_linear(problem: Problem) -> bool:
    """Whether the equations, the domains and different letters are all that there is."""
    has_blanks = len(problem.puzzle.letters) < len(problem.domains)
    return not (problem.rows or problem.formulas or (problem.puzzle.rules.exclusive and has_blanks))
