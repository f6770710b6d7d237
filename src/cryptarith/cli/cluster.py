"""The executors that the command can run shards on."""

import os
import signal
from collections.abc import Iterator
from contextlib import contextmanager

from ..generate.jobs import Workers
from ..model.errors import PuzzleError

CONNECT_SECONDS = 10


@contextmanager
def open_workers(jobs: int | None, scheduler: str | None) -> Iterator[Workers | None]:
    """None stands for this process alone."""
    if scheduler is not None:
        try:
            from distributed import Client
        except ImportError:
            raise PuzzleError('--scheduler needs Dask: in the checkout, run pip install ".[dask]"') from None
        try:
            client = Client(scheduler, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise PuzzleError(f"no Dask scheduler at {scheduler}: {error}") from None
        with client:
            yield Workers(client.get_executor(pure=False), jobs or max(sum(client.nthreads().values()), 1))
        return
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    jobs = min(jobs or cores, 4 * cores)
    if jobs == 1:
        yield None
        return
    from concurrent.futures import ProcessPoolExecutor  # slow to import
    from multiprocessing import active_children

    with ProcessPoolExecutor(jobs, initializer=follow_parent) as executor:
        try:
            yield Workers(executor, jobs)
        finally:  # what they still work on is not wanted
            for worker in active_children():
                worker.terminate()


def follow_parent() -> None:
    """In a worker: leaves Ctrl-C to the parent, and ends when the parent does, even by a kill."""
    from multiprocessing import parent_process
    from threading import Thread

    def wait() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=wait, daemon=True).start()
