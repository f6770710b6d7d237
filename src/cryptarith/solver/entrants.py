"""Which searches suit a problem, and in what order. They are built only when their turn comes."""

from collections.abc import Iterator

from .constraints import Constraints, by_place, factors_first
from .problem import Problem
from .specialists import FEW_LETTERS, Part, Search, by_column, by_lattice, by_weight

MILLISECOND = 100_000  # of work
SPRAWLING = 2000  # rows times unknowns; past it, thorough propagation costs more at each node than it saves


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


def completed(part: Part, constraints: Constraints) -> Search:
    search, unknowns = part
    return search if unknowns is None else Completion(search, unknowns, constraints)


def entrants(problem: Problem, counting: bool) -> Iterator[tuple[Search, int]]:
    """Each search with its trial: the work that it does before it is judged, and before the next is built."""
    constraints, unknowns = Constraints(problem), len(problem.domains)
    if weights := by_weight(problem):
        yield completed(weights, constraints), 2 * MILLISECOND
    if len(problem.puzzle.letters) > FEW_LETTERS and (lattice := by_lattice(problem)):
        yield completed(lattice, constraints), MILLISECOND * max(4, unknowns**4 // 100_000)  # enough to reduce it
    columns = by_column(problem)
    if only_columns := columns and columns[1] is None:
        yield completed(columns, constraints), MILLISECOND * min(max(unknowns**2, 25), 2500) // 100
    sprawling = len(problem.rows) * unknowns > SPRAWLING
    if sprawling:
        yield constraints.search(factors_first(problem), thorough=False), 10 * MILLISECOND
    if problem.equations or problem.rows or len(problem.formulas) > 1:
        yield constraints.search([]), MILLISECOND // 2
    if problem.rows and not sprawling:
        yield constraints.search(factors_first(problem), thorough=False), MILLISECOND // 2
    if problem.formulas or problem.rows or not problem.equations:
        yield constraints.search(by_place(problem, from_top=True)), MILLISECOND // 2
    if problem.nonlinear and not only_columns:
        yield constraints.search(by_place(problem, from_top=False)), MILLISECOND // 2
    if columns and not only_columns:
        yield completed(columns, constraints), MILLISECOND // 2
    if counting:
        from .tally import by_tally  # few counts last long enough to need it

        if tally := by_tally(problem):
            yield tally, 10 * MILLISECOND
