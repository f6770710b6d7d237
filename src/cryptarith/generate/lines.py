"""A puzzle as a line of JSON that `batch` reads, with its answer under `meta`."""

from ..api.solving import parse, solutions
from ..deadlines import Deadline
from ..model.puzzle import Puzzle
from ..model.results import Record
from .selection import explained


def json_line(puzzle: Puzzle, deadline: Deadline, with_grade: bool = False, with_proof: bool = False) -> str:
    from ..render.json_lines import to_json  # plain lines start faster without it

    meta: Record = {"answer": next(solutions(puzzle, timeout=deadline)).to_dict()}
    if with_grade:
        explanation = explained(puzzle, deadline)
        meta |= {"grade": explanation.grade, "score": explanation.score}
        if with_proof:
            meta["proof"] = [step.to_dict() for step in explanation.steps] if explanation.complete else None
    return to_json(parse(puzzle).to_dict() | {"meta": meta})
