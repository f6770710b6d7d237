"""The one table of operators and functions. The reader, the writer, the exact check and the solver all go by it."""

import operator
from collections.abc import Callable
from enum import IntEnum
from typing import Any, Literal, NamedTuple, assert_never

from .arithmetic import Arithmetic, Number
from .expressions import Call, Chain, Expression, Word, join


class Rank(IntEnum):
    """How tightly something binds, as in Python."""

    COMPARISON = 0
    SUM = 1
    PRODUCT = 2
    NEGATION = 3
    POWER = 4
    ROOT = 5
    ATOM = 6


class Operation(NamedTuple):
    """An operator or a function. A function needs only the first field, and the second if it has several operands."""

    evaluate: Callable[..., Number]  # takes an Arithmetic and the operands' values; it may raise NoValue
    arity: int = 1
    keeps_whole: bool = False  # whole operands give a whole value
    # The same value in other operations, by which the searches can prune. Without it, they check each candidate.
    rewrite: Callable[..., Expression] | None = None
    decreases_in_last: bool = False  # the value tends to fall as the last operand rises
    form: Literal["function", "prefix", "infix"] = "function"
    rank: Rank = Rank.ATOM
    sign: str = ""  # how it is written, if not by its name


def _infix(evaluate: Callable[..., Number], rank: Rank, **details: Any) -> Operation:
    return Operation(evaluate, arity=2, form="infix", rank=rank, **details)


OPERATIONS = {
    "+": _infix(Arithmetic.add, Rank.SUM, keeps_whole=True),
    "-": _infix(Arithmetic.subtract, Rank.SUM, keeps_whole=True, decreases_in_last=True),
    "*": _infix(Arithmetic.multiply, Rank.PRODUCT, keeps_whole=True),
    "/": _infix(Arithmetic.divide, Rank.PRODUCT, decreases_in_last=True),
    "//": _infix(Arithmetic.floor_divide, Rank.PRODUCT, keeps_whole=True, decreases_in_last=True),
    "%": _infix(Arithmetic.remainder, Rank.PRODUCT, keeps_whole=True),
    "^": _infix(Arithmetic.power, Rank.POWER),
    "negate": Operation(
        lambda _, value: -value, keeps_whole=True, decreases_in_last=True, form="prefix", rank=Rank.NEGATION, sign="-"
    ),
    # An irrational root has no value, so any root of a whole number is whole.
    "sqrt": Operation(Arithmetic.square_root, keeps_whole=True, form="prefix", rank=Rank.ROOT, sign="√"),
    "abs": Operation(lambda _, x: abs(x), keeps_whole=True, rewrite=lambda x: Call("sqrt", (join([x, x], "*"),))),
}

COMPARISONS = {
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


def operators_of(rank: Rank) -> frozenset[str]:
    return frozenset(name for name, operation in OPERATIONS.items() if operation.rank == rank)


def is_whole(expression: Expression) -> bool:
    """Tells whether the expression plainly cannot be a fraction."""
    match expression:
        case Word():
            return True
        case Call("^", (base, Word())):  # such an exponent is whole and not negative
            return is_whole(base)
        case Call(name, operands):
            return OPERATIONS[name].keeps_whole and all(map(is_whole, operands))
        case Chain(operands, operators):
            return all(OPERATIONS[name].keeps_whole for name in operators) and all(map(is_whole, operands))
        case _:
            assert_never(expression)
