"""A number cannot be too large or too small for the others, and its bounds give its first digits."""

from collections.abc import Iterator

from ...kernels.proving.clue import Clue
from ...kernels.proving.codes import NARROWING
from ...kernels.proving.number_clues import RangeClue, SizeClue
from ...model.cells import Cells
from ...proofs.reasons import LeadingDigits, Sizes
from ..board import Board
from ..polynomials import solved_for_each, whole_number_equations

COST = 6
COST_OF_NUMBER = 4
COST_OF_LEADING_DIGITS = 8


def clues(board: Board) -> Iterator[Clue]:
    bounded: dict[Cells, None] = {}
    for equation in whole_number_equations(board):
        is_equality = equation.comparison == "="
        gap = 1 if equation.comparison == "<" else 0  # For whole numbers, a < b says that a + 1 <= b.
        for target, variables, numbers, terms, is_negated in solved_for_each(board, equation):
            cost = COST + COST_OF_NUMBER * len(numbers)
            constant = -gap if is_negated else gap
            clue = SizeClue(Sizes(equation, target), variables, numbers, terms, constant, cost, NARROWING)
            has_ceiling, has_floor = is_equality or not is_negated, is_equality or is_negated
            clue.set_comparison(has_ceiling, has_floor, is_digit=len(target) == 1)
            yield clue
            if len(target) > 1:
                bounded[target] = None
    for number in bounded:
        scope = board.unknowns_of([number])
        yield RangeClue(LeadingDigits(number), scope, board.number(number), COST_OF_LEADING_DIGITS)
