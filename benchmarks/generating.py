"""`generate words` on made-up words with the letter frequencies of English."""

import cryptarith

from .measure import COMMAND, duration, heading, process, require, row

LETTERS = "eeeeeeeeeeeesssssssssiiiiiiiiaaaaaaaarrrrrrrnnnnnnnttttttoooooolllllddddccccuuugggpppmmmhhbbyyffvkwzxjq"


def made_up(rng, how_many):
    words = set()
    while len(words) < how_many:
        words.add("".join(rng.choices(LETTERS, k=rng.randint(4, 9))))
    return "\n".join(sorted(words))


def run(rng):
    heading("Run", "Puzzles", "Time", "Peak memory")

    def report(name, words, *options):
        seconds, peak, output = process(COMMAND, "generate", "words", "-", *options, stdin=words)
        lines = output.splitlines()
        require(all(cryptarith.count(line) == 1 for line in lines[:: len(lines) // 500 + 1]), "a sum is not unique")
        row(name, f"{len(lines):,}", duration(seconds), f"{peak:.0f} MB")
        return seconds, output

    words = made_up(rng, 1000)
    (one, alone), (two, shared) = (report(f"1,000 words, `--jobs {jobs}`", words, "--jobs", jobs) for jobs in (1, 2))
    require(alone == shared, "the output depends on --jobs")
    words = made_up(rng, 100_000)
    report("100,000 words, `--limit 1 --seed 1`", words, "--limit", 1, "--seed", 1)
    report("100,000 words, `--limit 1000 --seed 1`", words, "--limit", 1000, "--seed", 1)
    report("100,000 words, `--limit 10000 --jobs 2`", words, "--limit", 10_000, "--jobs", 2)
    print(f"\nTwo cores are {one / two:.2f} times as fast as one.")
