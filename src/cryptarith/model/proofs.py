"""What explaining gives."""

from typing import Literal, NamedTuple

from .puzzle import Puzzle
from .results import Record, Result

Grade = Literal["easy", "medium", "hard", "expert"]
GRADES: tuple[Grade, ...] = ("easy", "medium", "hard", "expert")


class Step(NamedTuple):
    """One line of a proof."""

    rule: str
    opening: str
    cases: tuple[str, ...]  # the lines of its table, if it has one, and
    ending: str  # what follows from them
    uses: tuple[int, ...]  # the positions of earlier steps
    depth: int  # how many assumptions are open
    found: tuple[tuple[int, int], ...]  # unknowns that it settles, and their digits
    focus: tuple[int, ...]  # the unknowns of the column or row that it reads
    column: int | None  # that column's place from the units, if the puzzle is a single sum

    @property
    def text(self) -> str:
        return "\n".join(filter(None, [self.opening, *self.cases, self.ending]))

    def to_dict(self) -> Record:
        """Returns the step as it stands in a JSON result."""
        return {"rule": self.rule, "text": self.text, "uses": list(self.uses), "depth": self.depth}


class Explanation(NamedTuple):
    """A proof or a hint. If it is not `complete`, its steps are sound but stop short, and it has no grade."""

    result: Result
    steps: tuple[Step, ...]
    conclusion: str
    complete: bool
    grade: Grade | None = None
    score: float | None = None
    legend: str = ""
    names: tuple[str, ...] = ()  # of the unknowns; blanks are given names
    is_hint: bool = False
    wrong: tuple[str, ...] = ()  # in a hint: the given letters that are wrong

    @property
    def puzzle(self) -> Puzzle:
        return self.result.puzzle
