"""Sets up the kernel's search for a short proof, and says how hard it tries."""

from typing import NamedTuple

from ..kernels.proving.planning import Case, Planner
from ..model.puzzle import Puzzle
from ..proofs.reasons import Column
from ..solver.watch import Watch
from .board import Board
from .goals import Goal, deciding_unknowns
from .techniques import TECHNIQUES, column_pairs

MOST_UNKNOWNS = 400
MOST_PLACES = 3000  # in all the words
MOST_WORDS = 6000  # of a proof that anyone would read

# Each open variable multiplies the cases that are left by its number of values to this power.
WEIGHT_IN_SUM = 0.3
WEIGHT_IN_PRODUCT = 0.6


class Effort(NamedTuple):
    """As `Planner.plan` takes them. A unit of work is about a tenth of a microsecond."""

    width: int
    most_probed: int
    widening: int
    most_work: int


FIRST_TRY = Effort(width=1, most_probed=10, widening=0, most_work=200_000)
SECOND_TRY = Effort(width=1, most_probed=16, widening=0, most_work=3_000_000)
MOST_POLISH = 40_000
POLISH_A_WORD = 80  # work that shortening a proof is worth, for each of its words


def is_too_large(puzzle: Puzzle) -> bool:
    return len(puzzle.symbols) > MOST_UNKNOWNS or sum(len(word.cells) for word in puzzle.words) > MOST_PLACES


class Workshop:
    """A puzzle's board with the clues of all techniques, on which proofs of any goal can be planned."""

    def __init__(self, puzzle: Puzzle, watch: Watch) -> None:
        self.board = Board(puzzle)
        self.watch = watch
        self.clues = [clue for clues_of in TECHNIQUES for clue in clues_of(self.board)]
        self.variables = self.board.variables()

    def add_column_pairs(self) -> None:
        self.clues = [*self.clues, *column_pairs.clues(self.board)]

    def put_insight_first(self, by_whole_numbers: bool) -> None:
        """Lets later planners use algebra as soon as it helps. `by_whole_numbers`, columns become the last resort."""
        for clue in self.clues:
            is_column = isinstance(clue.source, Column) and len(self.board.columns[clue.source.equation]) > 1
            clue.is_last_resort = by_whole_numbers and is_column

    def planner(self, goal: Goal) -> Planner:
        board = self.board
        others = range(board.unknown_count, len(board.start))
        known = [*board.given, *[variable for variable in others if board.start[variable] == 1]]
        is_sum = all(equation.is_linear for equation in board.equations) and not board.restated.untamed
        deciding = deciding_unknowns(board)
        splits = list(dict.fromkeys([*goal.variables, *deciding, *board.puzzle.letters, *(others if is_sum else ())]))
        weights = [WEIGHT_IN_SUM if is_sum else WEIGHT_IN_PRODUCT] * len(splits)

        def accepts(masks: list[int]) -> bool:
            return goal.solution_with(masks) is not None

        return Planner(
            self.variables,
            self.clues,
            board.unknowns,
            known,
            goal.variables,
            splits,
            weights,
            accepts,
            self.watch.check,
        )


def first_plan(planner: Planner, most_words: int = MOST_WORDS) -> Case | None:
    """Returns the proof that comes of taking each split that looks best, or None if that is not short."""
    return planner.plan(*FIRST_TRY, most_words)


def best_plan(planner: Planner, first: Case | None) -> Case | None:
    """Returns a shorter proof than the first, if one is found in a time that its length is worth."""
    if first and not first.branches:
        return first
    best = first or planner.plan(*SECOND_TRY, MOST_WORDS)
    if best is None:
        return None
    widening = min(POLISH_A_WORD * best.cost, MOST_POLISH)
    for width in (2, 4):
        best = planner.plan(width, SECOND_TRY.most_probed, widening, 2 * widening, best.cost) or best
    return best
