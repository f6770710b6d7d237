"""What explaining gives."""

from typing import Literal, NamedTuple

from .puzzle import Puzzle
from .results import Result

Grade = Literal["easy", "medium", "hard", "expert"]
GRADES: tuple[Grade, ...] = ("easy", "medium", "hard", "expert")


class Step(NamedTuple):
    rule: str
    text: str  # a table takes further lines
    uses: tuple[int, ...]  # the positions of earlier steps
    depth: int  # how many assumptions are open
    found: tuple[tuple[int, int], ...]  # unknowns that it settles, and their digits
    focus: tuple[int, ...]  # the unknowns of the column or row that it reads
    column: int | None  # that column's place from the units, if the puzzle is a single sum


class Explanation(NamedTuple):
    """If it is not `complete`, the steps are sound but stop short, and there is no grade."""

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
