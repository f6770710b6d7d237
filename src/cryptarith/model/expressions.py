"""The arithmetic of a puzzle, as a tree."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from .numerals import digits_of, numeral

if TYPE_CHECKING:
    from fractions import Fraction


class Word(NamedTuple):
    """`cells` run from the highest place down. Each is the number of an unknown, or ~d for a printed digit d."""

    text: str
    cells: tuple[int, ...]


class Chain(NamedTuple):
    """Operands joined left to right by operators of one rank: + and -, or * / // and %."""

    operands: tuple[Expression, ...]
    operators: tuple[str, ...]


class Power(NamedTuple):
    base: Expression
    exponent: Expression


class Unary(NamedTuple):
    operator: str  # - or √
    operand: Expression


Expression = Word | Chain | Power | Unary


class Condition(NamedTuple):
    """A chain of comparisons: = != < <= > >=."""

    sides: tuple[Expression, ...]
    comparisons: tuple[str, ...]


def compare(left: Expression, comparison: str, right: Expression) -> Condition:
    return Condition((left, right), (comparison,))


def constant(value: int | Fraction, base: int) -> Expression:
    if value < 0:
        return Unary("-", constant(-value, base))
    if value.denominator != 1:
        return Chain((constant(value.numerator, base), constant(value.denominator, base)), ("/",))
    return constant_word(value.numerator, base)


def constant_word(number: int, base: int) -> Word:
    return Word(numeral(number, base), tuple([~digit for digit in reversed(digits_of(number, base))]))


def is_whole(expression: Expression) -> bool:
    """Whether it plainly cannot be a fraction."""
    if isinstance(expression, Chain):
        return "/" not in expression.operators and all(map(is_whole, expression.operands))
    if isinstance(expression, Power):
        return is_whole(expression.base) and isinstance(expression.exponent, Word)
    return isinstance(expression, Word) or is_whole(expression.operand)


def words_in(expression: Expression) -> Iterator[Word]:
    if isinstance(expression, Word):
        yield expression
    elif isinstance(expression, Unary):
        yield from words_in(expression.operand)
    else:
        for operand in expression.operands if isinstance(expression, Chain) else expression:
            yield from words_in(operand)


def write_condition(condition: Condition, spell: Callable[[Word], str]) -> str:
    return _join(condition.sides, condition.comparisons, spell, 0)


def write(expression: Expression, spell: Callable[[Word], str], rank: int = 0) -> str:
    """The one-line notation, in brackets if it binds less tightly than `rank`."""
    if isinstance(expression, Word):
        return spell(expression)
    if isinstance(expression, Chain):
        own = 1 if expression.operators[0] in "+-" else 2
        text = _join(expression.operands, expression.operators, spell, own + 1)
    elif isinstance(expression, Power):
        own, text = 4, f"{write(expression.base, spell, 6)}^{write(expression.exponent, spell, 5)}"
    elif expression.operator == "-":
        own, text = 3, "-" + write(expression.operand, spell, 4)
    else:
        own, text = 5, "√" + write(expression.operand, spell, 6)
    return f"({text})" if own < rank else text


def as_typed(word: Word) -> str:
    return word.text


def _join(operands: tuple[Expression, ...], signs: tuple[str, ...], spell: Callable[[Word], str], rank: int) -> str:
    pieces = [write(operands[0], spell, rank)]
    for sign, operand in zip(signs, operands[1:]):
        pieces += (sign, write(operand, spell, rank))
    return " ".join(pieces)
