"""Worker processes that never outlive their parent, and drop their work when it is no longer wanted."""

import multiprocessing
import os
import signal
import sys
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from multiprocessing.connection import wait
from threading import Thread
from typing import Any

from ..deadlines import cancel_all_deadlines


class Pool(ProcessPoolExecutor):
    """Leaving its `with` block makes every deadline in the workers pass, so that they end at once.

    Killing them would not do: one that is in the middle of sending its result leaves the pool waiting for the rest.
    """

    def __init__(self, jobs: int) -> None:
        self._stop_reader, self._stop_writer = multiprocessing.Pipe(duplex=False)
        super().__init__(jobs, initializer=_start_worker, initargs=(self._stop_reader, sys.get_int_max_str_digits()))

    def __exit__(self, kind: Any, error: BaseException | None, traceback: Any) -> None:
        with self._stop_reader, self._stop_writer:
            self._stop_writer.send_bytes(b"stop")  # nobody reads it, so every worker sees it
            super().__exit__(kind, error, traceback)
        if isinstance(error, BrokenExecutor):
            raise ChildProcessError("a worker process was killed, perhaps for lack of memory") from error


def _start_worker(stop: Any, most_digits: int) -> None:
    sys.set_int_max_str_digits(most_digits)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the whole group, and is for the parent to handle
    Thread(target=_follow_parent, args=[stop], daemon=True).start()


def _follow_parent(stop: Any) -> None:
    """Drops all work when the parent says so, and ends the process when the parent ends, even by a kill."""
    if parent := multiprocessing.parent_process():
        wait([stop, parent.sentinel])
        cancel_all_deadlines()
        parent.join()
        os._exit(1)
