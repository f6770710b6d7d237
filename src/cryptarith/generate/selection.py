"""What generators ask of a puzzle, and the options with which they ask it."""

from typing import Annotated

from ..deadlines import Deadline
from ..model.puzzle import Puzzle
from ..options.declaring import Option
from ..options.kinds import Choice, Span, Whole
from ..proofs.moves import GRADES

MOST_ADDENDS = 60

Addends = Annotated[range, Option(Span(2, MOST_ADDENDS), "how many")]
WantedGrade = Annotated[str | None, Option(Choice(*GRADES), "only puzzles to which `explain` gives this grade")]
Seed = Annotated[int, Option(Whole(metavar="S"), "the same seed gives the same puzzles")]


def has_grade(puzzle: Puzzle, grade: str | None, deadline: Deadline) -> bool:
    """Tells whether a puzzle with one solution has the grade, if one is wanted."""
    if grade is None:
        return True
    from ..explainer.grading import rating_of  # slow to import

    return rating_of(puzzle, deadline).grade == grade
