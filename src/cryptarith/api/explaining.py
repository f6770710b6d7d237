"""Proofs, hints and grades."""

from typing import Annotated, Any

from ..deadlines import Deadline
from ..explainer.explanations import MOST_SOLUTIONS, explanation_of
from ..model import proofs
from ..model.puzzle import Puzzle
from ..model.results import Record
from ..options.declaring import Option
from ..options.kinds import Flag
from ..options.requests import TimeLimit
from ..render.proofs import proof_markdown, proof_record, proof_text
from .solving import parse, solve


class Explanation(proofs.Explanation):
    """A proof or a hint, with the `result` of solving. It prints as the command shows it."""

    __slots__ = ()

    def to_dict(self) -> Record:
        """Returns the JSON result of `explain`."""
        return proof_record(self)

    def to_markdown(self) -> str:
        return proof_markdown(self)

    def __str__(self) -> str:
        return proof_text(self)

    def __repr__(self) -> str:
        return f"<Explanation of {self.puzzle.reading!r}: {len(self.steps)} steps, grade {self.grade}>"

    def _repr_html_(self) -> str:
        from ..render.html import notebook_proof  # slow to import

        return notebook_proof(self)


def explain(
    puzzle: str | Puzzle,
    *,
    hint: Annotated[bool, Option(Flag(), "only the next digit, from those in --given")] = False,
    timeout: TimeLimit = None,
    **rules: Any,
) -> Explanation:
    """Returns a proof of the solutions, or that there is none. With `hint`, it leads to just one more digit."""
    deadline = Deadline.of(timeout)
    result = solve(parse(puzzle, **rules), limit=MOST_SOLUTIONS, timeout=deadline)
    return Explanation._make(explanation_of(result, hint, deadline))
