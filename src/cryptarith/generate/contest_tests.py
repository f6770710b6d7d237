"""Inputs for the two contests. Each has one solution or none, so a plain comparison can judge the output."""

import random
import string
from itertools import islice
from typing import NamedTuple

from ..api import solutions
from ..model.deadlines import Deadline
from ..model.errors import PuzzleError
from ..model.rules import Rules
from ..reader.contests import CAPITALS, read_abc198d, read_noip
from ..render.contests import abc198d_output, noip_output
from .random_sums import disguise


class ContestTest(NamedTuple):
    input: str
    output: str


class ContestMaker(NamedTuple):
    contest: str
    size: int  # N, or the most letters in a word
    unsolvable: bool

    @classmethod
    def of(cls, contest: str, size: int | None, unsolvable: bool) -> "ContestMaker":
        least, most = {"abc198d": (3, 10), "noip": (3, 26)}.get(contest, (0, 0))
        if not most or (unsolvable and contest == "noip"):
            raise PuzzleError("the contests are abc198d and noip, and only the first has unsolvable inputs")
        if size is not None and not least <= size <= most:
            raise PuzzleError(f"the size for {contest} must be from {least} to {most}")
        return cls(contest, size or most, unsolvable)

    def attempt(self, rng: random.Random, deadline: Deadline) -> ContestTest | None:
        if self.contest == "noip":
            size = self.size
            a, b = rng.randrange(size**size), rng.randrange(size**size)
            words = disguise(rng, [a, b, a + b], Rules(base=size), CAPITALS[:size], size)
            if len(words[2]) > size or len(set("".join(words))) < size:
                return None
            text = "\n".join([str(size), *words, ""])
            found = list(islice(solutions(read_noip(text)[1], timeout=deadline), 2))
            return ContestTest(text, noip_output(found[0], size) + "\n") if len(found) == 1 else None
        a, b = (rng.randrange(1, 10 ** rng.randint(self.size - 1, self.size)) for _ in range(2))
        total = a + b + self.unsolvable * 10 ** rng.randrange(self.size)
        text = "\n".join([*disguise(rng, [a, b, total], Rules(), string.ascii_lowercase), ""])
        if total >= 10**self.size:
            return None
        found = list(islice(solutions(read_abc198d(text), timeout=deadline), 2))
        fits = len(found) == (not self.unsolvable)
        return ContestTest(text, abc198d_output(next(iter(found), None)) + "\n") if fits else None
