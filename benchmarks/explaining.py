"""`cryptarith.explain` on sums that have one solution."""

from itertools import islice
from statistics import median

import cryptarith

from .measure import duration, heading, require, row, timed


def run(rng):
    heading("Sums", "Puzzles", "Explained", "Median steps", "Most steps", "Median time", "Slowest")
    cryptarith.explain("TO + GO = OUT")
    for addends in (2, 3):
        puzzles = islice(cryptarith.generate.random(addends, range(4, 8), seed=rng.randrange(2**32)), 150)
        timings = [timed(cryptarith.explain, puzzle.reading) for puzzle in puzzles]
        require(all(proof.result.status == "unique" for _, proof in timings), "a generated sum is not unique")
        steps = [len(proof.steps) for _, proof in timings if proof.complete]
        seconds = [seconds for seconds, _ in timings]
        times = duration(median(seconds)), duration(max(seconds))
        row(f"{addends} addends of 4 to 7 places", len(timings), len(steps), f"{median(steps):g}", max(steps), *times)
