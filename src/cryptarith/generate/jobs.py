"""Runs a job in shards, on any executor, with the same output however it is cut."""

from __future__ import annotations

from collections.abc import Generator, Iterator
from heapq import heappop, heappush
from time import monotonic
from typing import TYPE_CHECKING, NamedTuple, Protocol, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

Item = TypeVar("Item")

SHARD_SECONDS = 0.2  # long beside the cost of sending a shard, and short beside a person's patience
MOST_ITEMS = 20_000  # from one shard
IN_FLIGHT = 2  # shards for each worker
MOST_WAITING = 8  # times as many may be done and wait for their turn


class Job(Protocol[Item]):
    """A numbered range of candidates. A job can be pickled, and what a range gives depends on nothing else."""

    @property
    def size(self) -> int: ...

    def scan(self, start: int, stop: int) -> Iterator[tuple[list[Item], int]]:
        """Every so often, and at the end: what was found since last time, and the first candidate not yet tried."""


class Workers(NamedTuple):
    executor: Executor
    number: int


def run_shard(job: Job[Item], start: int, stop: int, seconds: float) -> tuple[list[Item], int, bool]:
    """What was found, how far it got, and whether that took less than a third of the time."""
    began, items, reached = monotonic(), [], start
    for found, reached in job.scan(start, stop):
        items += found
        if reached > start and (monotonic() > began + seconds or len(items) >= MOST_ITEMS):
            return items, reached, False
    return items, stop, monotonic() < began + seconds / 3


def sweep(job: Job[Item], start: int = 0, workers: Workers | None = None) -> Generator[tuple[list[Item], int]]:
    """As `Job.scan`, to the end. The cost of a candidate varies a millionfold, so shards adapt their span."""
    if workers is None:
        yield from job.scan(start, job.size) if start < job.size else ()
        return
    from concurrent.futures import FIRST_COMPLETED, wait  # slow to import

    todo = [(start, job.size)] if start < job.size else []  # a heap of ranges; the earliest goes first
    running: dict[Future[tuple[list[Item], int, bool]], tuple[int, int]] = {}
    done: dict[int, tuple[list[Item], int]] = {}  # by where they start
    span, enough = 1, IN_FLIGHT * workers.number
    try:
        while todo or running:
            while todo and len(running) < enough and sum(at < todo[0][0] for at in done) < MOST_WAITING * enough:
                first, stop = heappop(todo)
                if first + span < stop:
                    heappush(todo, (first + span, stop))
                    stop = first + span
                running[workers.executor.submit(run_shard, job, first, stop, SHARD_SECONDS)] = first, stop
            for future in wait(running, return_when=FIRST_COMPLETED).done:
                (first, stop), (items, reached, was_quick) = running.pop(future), future.result()
                done[first] = items, reached
                if reached < stop:
                    heappush(todo, (reached, stop))
                    span = max((reached - first) // 2, 1)
                elif was_quick and stop - first >= span:
                    span *= 2
            while start in done:
                items, start = done.pop(start)
                yield items, start
    finally:
        for future in running:
            future.cancel()
