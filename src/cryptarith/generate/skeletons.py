"""Long multiplications and divisions from which no further clue can be taken."""

import random
import re
from typing import NamedTuple

from ..model.deadlines import Deadline
from ..model.errors import PuzzleError
from ..model.numerals import digits_of, numeral
from ..model.puzzle import Puzzle
from ..model.rules import Rules
from ..reader.puzzles import read_puzzle
from .selection import has_grade, is_unique

MOST_PLACES = 12  # in the two numbers together


class Skeleton(NamedTuple):
    left: int
    is_product: bool
    right: int
    grade: str | None
    rules: Rules

    @classmethod
    def of(cls, shape: str, grade: str | None, base: int) -> "Skeleton":
        match = re.fullmatch(r" *([1-9][0-9]?) *([xX×*/÷:]) *([1-9][0-9]?) *", shape)
        if not match:
            raise PuzzleError(f"a shape is like 3x2, or 6/3 for a division, not {shape!r}")
        left, is_product, right = int(match[1]), match[2] in "xX×*", int(match[3])
        if (left + right if is_product else left) > MOST_PLACES or (not is_product and right >= left):
            raise PuzzleError(
                f"a product or dividend may have {MOST_PLACES} places, and a divisor fewer than its dividend"
            )
        if not 3 <= base <= 10:
            raise PuzzleError("a skeleton's base must be from 3 to 10, since its clues are printed digits")
        return cls(left, is_product, right, grade, Rules(base=base))

    def attempt(self, rng: random.Random, deadline: Deadline) -> Puzzle | None:
        base = self.rules.base
        left, right = (rng.randrange(max(base ** (places - 1), 2), base**places) for places in (self.left, self.right))
        lines = _multiplication(left, right, base) if self.is_product else _division(left - left % right, right, base)
        if not self.is_product and len(numeral(left - left % right, base)) < self.left:
            return None
        text = list("\n".join(lines))
        clues = [i for i, symbol in enumerate(text) if symbol.isdigit()]
        # A clue that is needed now is needed with fewer too, so one pass is enough.
        for i in rng.sample(clues, len(clues)):
            digit, text[i] = text[i], "?"
            if not is_unique(read_puzzle("".join(text), self.rules), deadline):
                text[i] = digit
        puzzle = read_puzzle("".join(text), self.rules)
        return puzzle if has_grade(puzzle, self.grade, deadline) else None


def _multiplication(top: int, multiplier: int, base: int) -> list[str]:
    first, second, result = (numeral(number, base) for number in (top, multiplier, top * multiplier))
    width = max(len(result), len(second) + 2)
    places = enumerate(digits_of(multiplier, base))
    rows = [numeral(top * digit, base).rjust(width - place) for place, digit in places if digit]
    working = [*rows, "-" * width] if multiplier >= base else []
    return [first.rjust(width), "x" + second.rjust(width - 1), "-" * width, *working, result.rjust(width)]


def _division(dividend: int, divisor: int, base: int) -> list[str]:
    """It is exact, which it shows by having no remainder."""
    head = f"{numeral(divisor, base)}){numeral(dividend, base)}"
    lines = [
        numeral(dividend // divisor, base).rjust(len(head)),
        ("-" * len(numeral(dividend, base))).rjust(len(head)),
        head,
    ]
    left = dividend
    for place, digit in reversed(list(enumerate(digits_of(dividend // divisor, base)))):
        if digit:
            above, taken = (numeral(number, base) for number in (left // base**place, divisor * digit))
            rows = [above] * (left < dividend) + [taken, "-" * max(len(above), 2)]
            lines += [row.rjust(len(head) - place) for row in rows]
            left -= divisor * digit * base**place
    return lines
