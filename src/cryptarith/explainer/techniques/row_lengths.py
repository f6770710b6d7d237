"""The rows of a multiplication or division are multiples of one number, so a longer row has a larger digit."""

from collections.abc import Iterator
from itertools import permutations

from ...kernels.proving.clue import Clue
from ...kernels.proving.codes import NARROWING, NONE
from ...kernels.proving.number_clues import SizeClue
from ...model.cells import is_unknown, printed_digit
from ...model.domains import ONLY_ZERO
from ...proofs.reasons import Equation, RowLengths
from ..board import Board

COST = 16
GAP = 1  # by which the smaller digit is below the larger


def clues(board: Board) -> Iterator[Clue]:
    rows = [equation for equation in board.equations if _is_row(equation)]
    for shorter, longer in permutations(rows, 2):
        (number, smaller), (same_number, larger) = shorter.left[0].words, longer.left[0].words
        (short,), (long,) = shorter.right[0].words, longer.right[0].words
        if number != same_number or len(short) >= len(long) or smaller == larger or _may_be_zero(board, long[0]):
            continue
        reason = RowLengths(shorter, longer, smaller[0], larger[0])
        variables, numbers = board.unknowns_of([smaller, larger]), [board.number(smaller), board.number(larger)]
        if is_unknown(smaller[0]):
            clue = SizeClue(reason, variables, numbers, [(-1, 1, NONE), (1, 0, NONE)], GAP, COST, NARROWING)
            clue.set_comparison(True, False, True)
            yield clue
        if is_unknown(larger[0]):
            clue = SizeClue(reason, variables, numbers, [(-1, 0, NONE), (1, 1, NONE)], -GAP, COST, NARROWING)
            clue.set_comparison(False, True, True)
            yield clue


def _is_row(equation: Equation) -> bool:
    match equation:
        case Equation(label, ((1, (_, (_,))),), "=", ((1, (_,)),)):
            return label is not None and label.kind == "row"
    return False


def _may_be_zero(board: Board, cell: int) -> bool:
    return bool(board.start[cell] & ONLY_ZERO) if is_unknown(cell) else printed_digit(cell) == 0
