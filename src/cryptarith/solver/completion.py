"""Makes a search of the whole problem from one of a part."""

from .constraints import Constraints
from .specialists import Part, Search

TURN_IN_PYTHON = 300  # of work


def completed(part: Part, constraints: Constraints) -> Search:
    search, unknowns = part
    return search if unknowns is None else Completion(search, unknowns, constraints)


class Completion:
    """Propagates each solution of the part through the whole problem."""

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
        self.work += part.work + whole.work - before + TURN_IN_PYTHON
        self.found, self.doubtful = whole.found, bool(found) and whole.doubtful
        self.done = part.done and self.idle
        return found

    def progress(self) -> float:
        return self.part.progress()
