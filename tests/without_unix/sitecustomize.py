"""With this folder on PYTHONPATH, Python starts processes as it does on Windows, and lacks what only Unix has."""

import multiprocessing
import os
import signal

multiprocessing.set_start_method("spawn")
for name in ("SIGALRM", "SIGUSR1", "SIGUSR2", "SIGKILL", "SIGPIPE", "alarm", "setitimer"):
    delattr(signal, name)
for name in ("fork", "lockf", "killpg", "sched_getaffinity", "wait4"):
    if hasattr(os, name):
        delattr(os, name)
