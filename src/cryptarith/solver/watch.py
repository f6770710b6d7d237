"""The limits on a search, and the report of its progress."""

from collections.abc import Callable
from math import inf
from time import monotonic

from ..model.errors import PuzzleError

Progress = Callable[[float], None]
REPORT_EVERY = 0.1  # seconds


class OutOfEffort(TimeoutError):
    pass


class Watch:
    """`effort` limits the work, which unlike time is the same on every machine."""

    def __init__(self, timeout: float | None = None, progress: Progress | None = None, effort: float = inf) -> None:
        if timeout is not None and not timeout >= 0:
            raise PuzzleError(f"timeout must be a number of seconds, not {timeout!r}")
        now = monotonic()
        self.deadline = inf if timeout is None else now + timeout
        self.progress = progress
        self.next_report = now + REPORT_EVERY if progress else inf
        self.effort = effort

    def within(self, effort: float) -> "Watch":
        """For a side question that is worth only a little work."""
        watch = Watch(effort=effort)
        watch.deadline = self.deadline
        return watch

    def check(self, work: int = 0, done: Callable[[], float] = float) -> None:
        now = monotonic()
        self.effort -= work
        if self.effort < 0:
            raise OutOfEffort
        if now > self.deadline:
            raise TimeoutError("the search ran out of time")
        if now > self.next_report and self.progress:
            self.next_report = now + REPORT_EVERY
            self.progress(done())
