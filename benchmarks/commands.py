"""Whole commands, start-up included."""

import sys
from statistics import median

from . import inputs
from .measure import COMMAND, duration, heading, process, require, row

BASE = 26


def report(name, runs):
    seconds = [seconds for seconds, _, _ in runs]
    row(
        name, len(runs), duration(median(seconds)), duration(max(seconds)), f"{max(peak for _, peak, _ in runs):.0f} MB"
    )


def judge(text):
    words = text.replace("+", "").replace("=", "").split()
    outcome = process(COMMAND, "judge", "noip", stdin="\n".join([str(BASE), *words]))
    digits = list(map(int, outcome[2].split()))
    a, b, c = (sum(digits[ord(letter) - 65] * BASE**i for i, letter in enumerate(word[::-1])) for word in words)
    require(a + b == c and sorted(digits) == list(range(BASE)), text)
    return outcome


def judge_decimal(text):
    outcome = process(COMMAND, "judge", "abc198d", stdin="\n".join(text.lower().split()[::2]))
    a, b, c = map(int, outcome[2].split())
    require(a + b == c, text)
    return outcome


def structured(rng):
    """A + A = B, a long carry chain, or repeated columns."""

    def number(digits):
        return sum(digit * BASE**place for place, digit in enumerate(digits))

    a, b = ([rng.randrange(BASE) for _ in range(BASE - 1)] + [rng.randrange(BASE // 2)] for _ in range(2))
    start, length = rng.randrange(8), rng.randint(6, 16)
    stretch = slice(start, start + length)
    match rng.randrange(3):
        case 0:
            b = a
        case 1:
            b[stretch] = [BASE - 1 - digit for digit in a[stretch]]
        case 2:
            a[stretch], b[stretch] = ((digits[:2] * length)[:length] for digits in (a, b))
    return inputs.lettered(rng, "{} + {} = {}", [number(a), number(b), number(a) + number(b)], BASE, BASE)[0]


def run(rng):
    heading("Command", "Runs", "Median", "Slowest", "Peak memory")
    report("`python -c pass`, for scale", [process(sys.executable, "-c", "pass") for _ in range(20)])
    report('`cryptarith "SEND + MORE = MONEY"`', [process(COMMAND, "SEND + MORE = MONEY") for _ in range(20)])
    report("`judge noip`, random sums in base 26", [judge(inputs.contest_sum(BASE)(rng)[0]) for _ in range(1000)])
    report("`judge noip`, structured sums in base 26", [judge(structured(rng)) for _ in range(150)])
    report("`judge abc198d`, 9 places", [judge_decimal(inputs.sums(2, 9)(rng)[0]) for _ in range(100)])
    lines = "".join(inputs.sums(2, 7)(rng)[0] + "\n" for _ in range(1_000_000))
    for jobs in (1, 2):
        outcome = process(COMMAND, "batch", "--jobs", jobs, stdin=lines)
        require(outcome[2].count('"text"') == 1_000_000, "a planted sum was not solved")
        report(f"`batch --jobs {jobs}`, a million decimal sums", [outcome])
