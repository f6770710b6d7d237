"""A sum with few letters is written out by place value: AB + BA is 11 A + 11 B."""

from collections.abc import Iterator

from ...algebra.weights import Term, Weights, weights_of
from ...kernels.proving.clue import Clue
from ...kernels.proving.codes import ALGEBRA
from ...model.cells import PRINTED_ONE, all_printed, value_of
from ...proofs.reasons import Equation, PlaceValues
from ..board import Board
from ..relations import clue_of, form_of_weights, relation_of

COST = 14
MOST_DIGITS = 3
LARGEST_WEIGHT = 1000  # that a reader can multiply by in their head


def clues(board: Board) -> Iterator[Clue]:
    for equation, columns in board.columns.items():
        weights = weights_in(equation, board.base) if len(columns) > 1 else None
        if weights and 0 < sum(map(bool, weights.by_unknown.values())) <= MOST_DIGITS:
            form = form_of_weights(*weights)
            if max(map(abs, form.values())) <= LARGEST_WEIGHT:
                yield clue_of(board, PlaceValues(equation, relation_of(form)), form, COST, ALGEBRA)


def weights_in(equation: Equation, base: int) -> Weights | None:
    """Returns the weights of the left side less the right, or None if two words with unknowns are multiplied."""
    terms = []
    for factor, words in equation.difference:
        open_words = []
        for word in words:
            if all_printed(word):
                factor *= value_of(word, (), base)
            else:
                open_words.append(word)
        if len(open_words) > 1:
            return None
        terms.append(Term(factor, open_words[0] if open_words else (PRINTED_ONE,)))
    return weights_of(terms, base)
