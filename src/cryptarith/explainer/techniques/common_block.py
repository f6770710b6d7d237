"""A run of letters that stands in several words is taken as one number, as ABCDE is in 1ABCDE × 3 = ABCDE1."""

from collections.abc import Iterator
from math import gcd

from ...algebra.expansion import Monomial, scaled
from ...algebra.weights import Weights
from ...kernels.proving.clue import Clue
from ...kernels.proving.codes import ALGEBRA
from ...model.cells import Cells
from ...model.expressions import constant_word
from ...proofs.reasons import Equation, Label
from ..board import Board
from . import calculation

MOST_BLOCKS = 2
SHORTEST = 3  # places; columns do as well with fewer


def clues(board: Board) -> Iterator[Clue]:
    for equation in board.columns:
        weights = board.weights[equation]
        blocks = _blocks(equation, weights, board.base) if weights else []
        if weights and 0 < len(blocks) <= MOST_BLOCKS and any(_is_common(block, equation) for block in blocks):
            yield from calculation.clues_of(board, [_in_blocks(blocks, weights, board.base)], ALGEBRA)


def _blocks(equation: Equation, weights: Weights, base: int) -> list[Cells]:
    """Returns the unknowns that do not cancel, in runs that have the weights of the places of one number."""
    unplaced = {unknown: weight for unknown, weight in weights.by_unknown.items() if weight}
    blocks: list[Cells] = []
    for _, words in equation.difference:
        for word in words:
            next_weight = None  # of a cell that would go on with the last block
            for cell in reversed(word):
                weight = unplaced.pop(cell, None)
                if weight is not None:
                    blocks.append((cell, *blocks.pop()) if weight == next_weight else (cell,))
                next_weight = None if weight is None else weight * base
    return blocks


def _is_common(block: Cells, equation: Equation) -> bool:
    words = [word for _, words in equation.difference for word in words]
    having = [word for word in words if any(word[start : start + len(block)] == block for start in range(len(word)))]
    return len(block) >= SHORTEST and len(having) > 1


def _in_blocks(blocks: list[Cells], weights: Weights, base: int) -> Equation:
    multiples = [weights.by_unknown[block[-1]] for block in blocks]
    common = gcd(weights.constant, *multiples) * (1 if multiples[0] > 0 else -1)
    monomials = [Monomial(multiple // common, (block,)) for multiple, block in zip(multiples, blocks)]
    if constant := weights.constant // common:
        monomials.append(Monomial(1 if constant > 0 else -1, (constant_word(abs(constant), base).cells,)))
    left = [each for each in monomials if each.factor > 0]
    right = scaled([each for each in monomials if each.factor < 0], -1)
    return Equation(Label("block"), tuple(left), "=", tuple(right))
