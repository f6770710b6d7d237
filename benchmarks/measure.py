"""Timing, and tables in Markdown."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

COMMAND = str(Path(sys.executable).with_name("cryptarith"))
# A child's peak memory starts from its parent's, so a small process starts it and reports.
_LAUNCHER = """import os, sys, time
start = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ), 0)
print(time.perf_counter() - start, usage.ru_maxrss, file=sys.stderr)"""


def timed(function, *arguments, **keywords):
    start = time.perf_counter()
    value = function(*arguments, **keywords)
    return time.perf_counter() - start, value


def process(*command, stdin=""):
    """Seconds, peak megabytes, and the output."""
    with tempfile.TemporaryFile("w+") as source, tempfile.TemporaryFile("w+") as output:
        source.write(stdin)
        source.seek(0)
        launch = [sys.executable, "-S", "-c", _LAUNCHER, *map(str, command)]
        done = subprocess.run(launch, stdin=source, stdout=output, stderr=subprocess.PIPE, text=True, check=True)
        output.seek(0)
        seconds, peak = done.stderr.split()[-2:]
        return float(seconds), int(peak) / (2**20 if sys.platform == "darwin" else 2**10), output.read()


def duration(seconds):
    scale, unit = (1, "s") if seconds >= 0.9995 else (1e3, "ms") if seconds >= 0.9995e-3 else (1e6, "µs")
    return f"{seconds * scale:.3g} {unit}"


def row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def heading(*titles):
    print()
    row(*titles)
    row(*["---"] * len(titles))


def require(condition, message):
    if not condition:
        sys.exit(f"wrong answer: {message}")
