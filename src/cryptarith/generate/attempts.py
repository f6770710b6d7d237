"""Making puzzles by chance: a job of seeded attempts, and the hiding of numbers behind random letters."""

from collections.abc import Callable, Iterator
from random import Random
from typing import Generic, NamedTuple

from ..deadlines import Deadline
from ..model.numerals import digits_of
from ..running.jobs import ENDLESS, Finds, Item


class Attempts(NamedTuple, Generic[Item]):
    """A job without end. Each attempt has a source of chance of its own, so they can run anywhere and in any order."""

    attempt: Callable[[Random, Deadline], Item | None]
    seed: int

    @property
    def size(self) -> int:
        return ENDLESS

    def scan(self, start: int, stop: int, deadline: Deadline) -> Iterator[Finds[Item]]:
        for number in deadline.over(range(start, stop)):
            item = self.attempt(Random(f"{self.seed} {number}"), deadline)
            yield Finds([] if item is None else [item], number + 1)


def disguise(rng: Random, numbers: list[int], base: int, letters: str, places: int = 0) -> list[str]:
    """Returns the numbers with one of the letters for each digit, padded with zeros to so many places."""
    names = rng.sample(letters, base)
    words = ["".join(names[digit] for digit in reversed(digits_of(number, base))) for number in numbers]
    return [word.rjust(places, names[0]) for word in words]
