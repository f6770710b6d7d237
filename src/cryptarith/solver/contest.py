"""Searches fail on different puzzles, so they take turns, and the first to finish decides."""

from collections.abc import Callable, Iterator

from ..model.evaluation import is_solution
from ..model.puzzle import Puzzle
from .constraints import Slopes
from .entrants import MILLISECOND, entrants
from .problem import Problem
from .refutations import by_counting, by_divisibility
from .specialists import Search
from .watch import Watch

TURN = MILLISECOND // 5  # short enough to keep a time limit even uncompiled
LEAST_SHARE = 1 / 12  # estimates can be far out, so no search is starved
HOPE = 20  # during its trial, a search is taken to need this many times as long
MOST_REMEMBERED = 4096  # solutions; past that one search goes on alone, and memory stays constant


class Contest:
    """Use one either to count or to list. With `slopes`, solutions that do well by them tend to come first."""

    def __init__(self, puzzle: Puzzle, watch: Watch, slopes: Slopes | None = None) -> None:
        self.problem = Problem(puzzle)
        self.watch, self.slopes = watch, slopes
        self.searches: list[Search] = []
        self.closed = False  # to further searches

    def count(self, shortcut: Callable[[], int | None] | None = None) -> int:
        """The shortcut is tried once, when the search turns out not to be quick."""
        confirmed: dict[Search, int] = {}  # solutions that were too large for a search to count
        for search in self._turns(counting=True):
            for digits in search.advance(TURN, 0):
                confirmed[search] = confirmed.get(search, 0) + self.is_solution(digits)
            if search.done:
                return search.found + confirmed.get(search, 0)
            if shortcut and search.work > MILLISECOND:
                if (total := shortcut()) is not None:
                    return total
                shortcut = None
        return 0

    def solutions(self) -> Iterator[bytes]:
        """Each solution once, checked."""
        for digits in self.candidates():
            self.watch.check(0, self.progress)
            yield self.checked(digits)

    def candidates(self) -> Iterator[bytes]:
        """Each solution once, on the word of the kernels. Pass those that are shown through `checked`."""
        seen: set[bytes] = set()
        wanted = 2  # enough to tell whether one is unique, and doubling, so that little is found in vain
        for search in self._turns(counting=False):
            found = search.advance(TURN, wanted)
            if search.doubtful and not self.is_solution(found[-1]):
                found.pop()
            if found:
                wanted = min(2 * wanted, MOST_REMEMBERED)
                fresh = [digits for digits in found if digits not in seen]
                if not self.closed:
                    seen.update(fresh)
                    if len(seen) > MOST_REMEMBERED:
                        self.closed = True
                        self.searches = [max(self.searches, key=lambda rival: rival.found / (rival.work + 1))]
                yield from fresh
            if search.done:
                return

    def is_solution(self, digits: bytes) -> bool:
        return is_solution(self.problem.puzzle, self.problem.allowed, digits)

    def checked(self, digits: bytes) -> bytes:
        if not self.is_solution(digits):
            raise AssertionError(f"a search gave {list(digits)}, which does not solve {self.problem.puzzle!r}")
        return digits

    def progress(self) -> float:
        return max([search.progress() for search in self.searches], default=0.0)

    def _turns(self, counting: bool) -> Iterator[Search]:
        """The search to advance next, without end; none at all if a cheap argument rules out every solution."""
        if by_counting(self.problem):
            return
        waiting = entrants(self.problem, counting, self.slopes)
        newest, trial, _ = next(waiting)
        yield from self._enter(newest, trial)
        if by_divisibility(self.problem):
            return
        spent = {newest: 0.0}
        while True:
            while newest.work >= trial and not self.closed and (entrant := next(waiting, None)):
                newest, trial, alone = entrant
                spent[newest] = min(spent.values())
                yield from self._enter(newest, trial if alone else 0)
            left = {search: _work_left(search) for search in self.searches}
            if newest.work < trial and newest in left:
                left[newest] = HOPE * trial
            # Each gets a share of the turns by how soon it promises to finish, beside the most promising.
            search = min(self.searches, key=spent.__getitem__)
            before = search.work
            yield from self._turn(search)
            spent[search] += (search.work - before) / max((min(left.values()) / left[search]) ** 2, LEAST_SHARE)

    def _enter(self, search: Search, head_start: int) -> Iterator[Search]:
        self.searches.append(search)
        while search.work < head_start and not self.closed:
            yield from self._turn(search)

    def _turn(self, search: Search) -> Iterator[Search]:
        before = search.work
        yield search
        self.watch.check(search.work - before, self.progress)


def _work_left(search: Search) -> float:
    """A search that has long seemed nearly done is not believed."""
    done = max(search.progress(), 1e-100)
    return (search.work + 1) * max((1 - done) / done, 0.5)
