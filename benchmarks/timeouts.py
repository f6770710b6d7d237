"""How long each command and call runs on after its time limit, on work that would not end for long."""

import contextlib

import cryptarith
from cryptarith import generate

from . import inputs
from .generating import made_up
from .measure import COMMAND, duration, heading, process, row, timed

LIMITS = (0.3, 1.0, 2.5)  # seconds
ENDLESS = "?????????? * ?????????? = ???????????????????"
MANY_VALUES = "ABCDEFGHIJ + ?????????? = ??????????"


def run(rng):
    hard_sum, _ = inputs.sums(60, 7, 62)(rng)
    hard = [hard_sum, "--base=62", "--case-sensitive"]
    long_list = made_up(rng, 2_000_000)
    commands = {
        "solve --count": ([ENDLESS, "--count"], ""),
        "solve --all": ([ENDLESS, "--all"], ""),
        "solve --find": ([MANY_VALUES, "--find", "ABCDEFGHIJ"], ""),
        "explain": (["explain", *hard], ""),
        "repair": (["repair", "ABCDEF + GHIJAB = ???????"], ""),
        "sheet --proofs": (["sheet", "--proofs", *hard[1:]], hard_sum),
    }
    for jobs in ("--jobs=1", "--jobs=2"):
        commands |= {
            f"batch --all {jobs}": (["batch", "--all", jobs], ENDLESS),
            f"generate words {jobs}": (["generate", "words", "-", "--json", jobs], made_up(rng, 5000)),
            f"generate words {jobs}, two million": (["generate", "words", "-", jobs], long_list),
            f"generate numbers {jobs}": (["generate", "numbers", "--up-to=10000", "--addends=2-60", jobs], ""),
            f"generate skeleton {jobs}": (["generate", "skeleton", "--shape=12/4", "--limit=100000", jobs], ""),
            f"generate random {jobs}": (["generate", "random", "--limit=100000", jobs], ""),
            f"generate random --base=62 {jobs}": (["generate", "random", "--base=62", "--addends=60", jobs], ""),
            f"generate judge {jobs}": (["generate", "judge", "noip", "--limit=100000", jobs], ""),
        }
    calls = {
        "solve(find=)": lambda limit: cryptarith.solve(MANY_VALUES, find="ABCDEFGHIJ", timeout=limit),
        "generate.words(seed=), two million": lambda limit: list(generate.words(long_list, seed=1, timeout=limit)),
        "generate.random(60, base=62)": lambda limit: list(generate.random(60, base=62, timeout=limit)),
    }
    heading("Run", "Longest overrun")
    for name, (arguments, stdin) in commands.items():
        late = [process(COMMAND, *arguments, "--timeout", limit, stdin=stdin)[0] - limit for limit in LIMITS]
        row(f"`{name}`", duration(max(*late, 0)))
    for name, call in calls.items():
        row(f"`{name}`", duration(max(0, *(timed(until_timeout, call, limit)[0] - limit for limit in LIMITS))))


def until_timeout(call, limit):
    with contextlib.suppress(TimeoutError):
        call(limit)
