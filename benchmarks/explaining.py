"""Grading and explaining puzzles that have one solution."""

import re
from statistics import median

import cryptarith
from cryptarith import generate
from cryptarith.explainer.grading import rating_of

from .measure import duration, heading, require, row, timed

PUZZLES = 150


def run(rng):
    heading("Puzzles", "Explained", "Median words", "Most words", "Median to grade", "Median to explain", "Slowest")
    cryptarith.explain("TO + GO = OUT")
    options = {"limit": PUZZLES, "seed": rng.randrange(2**32)}
    kinds = {
        "Sums of 2 words, 4 to 7 places": generate.random(2, range(4, 8), **options),
        "Sums of 3 words, 4 to 7 places": generate.random(3, range(4, 8), **options),
        "Long multiplications, 3 by 3": generate.skeleton("3x3", **options),
        "Long divisions, 7 by 3": generate.skeleton("7/3", **options),
    }
    for kind, made in kinds.items():
        puzzles = list(made)
        grading = [timed(rating_of, puzzle, cryptarith.Deadline())[0] for puzzle in puzzles]
        seconds, proofs = zip(*[timed(cryptarith.explain, puzzle.reading) for puzzle in puzzles])
        require(all(proof.result.status == "unique" for proof in proofs), "a generated puzzle is not unique")
        words = [sum(len(re.findall(r"\w+", step.text)) for step in proof.steps) for proof in proofs if proof.complete]
        times = map(duration, (median(grading), median(seconds), max(seconds)))
        row(kind, f"{len(words)} of {len(puzzles)}", f"{median(words):,.0f}", f"{max(words):,}", *times)
