"""The executors that the command can run shards on."""

import os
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
    jobs = process_count(jobs)
    if jobs == 1:
        yield None
        return
    from .pool import Pool  # slow to import

    with Pool(jobs) as pool:
        yield Workers(pool, jobs)


def process_count(jobs: int | None) -> int:
    """One for each core by default, and never more than four for each."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(jobs or cores, 4 * cores)
