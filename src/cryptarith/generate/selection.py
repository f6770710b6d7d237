"""What generators ask of a puzzle, and the options with which they ask it."""

from typing import Annotated

from ..deadlines import Deadline
from ..model.proofs import GRADES, Explanation
from ..model.puzzle import Puzzle
from ..options.declaring import Option
from ..options.kinds import Choice, Span, Whole

MOST_ADDENDS = 60

Addends = Annotated[range, Option(Span(2, MOST_ADDENDS), "how many")]
WantedGrade = Annotated[str | None, Option(Choice(*GRADES), "only puzzles to which `explain` gives this grade")]
Seed = Annotated[int, Option(Whole(metavar="S"), "the same seed gives the same puzzles")]


def has_grade(puzzle: Puzzle, grade: str | None, deadline: Deadline) -> bool:
    """Tells whether the puzzle has the grade, if one is wanted. One that is too hard to explain has none."""
    return grade is None or explained(puzzle, deadline).grade == grade


def explained(puzzle: Puzzle, deadline: Deadline) -> Explanation:
    """Returns what `explain` gives, but raises TimeoutError if that was cut short."""
    from ..api.explaining import explain  # slow to import

    explanation = explain(puzzle, timeout=deadline)
    if explanation.result.status == "timeout":
        raise TimeoutError("the time ran out")
    return explanation
