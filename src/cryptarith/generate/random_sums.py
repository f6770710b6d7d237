"""Sums in random letters, made from a solution."""

import random
import string
from typing import NamedTuple

from ..model.deadlines import Deadline
from ..model.numerals import digits_of
from ..model.puzzle import Puzzle
from ..model.rules import Rules
from ..reader.puzzles import read_puzzle
from .selection import checked_span, has_grade, is_unique
from .word_sums import digits_in

LETTERS = string.ascii_uppercase + "αβγδεζηθικλμνξπρστυφχψωбгджзилпфцчшя"  # all different in any case
MOST_EFFORT = 50_000_000  # about half a second on one attempt
MOST_PLACES = 300


def disguise(rng: random.Random, numbers: list[int], rules: Rules, letters: str, places: int = 0) -> list[str]:
    names = rng.sample(letters, rules.base)
    return ["".join(names[d] for d in reversed(digits_of(n, rules.base))).rjust(places, names[0]) for n in numbers]


class RandomSum(NamedTuple):
    addends: range
    places: range
    grade: str | None
    rules: Rules

    @classmethod
    def of(cls, addends: range, places: int | range, grade: str | None, rules: Rules) -> "RandomSum":
        return cls(addends, checked_span("places", places, 1, MOST_PLACES), grade, rules)

    def attempt(self, rng: random.Random, deadline: Deadline) -> Puzzle | None:
        base, digits = self.rules.base, digits_in(self.rules)
        longest, numbers = rng.choice(self.places), []
        for i in range(rng.choice(self.addends)):
            places = max(longest - rng.choice((0, 0, 1)) * bool(i), self.places[0])
            numbers.append(sum(rng.choice(digits) * base**place for place in range(places)))
        *addends, total = disguise(rng, [*numbers, sum(numbers)], self.rules, LETTERS[: max(base, 26)])
        if min(map(len, addends)) < self.places[0]:
            return None
        puzzle = read_puzzle(f"{' + '.join(addends)} = {total}", self.rules)
        return puzzle if is_unique(puzzle, deadline, MOST_EFFORT) and has_grade(puzzle, self.grade, deadline) else None
