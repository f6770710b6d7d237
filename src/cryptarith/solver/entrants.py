"""Which searches suit a problem, and in what order. They are built only when their turn comes."""

from collections.abc import Iterator

from .constraints import Constraints, Slopes, by_place, factors_first, steepest_first
from .problem import Problem
from .specialists import FEW_LETTERS, Part, Search, by_column, by_lattice, by_weight

MILLISECOND = 100_000  # of work
SPRAWLING = 2000  # rows times unknowns; past it, thorough propagation costs more at each node than it saves

# A search; its trial, the work that it does before it is judged and the next is built; and whether it does that alone.
Entrant = tuple[Search, int, bool]


class Completion:
    """Solves a part with a fast search, and propagates each of its solutions through the whole problem."""

    def __init__(self, part: Search, unknowns: list[int], constraints: Constraints) -> None:
        self.part, self.unknowns = part, unknowns
        self.whole = constraints.search([])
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


def entrants(problem: Problem, counting: bool, slopes: Slopes | None) -> Iterator[Entrant]:
    """A specialist goes first if it takes the whole problem. Otherwise propagation does, which is often quick."""
    constraints, unknowns = Constraints(problem, slopes), len(problem.domains)
    if slopes:
        yield constraints.search(steepest_first(slopes)), MILLISECOND // 5, True
    specialists = [(by_weight, 2 * MILLISECOND)]
    if len(problem.puzzle.letters) > FEW_LETTERS:
        specialists.append((by_lattice, MILLISECOND * max(2, unknowns**3 // 15_000)))  # enough to reduce it
    specialists.append((by_column, MILLISECOND * min(max(unknowns**2, 25), 2500) // 100))
    # Propagation often seems nearly done when it is not, so only a specialist may hold up another's trial.
    alone, partial = True, []
    for specialist, trial in specialists:
        if part := specialist(problem):
            if part[1] is None and (specialist is not by_lattice or len(problem.rivals) == unknowns):
                yield part[0], trial, alone
                alone = False
            else:
                partial.append((part, trial))
    for search, trial in _propagations(constraints, from_units=alone):
        yield search, trial, alone
    for part, trial in partial:
        yield completed(part, constraints), trial, alone
    if counting:
        from .tally import by_tally  # few counts last long enough to need it

        if tally := by_tally(problem):
            yield tally, 10 * MILLISECOND, False


def _propagations(constraints: Constraints, from_units: bool) -> Iterator[tuple[Search, int]]:
    """In each order of branching that may suit."""
    problem, short = constraints.problem, MILLISECOND // 2
    sprawling = len(problem.rows) * len(problem.domains) > SPRAWLING
    if sprawling:
        yield constraints.search(factors_first(problem), thorough=False), 10 * MILLISECOND
    if problem.equations or problem.rows or len(problem.formulas) > 1:
        yield constraints.search([]), short
    if problem.rows and not sprawling:
        yield constraints.search(factors_first(problem), thorough=False), short
    if problem.formulas or problem.rows or not problem.equations:
        yield constraints.search(by_place(problem, from_top=True)), short
    if problem.nonlinear and from_units:
        yield constraints.search(by_place(problem, from_top=False)), short


def completed(part: Part, constraints: Constraints) -> Search:
    search, unknowns = part
    return search if unknowns is None else Completion(search, unknowns, constraints)
