"""The pass for comparisons of powers that are too large for machine words, such as `ABC^DEF = GH^IJA`."""

from collections.abc import Iterator
from itertools import product

from ...model.cells import is_unknown
from ...model.expressions import Call, Chain, Expression, Word
from ..problem import SMALL_TABLE, Problem
from .formulas import Factor, FormulaBuilder
from .properties import LONGEST_TABLED_WORD, table_of

FEW_BITS = 250  # by a generous estimate of a power; then most of its values fit a machine word


def to_logarithms(problem: Problem, left: Expression, sign: str, right: Expression) -> bool:
    """Takes a comparison of two products of positive words and their powers, if a power may be large."""
    if not (_has_power(left) or _has_power(right)):
        return False
    sides = [_factors(side, problem) for side in (left, right)]
    factors = [factor for side in sides for factor in side]
    if not all(sides) or not any(_may_be_large(word, exponent, problem.base) for word, exponent in factors):
        return False
    builder = FormulaBuilder(problem.constants)
    builder.subtract(*map(builder.logarithm, sides))
    problem.formulas.append(builder.formula(sign))
    if sign == "=" and len(factors) == 2:
        _add_common_roots(problem, factors)
    return True


def _has_power(side: Expression) -> bool:
    """Tells quickly whether a side may have one, so that a plain product pays next to nothing for this pass."""
    return isinstance(side, Call) or (isinstance(side, Chain) and Call in map(type, side.operands))


def _factors(side: Expression, problem: Problem) -> list[Factor]:
    """Returns the factors of a product, or none if it is anything else or could be 0."""
    match side:
        case Word() if _is_positive(side, problem):
            return [Factor(side)]
        case Call("^", (Word() as word, Word() as exponent)) if _is_positive(word, problem):
            return [Factor(word, exponent)]
        case Chain(operands, operators) if set(operators) == {"*"}:
            parts = [_factors(operand, problem) for operand in operands]
            return [factor for part in parts for factor in part] if all(parts) else []
    return []


def _is_positive(word: Word, problem: Problem) -> bool:
    return not all(map(problem.may_be_zero, word.cells))


def _may_be_large(word: Word, exponent: Word | None, base: int) -> bool:
    """A printed exponent is better unrolled into products, which have residues."""
    if exponent is None or not any(map(is_unknown, exponent.cells)):
        return False
    return bool(len(word.cells) * base.bit_length() * base ** len(exponent.cells) > FEW_BITS)


def _add_common_roots(problem: Problem, factors: list[Factor]) -> None:
    """Two powers with positive exponents are equal only if their words are powers of one number. Lists those pairs."""
    one, other = (factor.word for factor in factors)
    limits = [problem.base ** len(word.cells) for word in (one, other)]
    is_small = min(limits) <= SMALL_TABLE and (limits[0] * limits[1]).bit_length() <= LONGEST_TABLED_WORD
    both = Word(one.text + other.text, one.cells + other.cells)
    has_positive_exponents = all(_is_positive(factor.exponent, problem) for factor in factors if factor.exponent)
    if is_small and has_positive_exponents and any(map(is_unknown, both.cells)):
        pairs = {pair for root in range(2, min(limits)) for pair in product(*[_powers(root, each) for each in limits])}
        problem.tables.append(table_of(problem, both, sorted(x * limits[1] + z for x, z in pairs | {(1, 1)})))


def _powers(root: int, limit: int) -> Iterator[int]:
    power = root
    while power < limit:
        yield power
        power *= root
