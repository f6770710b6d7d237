"""The kinds that searches find hard, at a usual size and at a far larger one, beside CP-SAT."""

import json
from statistics import geometric_mean

import cryptarith
from cryptarith.model.numerals import numeral
from cryptarith.reader.puzzles import read_expression

from . import inputs, peer
from .measure import COMMAND, duration, heading, process, require, row, timed

SECONDS = 2  # for each side, on each puzzle
PUZZLES = 3
# A name, what is asked, and the maker of each size.
KINDS = [
    ("No solution", "solve", {"7 places": inputs.spoilt_sum(2, 7), "70 places": inputs.spoilt_sum(2, 70)}),
    (
        "No solution, base 20",
        "solve",
        {"20 places": inputs.spoilt_sum(3, 20, 20), "200": inputs.spoilt_sum(3, 200, 20)},
    ),
    ("Millions of solutions", "count", {"4 places": inputs.open_sum(4), "40 places": inputs.open_sum(40)}),
    (
        "Letters that cancel",
        "count",
        {"2, base 12": inputs.cancelling(12, 2), "20, base 36": inputs.cancelling(36, 20)},
    ),
    ("Many addends, base 16", "solve", {"5": inputs.sums(5, 10, 16), "50": inputs.sums(50, 10, 16)}),
    ("Many addends, base 24", "solve", {"5": inputs.sums(5, 22, 24), "50": inputs.sums(50, 22, 24)}),
    ("Many addends, base 36", "solve", {"5": inputs.sums(5, 40, 36), "50": inputs.sums(50, 40, 36)}),
    ("Few letters, base 36", "solve", {"8 places": inputs.few_letters(8, 36, 4), "80": inputs.few_letters(80, 36, 4)}),
    ("Letters that occur once, base 36", "solve", {"6 places": inputs.sums(2, 6, 36), "16": inputs.sums(2, 16, 36)}),
    ("Long sums", "solve", {"199 places": inputs.sums(2, 199), "1,990 places": inputs.sums(2, 1990)}),
    ("Long products", "solve", {"8 places": inputs.product(8, 8), "80 places": inputs.product(80, 80)}),
    (
        "Products, 30% blank",
        "solve",
        {"8 places": inputs.blanked_product(8, 0.3), "80": inputs.blanked_product(80, 0.3)},
    ),
    ("Systems", "solve", {"6 sums": inputs.system(6), "60 sums": inputs.system(60)}),
    ("Inequalities alone", "count", {"6 words": inputs.inequalities(6, 3), "60 words": inputs.inequalities(60, 3)}),
    ("`find`", "find", {"4 places": inputs.open_sum(4), "40 places": inputs.open_sum(40)}),
    ("`maximize`", "maximize", {"4 places": inputs.open_sum(4), "40 places": inputs.open_sum(40)}),
    (
        "Multiplications, 95% blank",
        "solve",
        {"3 by 3": inputs.long_multiplication(3, 3, 0.95), "7 by 7": inputs.long_multiplication(7, 7, 0.95)},
    ),
    (
        "Divisions, 95% blank",
        "solve",
        {"3 by 3": inputs.long_division(3, 3, 0.95), "7 by 7": inputs.long_division(7, 7, 0.95)},
    ),
]
GOAL = "A * B + C"


def ours(ask, text, rules):
    """None if time ran out."""
    question = {ask: GOAL} if ask in ("find", "maximize") else {"count": ask == "count"}
    result = cryptarith.solve(text, timeout=SECONDS, **question, **rules)
    answer = {"solve": result.status, "count": result.count, "find": result.answers, "maximize": result.optimum}[ask]
    return None if result.status == "timeout" else answer


def theirs(ask, puzzle):
    if ask in ("solve", "count"):
        return (peer.status if ask == "solve" else peer.count)(puzzle, SECONDS)
    found = (peer.values if ask == "find" else peer.maximum)(puzzle, read_expression(GOAL, puzzle), SECONDS)
    return found and ([numeral(value, 10) for value in found] if ask == "find" else numeral(found, 10))


def cell(timings):
    """The mean time, and what to say if some ran out of time."""
    lost = sum(answer is None for _, answer in timings)
    mean = geometric_mean(seconds for seconds, _ in timings)
    return mean, f"over {duration(mean)} ({lost} unfinished)" if lost else duration(mean), bool(lost)


def run(rng):
    heading("Kind", "Size", "cryptarith", "Peak memory of `batch`", "CP-SAT", "Ratio")
    cryptarith.count("ABCDEFGHIJK * L = M; A + B = C", base=13, timeout=SECONDS)  # imports
    for name, ask, sizes in KINDS:
        for size, make in sizes.items():
            puzzles = [make(rng) for _ in range(PUZZLES)]
            mine = [timed(ours, ask, text, rules) for text, rules in puzzles]
            mean, said, lost = cell(mine)
            text, rules = puzzles[0]
            line = json.dumps({"puzzle": text} | rules | ({ask: GOAL} if ask in ("find", "maximize") else {}))
            peak = process(COMMAND, "batch", "--timeout", SECONDS, *["--count"] * (ask == "count"), stdin=line)[1]
            try:
                peers = [timed(theirs, ask, cryptarith.parse(text, **rules)) for text, rules in puzzles]
            except (OverflowError, TypeError, ValueError):
                row(name, size, said, f"{peak:.0f} MB", "too large for 64 bits", "")
                continue
            for (text, _), (_, found), (_, expected) in zip(puzzles, mine, peers):
                require(None in (found, expected) or found == expected, f"{found}, CP-SAT {expected}: {text}")
            peer_mean, peer_said, peer_lost = cell(peers)
            ratio = (
                "" if lost and peer_lost else f"{'over ' * peer_lost}{peer_mean / mean:,.{int(peer_mean < 10 * mean)}f}"
            )
            row(name, size, said, f"{peak:.0f} MB", peer_said, ratio)
