"""Runs a function over a stream on several cores, in order and in constant memory."""

from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Future, wait
from math import ceil
from queue import SimpleQueue
from threading import Semaphore, Thread
from typing import Generic, NamedTuple, TypeVar

from ..deadlines import Deadline
from .jobs import LOOK_EVERY
from .pools import Pool
from .workers import process_count

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")

LARGEST_CHUNK = 256  # items, which is enough to hide the cost of sending them
IN_FLIGHT = 3  # chunks for each process


class _Share(NamedTuple, Generic[Item, Outcome]):
    """Some items that were sent to a worker."""

    items: list[Item]
    future: Future[list[Outcome]]


def ordered_map(
    function: Callable[[Item], Outcome], items: Iterator[Item], jobs: int, deadline: Deadline
) -> Generator[Outcome]:
    """Yields the outcome of each item. None is held back by input that has yet to come.

    The deadline is one that the function obeys. Workers cannot see it being cancelled, so once it has passed, this
    process does what they have not finished.
    """
    processes = process_count(jobs)
    pending: deque[_Share[Item, Outcome]] = deque()
    with Pool(processes) as pool:
        pool.submit(int).result()  # the workers start now, before there is a thread whose locks a fork could copy
        inbox = _Inbox(items, IN_FLIGHT * processes)
        while pending or not inbox.has_ended:
            if pending and (pending[0].future.done() or not inbox.has_items()):
                for outcome in _outcomes(function, pending.popleft(), deadline):
                    yield outcome
                    inbox.item_done()
            elif chunk := inbox.take():
                size = ceil(len(chunk) / processes)
                for start in range(0, len(chunk), size):
                    share = chunk[start : start + size]
                    pending.append(_Share(share, pool.submit(_each, function, share)))
    if inbox.error:
        raise inbox.error


def _outcomes(function: Callable[[Item], Outcome], share: _Share[Item, Outcome], deadline: Deadline) -> list[Outcome]:
    while deadline.seconds_left and not share.future.done():
        wait([share.future], LOOK_EVERY)
    return share.future.result() if share.future.done() else _each(function, share.items)


def _each(function: Callable[[Item], Outcome], items: list[Item]) -> list[Outcome]:
    return [function(item) for item in Deadline().over(items)]  # the deadline passes when the pool closes


class _Inbox(Generic[Item]):
    """Reads the items in a thread of its own, but only so many chunks ahead of those that are done."""

    def __init__(self, items: Iterator[Item], chunks_ahead: int) -> None:
        self.has_ended = False
        self.error: Exception | None = None  # that ended the reading
        self._queue: SimpleQueue[Item | None] = SimpleQueue()  # None ends it
        self._room = Semaphore(chunks_ahead)
        self._done = 0
        Thread(target=self._read, args=[items], daemon=True).start()

    def has_items(self) -> bool:
        return not self._queue.empty()

    def take(self) -> list[Item]:
        """Returns up to a chunk of the items that have come, after waiting for one or for the end."""
        taken = [self._queue.get() for _ in range(max(1, min(self._queue.qsize(), LARGEST_CHUNK)))]
        self.has_ended = taken[-1] is None
        return [item for item in taken if item is not None]

    def item_done(self) -> None:
        self._done += 1
        if self._done % LARGEST_CHUNK == 0:
            self._room.release()

    def _read(self, items: Iterator[Item]) -> None:
        try:
            for number, item in enumerate(items):
                if number % LARGEST_CHUNK == 0:
                    self._room.acquire()
                self._queue.put(item)
        except Exception as error:
            self.error = error
        self._queue.put(None)
