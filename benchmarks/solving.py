"""`cryptarith.count` on text, beside CP-SAT."""

from statistics import geometric_mean

import cryptarith

from . import inputs, peer
from .measure import duration, heading, require, row, timed

PEER_SECONDS = 10
# A name, a maker, and how many puzzles.
KINDS = [
    ("Decimal sums of 2 words", inputs.sums(2, 7), 40),
    ("Decimal sums of 40 words", inputs.sums(40, 7), 10),
    ("Decimal sums of 300 places", inputs.sums(2, 300), 5),
    ("Sums of 30 words in base 16", inputs.sums(30, 9, 16), 3),
    ("Contest sums in base 26", inputs.contest_sum(26), 20),
    ("Contest sums in base 36", inputs.contest_sum(36), 8),
    ("Contest sums in base 48", inputs.contest_sum(48), 3),
    ("Systems of six sums", inputs.grid, 20),
    ("Products, 4 by 4 places", inputs.product(4, 4), 20),
    ("TWO * TWO = SQUARE", inputs.fixed("TWO * TWO = SQUARE"), 5),
    ("A/BC + D/EF + G/HI = 1, digits 1 to 9", inputs.fixed("A/BC + D/EF + G/HI = 1", digits=range(1, 10)), 3),
    ("Long multiplications, 4 by 3, 70% blank", inputs.long_multiplication(4, 3, 0.7), 20),
    ("Long divisions, 3 by 4, 70% blank", inputs.long_division(3, 4, 0.7), 20),
    ("Berwick's seven sevens", inputs.example("seven-sevens"), 3),
]


def run(rng):
    heading("Kind", "Puzzles", "cryptarith", "Slowest", "CP-SAT", "Ratio")
    for name, make, how_many in KINDS:
        (text, rules), *puzzles = [make(rng) for _ in range(how_many + 1)]
        cryptarith.count(text, **rules)  # imports are timed with the command
        ours = [timed(cryptarith.count, text, **rules) for text, rules in puzzles]
        theirs = [timed(peer.count, cryptarith.parse(text, **rules), PEER_SECONDS) for text, rules in puzzles]
        for (text, _), (_, found), (_, expected) in zip(puzzles, ours, theirs):
            require(found and expected in (None, found), f"{found} solutions, CP-SAT {expected}: {text}")
        mean, peer_mean = (geometric_mean(seconds for seconds, _ in timings) for timings in (ours, theirs))
        over = "over " if any(expected is None for _, expected in theirs) else ""
        slowest = duration(max(ours)[0])
        row(name, how_many, duration(mean), slowest, over + duration(peer_mean), f"{over}{peer_mean / mean:,.0f}")
