"""The other commands, each at a usual size and at ten times that."""

import json

from . import inputs
from .measure import COMMAND, duration, heading, process, require, row


def run(rng):
    heading("Command", "Size", "Time", "Peak memory", "Ten times the size", "Peak memory")

    def lines(make, how_many):
        return "".join(json.dumps({"puzzle": make(rng)[0]}) + "\n" for _ in range(how_many))

    sums, divisions = inputs.sums(2, 9), inputs.long_division(3, 4, 0.7)
    for name, size, arguments, stdin in [
        ("`solve --limit N`", 20_000, lambda n: ["????? + ????? = ?????", "--limit", n], None),
        ("`solve --limit N --json`", 20_000, lambda n: ["????? + ????? = ?????", "--limit", n, "--json"], None),
        (
            "`solve --fill`, N texts",
            900,
            lambda n: [f"ABCDE < {10_000 + n}", "--no-distinct", "--fill", "{ABCDE}"],
            None,
        ),
        ("`explain`, N addends", 4, lambda n: ["explain", inputs.sums(n, 9)(rng)[0]], None),
        ("`repair`, N solutions", 9000, lambda n: ["repair", f"ABCDE < {10_000 + n}", "--no-distinct"], None),
        ("`batch`, long divisions", 1000, lambda n: ["batch"], divisions),
        ("`batch --count`, products", 500, lambda n: ["batch", "--count"], inputs.product(4, 4)),
        ("`sheet --proofs`", 10, lambda n: ["sheet", "--proofs"], sums),
        ("`sheet --format latex`", 50, lambda n: ["sheet", "--format", "latex"], sums),
        ("`generate random`", 10, lambda n: ["generate", "random", "--limit", n], None),
        ("`generate skeleton`", 20, lambda n: ["generate", "skeleton", "--limit", n], None),
        ("`generate judge noip`", 50, lambda n: ["generate", "judge", "noip", "--limit", n], None),
        ("`generate judge abc198d`", 200, lambda n: ["generate", "judge", "abc198d", "--limit", n], None),
        (
            "`generate numbers --addends 2-3 --up-to N`",
            30,
            lambda n: ["generate", "numbers", "--addends=2-3", "--up-to", n],
            None,
        ),
    ]:
        cells = []
        for n in (size, 10 * size):
            seconds, peak, output = process(COMMAND, *arguments(n), stdin=lines(stdin, n) if stdin else "")
            require(output and '"error"' not in output, name)
            cells += [duration(seconds), f"{peak:.0f} MB"]
        row(name, f"{size:,}", *cells)
