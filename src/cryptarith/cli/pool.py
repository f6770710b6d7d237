"""Worker processes that never outlive the command, and drop their work when it is no longer wanted."""

import os
import signal
from collections.abc import Callable
from concurrent.futures import CancelledError, Future, ProcessPoolExecutor
from multiprocessing import active_children, parent_process
from threading import Thread
from typing import Any, TypeVar

from .options import allow_long_counts

Outcome = TypeVar("Outcome")

_working = _abandoned = False  # in a worker


class Pool(ProcessPoolExecutor):
    def __init__(self, jobs: int) -> None:
        super().__init__(jobs, initializer=_start_worker)

    def submit(self, function: Callable[..., Outcome], /, *arguments: Any, **_: Any) -> Future[Outcome]:
        return super().submit(_work, function, *arguments)

    def __exit__(self, *error: Any) -> None:
        """Killing a worker in the middle of sending its result would leave the pool waiting for the rest."""
        for worker in active_children():
            if worker.pid:
                os.kill(worker.pid, signal.SIGUSR1)
        super().__exit__(*error)


def _start_worker() -> None:
    """Leaves Ctrl-C to the parent, and ends when the parent does, even by a kill."""

    def wait() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    allow_long_counts()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGUSR1, _abandon)
    Thread(target=wait, daemon=True).start()


def _abandon(*_: object) -> None:
    global _abandoned
    _abandoned = True
    if _working:
        raise CancelledError


def _work(function: Callable[..., Outcome], *arguments: Any) -> Outcome:
    global _working
    try:
        _working = True
        if _abandoned:
            raise CancelledError
        return function(*arguments)
    finally:
        _working = False
