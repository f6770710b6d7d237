"""Long multiplications and divisions from which no further clue can be taken."""

import re
from random import Random
from typing import Annotated, NamedTuple

from ...api.solving import parse
from ...deadlines import Deadline
from ...errors import PuzzleError
from ...model.building import Alphabet, rebuilt
from ...model.layouts import Entry, Kind, Layout, Role, Row, Rule, Sign
from ...model.numerals import PRINTABLE, digits_of
from ...model.puzzle import Puzzle
from ...options.declaring import Option
from ...options.kinds import Text
from ...options.rules import Rules
from ...solver.solving import is_unique
from ..attempts import Attempts
from ..lines import json_line
from ..plans import Plan, Setting, rules_fingerprint
from ..registry import generator
from ..selection import Seed, WantedGrade, has_grade

MOST_PLACES = 12  # of a product or a dividend
SMALLEST_BASE = 3
SHORTEST_RULE = 2  # dashes; one would be a minus sign


@generator(("base",), usual_limit=1)
def skeleton(
    setting: Setting,
    shape: Annotated[
        str, Option(Text("SHAPE"), "places of the factors (3x2), or of dividend and divisor (6/3)")
    ] = "3x2",
    *,
    grade: WantedGrade = None,
    seed: Seed = 0,
) -> Plan:
    """Long multiplications and divisions with no clue to spare, in a base from 3 to 10."""
    match = re.fullmatch(r" *([1-9][0-9]?) *([xX×*/÷:]) *([1-9][0-9]?) *", shape)
    if not match:
        raise PuzzleError(f"a shape is like 3x2, or 6/3 for a division, not {shape!r}")
    left, is_product, right = int(match[1]), match[2] in "xX×*", int(match[3])
    fits = left + right <= MOST_PLACES if is_product else right < left <= MOST_PLACES
    if not fits:
        raise PuzzleError(f"a product or dividend may have {MOST_PLACES} places, and a divisor fewer than its dividend")
    if not SMALLEST_BASE <= setting.rules.base <= PRINTABLE:
        raise PuzzleError(f"a skeleton's base must be from {SMALLEST_BASE} to {PRINTABLE}, since its clues are digits")
    job = Attempts(_Skeleton(left, is_product, right, grade, setting.rules).attempt, seed)
    maker = [left, is_product, right, grade, rules_fingerprint(setting.rules)]
    fingerprint = [[maker, "answer" if setting.as_json else "text"], seed]
    line, ending = (json_line, "\n") if setting.as_json else (_text_line, "\n\n")
    return Plan(job, parse, line, fingerprint, is_graded=grade is not None, ending=ending)


def _text_line(puzzle: Puzzle, deadline: Deadline) -> str:
    return f"{puzzle.reading}\n"  # an empty line separates it from the next


class _Skeleton(NamedTuple):
    left: int  # places
    is_product: bool
    right: int
    grade: str | None
    rules: Rules

    def attempt(self, rng: Random, deadline: Deadline) -> Puzzle | None:
        """Returns a random calculation with as many digits hidden as can be, if it has the grade."""
        base = self.rules.base
        left, right = (rng.randrange(max(base ** (places - 1), 2), base**places) for places in (self.left, self.right))
        paper = _Paper(self.rules)
        if self.is_product:
            bare = _multiplication(paper, left, right)
        elif paper.length(dividend := left - left % right) == self.left:
            bare = _division(paper, dividend, right)
        else:
            return None
        clues = dict(enumerate(paper.digits))
        # A clue that is needed now is needed with fewer too, so one pass is enough.
        for blank in rng.sample(range(len(clues)), len(clues)):
            digit = clues.pop(blank)
            if not is_unique(rebuilt(bare, self.rules, clues), deadline):
                clues[blank] = digit
        puzzle = rebuilt(bare, self.rules, clues)
        return puzzle if has_grade(puzzle, self.grade, deadline) else None


class _Paper:
    """Takes the rows of a calculation from the top, and hides every digit behind a blank."""

    def __init__(self, rules: Rules) -> None:
        self.base = rules.base
        self.alphabet = Alphabet(rules)
        self.digits: list[int] = []  # of each blank
        self.rows: list[Row] = []

    def length(self, number: int) -> int:
        return len(digits_of(number, self.base))

    def entry(self, role: Role, number: int, place: int = 0) -> Entry:
        self.digits += reversed(digits_of(number, self.base))
        word = self.alphabet.word("?" * self.length(number))
        return Entry(role, word, word.text, place=place)

    def write(self, part: Entry | Rule, right_edge: int, sign: str = "") -> None:
        """Adds a row that ends at a screen column."""
        margin = sign.ljust(right_edge - len(part.shown))
        self.rows.append((Sign(margin), part) if margin else (part,))

    def puzzle(self, kind: Kind) -> Puzzle:
        return self.alphabet.puzzle(Layout(kind, tuple(self.rows)), ())


def _multiplication(paper: _Paper, top: int, multiplier: int) -> Puzzle:
    width = max(paper.length(top * multiplier), paper.length(multiplier) + len("x "))
    paper.write(paper.entry("multiplicand", top), width)
    paper.write(paper.entry("multiplier", multiplier), width, sign="x")
    paper.write(Rule("-" * width), width)
    if multiplier >= paper.base:
        for place, digit in enumerate(digits_of(multiplier, paper.base)):
            if digit:
                paper.write(paper.entry("partial product", top * digit, place), width - place)
        paper.write(Rule("-" * width), width)
    paper.write(paper.entry("product", top * multiplier), width)
    return paper.puzzle("multiplication")


def _division(paper: _Paper, dividend: int, divisor: int) -> Puzzle:
    """Returns an exact division, which shows no remainder."""
    base, quotient = paper.base, dividend // divisor
    width = paper.length(divisor) + len(")") + paper.length(dividend)
    paper.write(paper.entry("quotient", quotient), width)
    paper.write(Rule("-" * paper.length(dividend)), width)
    paper.rows.append((paper.entry("divisor", divisor), Sign(")"), paper.entry("dividend", dividend)))
    left = dividend
    for place, digit in reversed(list(enumerate(digits_of(quotient, base)))):
        if digit:
            above = left // base**place
            if left < dividend:
                paper.write(paper.entry("left", above), width - place)
            paper.write(paper.entry("taken", divisor * digit, place), width - place)
            paper.write(Rule("-" * max(paper.length(above), SHORTEST_RULE)), width - place)
            left -= divisor * digit * base**place
    return paper.puzzle("division")
