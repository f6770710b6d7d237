"""Contest sums in the largest bases: how long it takes to find every solution."""

import cryptarith

from . import inputs
from .measure import duration, heading, require, row, timed

SECONDS = 60


def run(rng):
    heading("Base", f"Five puzzles, with {SECONDS} s for each")
    for base in (52, 56, 62):
        times = []
        for text, rules in (inputs.contest_sum(base)(rng) for _ in range(5)):
            seconds, result = timed(cryptarith.solve, text, count=True, timeout=SECONDS, **rules)
            require(result.status != "none", text)
            unfinished = "unfinished, with a solution" if result.solutions else "unfinished"
            times.append(unfinished if result.status == "timeout" else duration(seconds))
        row(base, "; ".join(times))
