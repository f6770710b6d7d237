"""Sums in random letters, each made from a solution."""

import string
from functools import partial
from random import Random
from typing import Annotated, NamedTuple

from ...api.solving import parse
from ...deadlines import Deadline
from ...model.building import equation
from ...model.puzzle import Puzzle
from ...options.declaring import Option
from ...options.kinds import Flag, Span
from ...options.rules import Rules
from ...solver.solving import is_unique
from ..attempts import Attempts, disguise
from ..lines import json_line
from ..plans import Plan, Setting, rules_fingerprint
from ..registry import WORD_RULES, generator
from ..selection import Addends, Seed, WantedGrade, has_grade

LETTERS = string.ascii_uppercase + "αβγδεζηθικλμνξπρστυφχψωбгджзилпфцчшя"  # all different in any case
MOST_EFFORT = 50_000_000  # of work on one attempt, which is about half a second
MOST_PLACES = 300
SHORTFALLS = (0, 0, 1)  # one later addend in three is a place shorter than the first


@generator(WORD_RULES, usual_limit=10)
def random(
    setting: Setting,
    addends: Addends = range(2, 4),
    places: Annotated[range, Option(Span(1, MOST_PLACES), "of an addend")] = range(3, 8),
    *,
    grade: WantedGrade = None,
    seed: Seed = 0,
    proof: Annotated[bool, Option(Flag(), "add the steps of the proof")] = False,
) -> Plan:
    """Sums in random letters, as JSON Lines with the answer and the grade."""
    job = Attempts(_RandomSum(addends, places, grade, setting.rules).attempt, seed)
    fingerprint = [[[addends, places, grade, rules_fingerprint(setting.rules)], "proof" if proof else "grade"], seed]
    return Plan(job, parse, partial(json_line, with_grade=True, with_proof=proof), fingerprint, is_graded=True)


class _RandomSum(NamedTuple):
    addends: range
    places: range
    grade: str | None
    rules: Rules

    def attempt(self, rng: Random, deadline: Deadline) -> Puzzle | None:
        """Returns a random sum, if it turns out to have one solution and the grade."""
        base, digits = self.rules.base, self.rules.letter_digits
        longest, numbers = rng.choice(self.places), list[int]()
        for _ in range(rng.choice(self.addends)):
            shortfall = rng.choice(SHORTFALLS)
            places = max(longest - shortfall, self.places[0]) if numbers else longest
            numbers.append(sum(rng.choice(digits) * base**place for place in range(places)))
        letters = LETTERS[: max(base, len(string.ascii_uppercase))]
        *addends, total = disguise(rng, [*numbers, sum(numbers)], base, letters)
        if min(map(len, addends)) < self.places[0]:
            return None
        puzzle = equation(addends, "+", total, self.rules)
        is_wanted = is_unique(puzzle, deadline, MOST_EFFORT) and has_grade(puzzle, self.grade, deadline)
        return puzzle if is_wanted else None
