"""Two columns of a sum are added or subtracted, so that the letters which they share cancel."""

from collections.abc import Iterator
from itertools import combinations

from ...kernels.proving.clue import Clue
from ...kernels.proving.codes import ALGEBRA
from ...proofs.reasons import ColumnPair
from ..board import Board
from ..relations import clue_of, combined, form_of, form_of_column, relation_of

COST = 20
MOST_COLUMNS = 16  # of a sum whose pairs a person would look through
MOST_DIGITS = 2  # that remain, and one more for each that cancels


def clues(board: Board) -> Iterator[Clue]:
    return (clue_of(board, pair, form_of(pair.relation), COST, ALGEBRA) for pair in pairs_of(board))


def pairs_of(board: Board) -> Iterator[ColumnPair]:
    for equation, columns in board.columns.items():
        if not equation.is_linear or len(columns) > MOST_COLUMNS:
            continue
        digits = [{term: each for term, each in form_of(column.digits).items() if term and each} for column in columns]
        forms = [form_of_column(column, board.base) for column in columns]
        for lower, upper in combinations(range(len(columns)), 2):
            shared = digits[lower].keys() & digits[upper].keys()
            for sign in (1, -1) if shared else ():
                cancelled = sum(digits[lower][term] == -sign * digits[upper][term] for term in shared)
                remaining = len(digits[lower]) + len(digits[upper]) - len(shared) - cancelled
                # The pair must say something that neither column says alone.
                if cancelled and remaining <= MOST_DIGITS + cancelled:
                    relation = relation_of(combined(forms[lower], forms[upper], sign))
                    yield ColumnPair(columns[lower], columns[upper], sign, relation)
