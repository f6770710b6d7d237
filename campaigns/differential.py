"""Holds every search against brute force, and the solver against CP-SAT, for as long as it is told.

usage: python -m campaigns.differential SECONDS [SEED]
"""

import random
import sys
import time
from collections import Counter
from itertools import cycle

import cryptarith
from benchmarks import inputs, peer
from tests.oracle import KINDS, brute_force, puzzle_text, random_puzzle
from tests.searches import outcomes, tallied


def small(rng):
    conditions, rules = random_puzzle(rng, *rng.choice(list(KINDS.values())))
    puzzle, expected = cryptarith.parse(puzzle_text(conditions), **rules), brute_force(conditions, **rules)
    assert all(found == expected for found in outcomes(puzzle)), puzzle
    assert tallied(puzzle) in (None, len(expected)), puzzle
    assert cryptarith.count(puzzle) == len(expected), puzzle
    return "each search against brute force"


def larger(rng):
    base = rng.choice([10, 10, 11, 13, 16])
    make = rng.choice(
        [
            inputs.sums(rng.randint(2, 5), rng.randint(base - 2, 25), base),
            inputs.spoilt_sum(2, rng.randint(base - 2, 20), base),
            inputs.contest_sum(rng.randint(8, 18)),
            inputs.few_letters(rng.randint(6, 30), rng.randint(10, 24), 3),
            inputs.product(rng.randint(2, 6), rng.randint(2, 6)),
            inputs.blanked_product(rng.randint(2, 8), 0.3),
            inputs.system(rng.randint(2, 6)),
            inputs.cancelling(rng.randint(7, 8), rng.randint(1, 2)),
            inputs.long_multiplication(rng.randint(2, 5), rng.randint(2, 4), 0.7),
            inputs.long_division(rng.randint(2, 4), rng.randint(2, 4), 0.7),
        ]
    )
    text, rules = make(rng)
    puzzle = cryptarith.parse(text, **rules)
    expected = peer.count(puzzle, 0.3)
    if expected is None:
        return "left out, since CP-SAT did not finish"
    assert cryptarith.count(puzzle) == len(set(cryptarith.solutions(puzzle))) == expected, puzzle
    return "the solver against CP-SAT"


def main(seconds, seed=0):
    rng, tally, end = random.Random(seed), Counter(), time.monotonic() + float(seconds)
    for trial in cycle([small] * 20 + [larger]):
        if time.monotonic() > end:
            break
        tally[trial(rng)] += 1
    for kind, cases in tally.items():
        print(f"{cases:9,} {kind}")


main(*sys.argv[1:])
