"""The lines that `generate` prints."""

import random
from typing import NamedTuple

from ..api import solutions
from ..generate.chance import Maker
from ..generate.contest_tests import ContestMaker
from ..generate.selection import explained
from ..model.deadlines import Deadline
from ..model.puzzle import Puzzle
from ..model.rules import Rules
from ..reader.puzzles import read_puzzle
from ..render.records import Record, puzzle_record, solution_record, to_json


class PuzzleLines(NamedTuple):
    """Writes each puzzle where it is made, since grading costs more than making."""

    maker: Maker[Puzzle]
    detail: str  # text, or JSON with the answer, the grade too, or the proof too

    def attempt(self, rng: random.Random, deadline: Deadline) -> str | None:
        if (puzzle := self.maker.attempt(rng, deadline)) is None:
            return None
        return puzzle.reading + "\n" if self.detail == "text" else _json_line(puzzle, self.detail, deadline)


class ContestLines(NamedTuple):
    maker: ContestMaker

    def attempt(self, rng: random.Random, deadline: Deadline) -> str | None:
        test = self.maker.attempt(rng, deadline)
        return to_json(test._asdict()) if test else None


def answered_line(rules: Rules, deadline: Deadline, text: str) -> str:
    return _json_line(read_puzzle(text, rules), "answer", deadline)


def _json_line(puzzle: Puzzle, detail: str, deadline: Deadline) -> str:
    meta: Record = {"answer": solution_record(next(solutions(puzzle, timeout=deadline)))}
    if detail != "answer":
        from ..render.proofs import step_record

        explanation = explained(puzzle, deadline)
        meta |= {"grade": explanation.grade, "score": explanation.score}
        if detail == "proof":
            meta["proof"] = list(map(step_record, explanation.steps)) if explanation.complete else None
    return to_json(puzzle_record(puzzle) | {"meta": meta})
