"""Runs a function over a stream on several cores, in order and in constant memory."""

from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Future
from queue import SimpleQueue
from threading import Semaphore, Thread
from typing import TypeVar

from ..model.deadlines import Deadline
from .pools import Pool
from .workers import process_count

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")

LARGEST_CHUNK = 256  # items
IN_FLIGHT = 3  # chunks for each process


def ordered_map(function: Callable[[Item], Outcome], items: Iterator[Item], jobs: int) -> Generator[Outcome]:
    """A thread reads ahead, so that no outcome is held back by input that has yet to come."""
    jobs = process_count(jobs)
    inbox: SimpleQueue[Item | Exception] = SimpleQueue()
    room = Semaphore(IN_FLIGHT * jobs)

    def read() -> None:
        try:
            for number, item in enumerate(items):
                if number % LARGEST_CHUNK == 0:
                    room.acquire()
                inbox.put(item)
            inbox.put(StopIteration())
        except Exception as error:
            inbox.put(error)

    pending: deque[Future[list[Outcome]]] = deque()
    end: Exception | None = None
    done = 0
    with Pool(jobs) as pool:
        pool.submit(int).result()  # the workers fork now, before there is a thread that could hold a lock
        Thread(target=read, daemon=True).start()
        while pending or not end:
            if pending and (end or inbox.empty() or pending[0].done()):
                for outcome in pending.popleft().result():
                    yield outcome
                    done += 1
                    if done % LARGEST_CHUNK == 0:
                        room.release()
                continue
            chunk = [inbox.get() for _ in range(max(1, min(inbox.qsize(), LARGEST_CHUNK)))]
            end = next((item for item in chunk if isinstance(item, Exception)), None)
            ready = [item for item in chunk if not isinstance(item, Exception)]
            share = -(-len(ready) // jobs) or 1
            pending += [pool.submit(_each, function, ready[i : i + share]) for i in range(0, len(ready), share)]
    if not isinstance(end, StopIteration):
        raise end


def _each(function: Callable[[Item], Outcome], items: list[Item]) -> list[Outcome]:
    return list(map(function, Deadline().over(items)))  # it passes when the pool closes
