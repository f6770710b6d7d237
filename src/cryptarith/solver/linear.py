"""Linear arithmetic: an expression as multiples of words, and those as weights or as columns."""

from __future__ import annotations

from math import lcm
from typing import TYPE_CHECKING

from ..model.arithmetic import NoValue, quotient
from ..model.evaluation import Evaluation
from ..model.expressions import Call, Chain, Expression, Word, is_constant
from ..model.numerals import digits_of

if TYPE_CHECKING:
    from fractions import Fraction

    from ..kernels.carries import Carries, Equation

    Multiples = list[tuple[int | Fraction, tuple[int, ...]]]

Terms = list[tuple[int, tuple[int, ...]]]  # whole multiples of words, each given by its cells

ONE = (~1,)
LARGEST_FACTOR_BITS = 4096


def linear_terms(signed: list[tuple[int, Expression]], constants: Evaluation) -> tuple[Terms, int] | None:
    """A signed sum of expressions as terms over a denominator, or None if it is not linear."""
    multiples: Multiples = []
    for sign, expression in signed:
        if not _collect(expression, sign, multiples, constants):
            return None
    denominator = lcm(*[factor.denominator for factor, _ in multiples])
    if denominator == 1:
        return [(factor.numerator, cells) for factor, cells in multiples], 1
    if denominator.bit_length() > LARGEST_FACTOR_BITS:
        return None
    return [((factor * denominator).numerator, cells) for factor, cells in multiples], denominator


def _collect(expression: Expression, factor: int | Fraction, multiples: Multiples, constants: Evaluation) -> bool:
    if isinstance(expression, Word):
        multiples.append((factor, expression.cells))
        return True
    if isinstance(expression, Call) and expression.name == "negate":
        return _collect(expression.operands[0], -factor, multiples, constants)
    if isinstance(expression, Chain) and expression.operators[0] in "+-":
        for sign, operand in zip(("+", *expression.operators), expression.operands):
            if not _collect(operand, factor if sign == "+" else -factor, multiples, constants):
                return False
        return True
    unknown: Expression | None = None
    if isinstance(expression, Chain) and "//" not in expression.operators and "%" not in expression.operators:
        steps = list(zip(("*", *expression.operators), expression.operands))
    else:
        steps = [("*", expression)]
    for sign, operand in steps:
        if not is_constant(operand):
            if unknown is not None or sign == "/" or operand is expression:
                return False
            unknown = operand
            continue
        value = constants.value(operand)
        if sign == "/" and not value:
            raise NoValue("it divides by zero")
        factor = factor * value if sign == "*" else quotient(factor, value)
        if (factor.numerator * factor.denominator).bit_length() > LARGEST_FACTOR_BITS:
            return False
    return _collect(Word("1", ONE) if unknown is None else unknown, factor, multiples, constants)


def weights_of(terms: Terms, base: int) -> tuple[dict[int, int], int]:
    """The terms as a weight for each unknown, and a constant."""
    weights: dict[int, int] = {}
    constant = 0
    for weight, cells in terms:
        for cell in reversed(cells):
            if cell < 0:
                constant += weight * ~cell
            elif cell in weights:
                weights[cell] += weight
            else:
                weights[cell] = weight
            weight *= base
    return weights, constant


def columns_of(terms: Terms, carries: Carries, most_columns: int = 0) -> list[Equation]:
    """A factor that is not below the base spreads over several columns."""
    base = carries.base
    for factor, cells in terms:
        if -base < factor < base:
            carries.add(factor, 0, cells)
        else:
            for shift, digit in enumerate(digits_of(abs(factor), base)):
                if digit:
                    carries.add(digit if factor > 0 else -digit, shift, cells)
    return carries.columns(most_columns)
