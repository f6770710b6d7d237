"""Runs a function over a stream on several cores, in order and in constant memory."""

from collections import deque
from collections.abc import Callable, Iterator
from multiprocessing.pool import AsyncResult, Pool
from queue import SimpleQueue
from threading import Semaphore, Thread
from typing import TypeVar

from .cluster import process_count
from .pool import follow_parent

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")

LARGEST_CHUNK = 256  # items
IN_FLIGHT = 3  # chunks for each process


def ordered_map(function: Callable[[Item], Outcome], items: Iterator[Item], jobs: int) -> Iterator[Outcome]:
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

    pending: deque[AsyncResult[list[Outcome]]] = deque()
    end: Exception | None = None
    done = 0
    # Leaving the block ends the workers.
    with Pool(jobs, follow_parent) as pool:
        Thread(target=read, daemon=True).start()
        while pending or not end:
            if pending and (end or inbox.empty() or pending[0].ready()):
                for outcome in pending.popleft().get():
                    yield outcome
                    done += 1
                    if done % LARGEST_CHUNK == 0:
                        room.release()
                continue
            chunk = [inbox.get() for _ in range(max(1, min(inbox.qsize(), LARGEST_CHUNK)))]
            end = next((item for item in chunk if isinstance(item, Exception)), None)
            ready = [item for item in chunk if not isinstance(item, Exception)]
            pending.append(pool.map_async(function, ready, -(-len(ready) // jobs) or 1))
    if not isinstance(end, StopIteration):
        raise end
