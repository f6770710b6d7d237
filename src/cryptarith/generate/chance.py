"""Jobs that try one seeded attempt after another, without end."""

import random
from collections.abc import Iterator
from typing import Generic, NamedTuple, Protocol, TypeVar

from ..model.deadlines import Deadline
from ..running.jobs import Finds, Item

Made = TypeVar("Made", covariant=True)


class Maker(Protocol[Made]):
    def attempt(self, rng: random.Random, deadline: Deadline) -> Made | None: ...


class Attempts(NamedTuple, Generic[Item]):
    """Each attempt has a generator of its own, so attempts can run anywhere and in any order."""

    maker: Maker[Item]
    seed: int

    @property
    def size(self) -> int:
        return 1 << 62

    def scan(self, start: int, stop: int, deadline: Deadline) -> Iterator[Finds[Item]]:
        for number in deadline.over(range(start, stop)):
            item = self.maker.attempt(random.Random(f"{self.seed} {number}"), deadline)
            yield Finds([] if item is None else [item], number + 1)
