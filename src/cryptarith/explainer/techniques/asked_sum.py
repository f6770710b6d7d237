"""A question that asks for a sum of digits, which a column may give though the digits themselves stay open."""

from collections.abc import Iterator

from ...algebra.weights import Span, span_of, terms_of_sum, weights_of
from ...kernels.proving.clue import Clue
from ...kernels.proving.codes import NARROWING
from ...proofs.reasons import AskedSum
from ..board import MOST_VALUES, Board
from ..relations import Form, clue_of, combined, form_of_column, relation_of

COST = 12


def clues(board: Board) -> Iterator[Clue]:
    """Also gives the board a variable for the answer, if the question is such a sum."""
    terms = None if board.puzzle.question is None else terms_of_sum(board.puzzle.question, 1)
    if terms is None or not all(board.start):
        return
    weights, constant = weights_of(terms, board.base)
    least, most = span_of(weights, board.start)
    if len(weights) < 2 or most - least >= MOST_VALUES:
        return
    board.answer = board.add_variable(Span(least + constant, most + constant))
    digits: Form = {(unknown,): weight for unknown, weight in weights.items() if weight}
    asked = digits | {(): constant, (board.answer,): -1}
    yield clue_of(board, AskedSum(None, relation_of(asked)), asked, COST, NARROWING)
    for columns in board.columns.values():
        for column in columns:
            form = form_of_column(column, board.base)
            multiples = {form.get(term, 0) / weight for term, weight in digits.items()}
            if len(multiples) == 1 and (multiple := multiples.pop()) and multiple.is_integer():
                form = combined(form, asked, -int(multiple))
                yield clue_of(board, AskedSum(column, relation_of(form)), form, COST, NARROWING)
