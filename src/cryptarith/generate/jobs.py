"""Runs a job in shards, on any executor, with the same output however it is cut."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Generator, Iterator
from itertools import pairwise
from time import monotonic
from typing import TYPE_CHECKING, NamedTuple, Protocol, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import Executor

Item = TypeVar("Item")

SHARD_SECONDS = 0.2  # long beside the cost of sending a shard, and short beside a person's patience
MOST_ITEMS = 20_000  # from one shard
IN_FLIGHT = 3  # shards for each worker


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
    pending: deque[tuple[int, int, Callable[[], bool], Callable[[], tuple[list[Item], int, bool]]]] = deque()
    span = 1

    def submit(first: int, stop: int, position: int) -> None:
        future = workers.executor.submit(run_shard, job, first, stop, SHARD_SECONDS)
        pending.insert(position, (first, stop, future.cancel, future.result))

    try:
        while pending or start < job.size:
            while start < job.size and len(pending) < IN_FLIGHT * workers.number:
                submit(start, min(start + span, job.size), len(pending))
                start += span
            first, stop, _, result = pending.popleft()
            items, reached, was_quick = result()
            if reached < stop:  # share out the rest, ahead of all that follows
                span = max((reached - first) // 2, 1)
                cuts = [*range(reached, stop, span)[: IN_FLIGHT * workers.number], stop]
                for position, piece in enumerate(pairwise(cuts)):
                    submit(*piece, position)
            elif was_quick and stop - first >= span:
                span *= 4
            yield items, reached
    finally:
        for _, _, cancel, _ in pending:
            cancel()
