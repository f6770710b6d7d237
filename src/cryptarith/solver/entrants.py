"""Which searches suit a problem, and in what order. They are built only when their turn comes."""

from collections.abc import Callable, Iterator
from functools import partial

from .completion import completed
from .constraints import LONG_WORD, Constraints, Slopes, by_place, factors_first, steepest_first
from .problem import Problem
from .specialists import FEW_LETTERS, LARGEST_LATTICE, Part, Search, by_column, by_lattice, by_weight

MILLISECOND = 100_000  # of work
SPRAWLING = 2000  # rows times unknowns; past it, thorough propagation costs more at each node than it saves

# A search; its trial, the work that it does before it is judged and the next is built; and whether it does that alone.
Entrant = tuple[Search, int, bool]


def entrants(problem: Problem, counting: bool, slopes: Slopes | None) -> Iterator[Entrant]:
    constraints = Constraints(problem, slopes)
    if slopes:
        yield constraints.search(steepest_first(slopes)), MILLISECOND // 5, True
    alone, later = True, []
    for specialist, trial, at_home in _specialists(problem):
        if not at_home:  # propagation is then often quicker
            later.append((specialist, trial))
        elif part := specialist(problem):
            yield completed(part, constraints), trial, alone
            alone = False  # its estimates can be trusted to hold up a trial; propagation's cannot
    for search, trial in _propagations(constraints, by_columns=bool(problem.nonlinear) and not alone):
        yield search, trial, alone
    for specialist, trial in later:
        if part := specialist(problem):
            yield completed(part, constraints), trial, alone
    if counting:
        from .tally import by_tally  # few counts last long enough to need it

        if tally := by_tally(problem):
            yield tally, 10 * MILLISECOND, False


def _specialists(problem: Problem) -> Iterator[tuple[Callable[[Problem], Part | None], int, bool]]:
    """Each with its trial, and whether the problem is just what it was made for."""
    unknowns, letters, equations = len(problem.domains), len(problem.puzzle.letters), problem.equations
    if equations:
        yield by_weight, 2 * MILLISECOND, problem.has_only(equations=1)
    if equations and letters > FEW_LETTERS:
        places = sum(max(len(cells) for _, cells in terms) for terms in equations)
        is_dense = len(problem.rivals) == unknowns and places <= 2 * unknowns
        reduction = MILLISECOND * max(2, min(letters, LARGEST_LATTICE) ** 3 // 15_000)
        yield by_lattice, reduction, is_dense and problem.has_only(equations=len(equations))
    if problem.nonlinear:
        trial = MILLISECOND * min(max(unknowns**2, 25), 500) // 100
        yield by_column, trial, problem.has_only(formulas=1)
        if _is_long(problem):
            yield partial(by_column, from_top=True), trial, problem.has_only(formulas=1)


def _propagations(constraints: Constraints, by_columns: bool) -> Iterator[tuple[Search, int]]:
    """In each order of branching that may suit, and that the searches by column have not taken care of."""
    problem, short = constraints.problem, MILLISECOND // 2
    if by_columns and _is_long(problem):
        return
    sprawling = len(problem.rows) * len(problem.domains) > SPRAWLING
    if sprawling:
        yield constraints.search(factors_first(problem), thorough=False), 10 * MILLISECOND
    if problem.equations or problem.rows or len(problem.formulas) > 1:
        yield constraints.search([]), short
    if problem.rows and not sprawling:
        yield constraints.search(factors_first(problem), thorough=False), short
    if problem.formulas or problem.rows or not problem.equations:
        yield constraints.search(by_place(problem, from_top=True)), short
    if problem.nonlinear and not by_columns:
        yield constraints.search(by_place(problem, from_top=False)), short


def _is_long(problem: Problem) -> bool:
    return any(len(word.cells) > LONG_WORD for word in problem.puzzle.words)
