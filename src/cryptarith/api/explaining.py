"""Proofs, hints and grades."""

from typing import Annotated, Any

from ..deadlines import Deadline
from ..explainer.explaining import proof_or_hint
from ..explainer.proving import MOST_SOLUTIONS
from ..model.domains import with_stated_as_given
from ..model.puzzle import Puzzle
from ..model.results import Record
from ..options.declaring import Option, options_of
from ..options.kinds import Flag
from ..options.requests import Lang, TimeLimit
from ..proofs import steps
from ..render.proofs import proof_markdown, proof_record, proof_text
from ..render.wording.steps import explanation_of
from .solving import parse, solve


class Explanation(steps.Explanation):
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
    hint: Annotated[bool, Option(Flag(), "only the way to one more digit, from those in --given")] = False,
    nudge: Annotated[bool, Option(Flag(), "only where to look, with no digit")] = False,
    lang: Lang = "en",
    timeout: TimeLimit = None,
    **rules: Any,
) -> Explanation:
    """Returns a proof of the solutions, or that there is none. With `hint`, it leads to just one more digit.

    A `nudge` is a smaller hint, which has only a conclusion.
    """
    options_of(explain)["lang"].check(lang)
    deadline = Deadline.of(timeout)
    parsed = with_stated_as_given(parse(puzzle, **rules))
    parsed.require_one_base("a proof")
    if parsed.goal:
        note = f"the proof finds all solutions; compare {parsed.goal.text} in them"
        parsed = parsed._replace(notes=(*parsed.notes, note))
    result = solve(parsed._replace(goal=None, asks_count=False, to_decode=None), limit=MOST_SOLUTIONS, timeout=deadline)
    is_hint = bool(hint or nudge)
    return Explanation._make(explanation_of(result, proof_or_hint(result, is_hint, deadline), lang, is_hint, nudge))
