"""Plain multiplication, division, addition and subtraction of numbers that are known."""

from collections.abc import Iterator, Mapping, Sequence
from math import prod

from ...kernels.proving.clue import Clue
from ...kernels.proving.codes import CALCULATION
from ...kernels.proving.number_clues import CalculationClue
from ...model.cells import unknowns_in, value_of
from ...proofs.reasons import Calculation, Equation
from ..board import Board
from ..polynomials import solved_for_each, whole_number_equations

COST = 10


def clues(board: Board) -> Iterator[Clue]:
    return clues_of(board, whole_number_equations(board), CALCULATION)


def clues_of(board: Board, equations: list[Equation], level: int) -> Iterator[Clue]:
    for equation in equations:
        if equation.comparison == "=":
            for target, variables, numbers, terms, _ in solved_for_each(board, equation):
                yield CalculationClue(Calculation(equation, target), variables, numbers, terms, 0, COST, level)


def tried_digit(reason: Calculation, before: Mapping[int, Sequence[int]]) -> int | None:
    """Returns the digit whose values are tried, or None if all numbers but the target are known."""
    words = [word for _, words in reason.equation.difference for word in words]
    words.remove(reason.target)
    return next((unknown for word in words for unknown in unknowns_in(word) if len(before[unknown]) > 1), None)


def value_of_target(reason: Calculation, before: Mapping[int, Sequence[int]], base: int) -> int | None:
    """Returns what the target works out to, or None if that is no whole number from 0 up."""
    digits = [0] * (max(before, default=0) + 1)
    for unknown, values in before.items():
        digits[unknown] = values[0]
    rest = multiple = 0
    for factor, words in reason.equation.difference:
        others = list(words)
        if reason.target in others:
            others.remove(reason.target)
        value = factor * prod(value_of(word, digits, base) for word in others)
        if reason.target in words:
            multiple = value
        else:
            rest -= value
    return rest // multiple if multiple and rest % multiple == 0 and rest * multiple >= 0 else None
