"""The ladder: the easiest deduction that the knowledge allows."""

from ..solver.watch import Watch
from .board import Board, Clue, Column
from .calculation import solution, worked_out
from .columns import by_column
from .digits import by_digits, stated
from .facts import Deduction, Knowledge, Within
from .sizes import by_size

# How hard each rule is, for the order of the ladder and for the grade.
LEVELS = {
    "solution": 0, "given": 0, "work out": 0,
    "digits left over": 1, "known relation": 1, "leading carry": 1, "column sum": 1,
    "zero or nine": 2, "last digit": 2,
    "relation": 3, "parity": 3, "bounds": 3, "only place": 3,
    "size": 4, "table": 4, "trial": 4,
    "suppose": 5, "cases": 5,
}  # fmt: skip


class Ladder:
    def __init__(self, board: Board, watch: Watch) -> None:
        self.board, self.watch = board, watch
        self.seen: dict[tuple[object, ...], Deduction | None] = {}  # most clues are unchanged from step to step
        self.effort = 0

    def spend(self, effort: int) -> None:
        self.effort += effort
        self.watch.check()

    def climb(self, knowledge: Knowledge) -> list[Deduction]:
        """Step after step, as long as there is one."""
        steps: list[Deduction] = []
        while not (steps and steps[-1].ends) and (step := solution(knowledge) or self.next_step(knowledge)):
            self.spend(1 + len(self.board.clues) // 8)
            steps.append(step)
            knowledge = knowledge.after(step.facts)
        return steps

    def next_step(self, knowledge: Knowledge) -> Deduction | None:
        """One that needs no table. An ending comes before anything else."""
        simple = next(filter(None, by_digits(knowledge)), None)
        if simple and (simple.ends or any(not values for values in knowledge.allowed)):
            return simple
        found = [simple, *(self._read(number, clue, knowledge) for number, clue in enumerate(self.board.clues))]
        return min(
            filter(None, found), key=lambda step: (not step.ends, LEVELS[step.rule], not _settles(step)), default=None
        )

    def _read(self, number: int, clue: Clue, knowledge: Knowledge) -> Deduction | None:
        allowed, known = knowledge.allowed, knowledge.known
        key = (
            number,
            knowledge.relations if isinstance(clue, Column) else tuple(knowledge.ranges.items()),
            *[known[v] if v in known else allowed[v] for v in clue.variables],
        )
        if key not in self.seen:
            self.spend(2 if isinstance(clue, Column) else 4)
            if isinstance(clue, Column):
                self.seen[key] = by_column(clue, knowledge)
            else:
                self.seen[key] = stated(clue, knowledge) or worked_out(clue, knowledge) or by_size(clue, knowledge)
        return self.seen[key]


def _settles(step: Deduction) -> bool:
    return any(isinstance(fact, Within) and len(fact.values) == 1 for fact in step.facts)
