"""The arithmetic of a puzzle, as a tree. `operations` says what each operator and function in it means."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, assert_never

from .arithmetic import Number
from .cells import Cells, all_printed, printed
from .numerals import digits_of, numeral
from .symbols import graphemes


class Word(NamedTuple):
    """A run of letters, blanks and printed digits that stands for one number."""

    text: str
    cells: Cells

    @property
    def symbols(self) -> Sequence[str]:
        """The text of each cell."""
        return self.text if len(self.text) == len(self.cells) else graphemes(self.text)


class Chain(NamedTuple):
    """Operands that are joined left to right by operators of one rank. A long sum is one node, and not a deep tree."""

    operands: tuple["Expression", ...]
    operators: tuple[str, ...]


class Call(NamedTuple):
    """Any other operation on its operands: a power, a negation or a function."""

    name: str
    operands: tuple["Expression", ...]


Expression = Word | Chain | Call


class Condition(NamedTuple):
    """Sides that are joined by comparisons, as in `A < B = C`."""

    sides: tuple[Expression, ...]
    comparisons: tuple[str, ...]


def compare(left: Expression, comparison: str, right: Expression) -> Condition:
    return Condition((left, right), (comparison,))


def join(operands: Sequence[Expression], operator: str) -> Expression:
    """Returns the operands with the same operator between each two."""
    return Chain(tuple(operands), (operator,) * (len(operands) - 1)) if len(operands) > 1 else operands[0]


def negation(operand: Expression) -> Call:
    return Call("negate", (operand,))


def power(base: Expression, exponent: Expression) -> Call:
    return Call("^", (base, exponent))


def constant(value: Number, base: int) -> Expression:
    """Returns an expression in printed digits that has the value."""
    if value < 0:
        return negation(constant(-value, base))
    if value.denominator != 1:
        return join([constant_word(value.numerator, base), constant_word(value.denominator, base)], "/")
    return constant_word(value.numerator, base)


def constant_word(number: int, base: int) -> Word:
    return Word(numeral(number, base), tuple([printed(digit) for digit in reversed(digits_of(number, base))]))


def words_in(expression: Expression) -> Iterator[Word]:
    """Yields the words in reading order."""
    if isinstance(expression, Word):
        yield expression
    else:
        for operand in expression.operands:
            yield from words_in(operand)


def is_constant(expression: Expression) -> bool:
    """Tells whether the expression has no letter and no blank."""
    if isinstance(expression, Word):
        return all_printed(expression.cells)
    return all(map(is_constant, expression.operands))


def with_words(expression: Expression, replace: Callable[[Word], Word]) -> Expression:
    """Returns the expression with each word replaced, in reading order."""
    match expression:
        case Word():
            return replace(expression)
        case Chain() | Call():
            return expression._replace(operands=tuple([with_words(each, replace) for each in expression.operands]))
        case _:
            assert_never(expression)
