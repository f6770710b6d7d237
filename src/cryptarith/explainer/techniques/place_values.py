"""A sum with few letters is written out by place value: AB + BA is 11 A + 11 B."""

from collections.abc import Iterator

from ...kernels.proving.clue import Clue
from ...kernels.proving.codes import ALGEBRA
from ...proofs.reasons import PlaceValues
from ..board import Board
from ..relations import clue_of, form_of_weights, relation_of

COST = 14
MOST_DIGITS = 3
LARGEST_WEIGHT = 1000  # that a reader can multiply by in their head


def clues(board: Board) -> Iterator[Clue]:
    for equation, columns in board.columns.items():
        weights = board.weights[equation] if len(columns) > 1 else None
        if weights and 0 < sum(map(bool, weights.by_unknown.values())) <= MOST_DIGITS:
            form = form_of_weights(*weights)
            if max(map(abs, form.values())) <= LARGEST_WEIGHT:
                yield clue_of(board, PlaceValues(equation, relation_of(form)), form, COST, ALGEBRA)
