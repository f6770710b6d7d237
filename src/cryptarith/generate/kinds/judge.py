"""Inputs for the two contests. Each has one solution or none, so a plain comparison can judge the output."""

import string
from itertools import islice
from random import Random
from typing import Annotated, NamedTuple

from ...api.judging import ContestName
from ...api.solving import solutions
from ...deadlines import Deadline
from ...errors import PuzzleError
from ...judges import CONTESTS, noip
from ...options.declaring import Option
from ...options.kinds import Flag, Whole
from ..attempts import Attempts, disguise
from ..plans import Plan, Setting
from ..registry import generator
from ..selection import Seed

SMALLEST_SIZE = 3  # below it, too few sums have one solution
DECIMAL = 10


class ContestTest(NamedTuple):
    """An input of a contest, and the output that it expects."""

    input: str
    output: str

    def to_dict(self) -> dict[str, str]:
        return self._asdict()


@generator(usual_limit=10)
def judge(
    setting: Setting,
    contest: ContestName,
    size: Annotated[int | None, Option(Whole(), "N, or the longest word (default: the contest's largest)")] = None,
    *,
    unsolvable: Annotated[bool, Option(Flag(), "inputs whose output is UNSOLVABLE")] = False,
    seed: Seed = 0,
) -> Plan:
    """Contest inputs with their outputs, as JSON Lines."""
    largest = CONTESTS[contest].LARGEST_SIZE
    size = largest if size is None else size
    if not SMALLEST_SIZE <= size <= largest:
        raise PuzzleError(f"the size for {contest} must be from {SMALLEST_SIZE} to {largest}")
    if unsolvable and CONTESTS[contest].output_of(None) is None:
        raise PuzzleError(f"{contest} has no unsolvable inputs")
    job = Attempts(_TestMaker(contest, size, unsolvable).attempt, seed)
    return Plan(job, lambda test: test, _line, [[[contest, size, unsolvable]], seed])


def _line(test: ContestTest, deadline: Deadline) -> str:
    from ...render.json_lines import to_json  # the other generators start faster without it

    return to_json(test.to_dict())


class _TestMaker(NamedTuple):
    contest: str
    size: int
    unsolvable: bool

    def attempt(self, rng: Random, deadline: Deadline) -> ContestTest | None:
        """Returns a random test, if it turns out to have just as many solutions as are wanted."""
        contest = CONTESTS[self.contest]
        words = self._noip_words(rng) if contest is noip else self._decimal_words(rng)
        if words is None:
            return None
        found = list(islice(solutions(contest.puzzle_of(words), timeout=deadline), 2))
        if len(found) != (0 if self.unsolvable else 1):
            return None
        return ContestTest(contest.input_of(words), contest.output_of(found[0] if found else None) or "")

    def _noip_words(self, rng: Random) -> list[str] | None:
        base = self.size
        addends = [rng.randrange(base**base) for _ in range(2)]
        words = disguise(rng, [*addends, sum(addends)], base, noip.CAPITALS[:base], places=base)
        uses_every_letter = len(set("".join(words))) == base
        return words if uses_every_letter and len(words[-1]) == base else None

    def _decimal_words(self, rng: Random) -> list[str] | None:
        addends = [rng.randrange(1, DECIMAL ** rng.randint(self.size - 1, self.size)) for _ in range(2)]
        error = DECIMAL ** rng.randrange(self.size)
        total = sum(addends) + (error if self.unsolvable else 0)
        words = disguise(rng, [*addends, total], DECIMAL, string.ascii_lowercase)
        return words if len(words[-1]) <= self.size else None
