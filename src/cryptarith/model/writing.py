"""Expressions in one-line notation, with no more brackets than they need."""

from collections.abc import Callable, Iterable, Sequence
from typing import assert_never

from .expressions import Call, Chain, Condition, Expression, Word
from .operations import OPERATIONS, Rank

Piece = Word | str  # a string is one sign or name, with the spaces around it
Spell = Callable[[Word], str]


def as_typed(word: Word) -> str:
    return word.text


def write(written: Expression | Condition, spell: Spell = as_typed) -> str:
    """Returns the notation, with each word as `spell` gives it."""
    return "".join([piece if isinstance(piece, str) else spell(piece) for piece in pieces_of(written)])


def write_all(conditions: Iterable[Condition], spell: Spell = as_typed) -> str:
    return "; ".join([write(condition, spell) for condition in conditions])


def pieces_of(written: Expression | Condition) -> list[Piece]:
    """Returns the words and signs in reading order."""
    if isinstance(written, Condition):
        return _joined(written.sides, written.comparisons, Rank.COMPARISON)
    return _pieces(written, Rank.COMPARISON)


def _pieces(expression: Expression, around: int) -> list[Piece]:
    """Returns the pieces, in brackets unless the expression binds more tightly than the rank `around` it."""
    if isinstance(expression, Word):
        return [expression]
    if isinstance(expression, Chain):
        rank = OPERATIONS[expression.operators[0]].rank
        pieces = _joined(expression.operands, expression.operators, rank)
    elif isinstance(expression, Call):
        rank = OPERATIONS[expression.name].rank
        pieces = _call(expression)
    else:
        assert_never(expression)
    return pieces if rank > around else ["(", *pieces, ")"]


def _joined(operands: Sequence[Expression], signs: Sequence[str], rank: int) -> list[Piece]:
    pieces = _pieces(operands[0], rank)
    for sign, operand in zip(signs, operands[1:]):
        pieces.append(f" {sign} ")
        if isinstance(operand, Word):  # as most are, so a call is saved
            pieces.append(operand)
        else:
            pieces += _pieces(operand, rank)
    return pieces


def _call(call: Call) -> list[Piece]:
    operation = OPERATIONS[call.name]
    first, *others = call.operands
    match operation.form:
        case "prefix":
            return [operation.sign, *_pieces(first, operation.rank)]
        case "infix":  # a root before ^ gets brackets, or the power would seem to stand under it
            return [*_pieces(first, Rank.ROOT), call.name, *_pieces(others[0], operation.rank)]
        case "function":
            pieces = [call.name, "(", *_pieces(first, Rank.COMPARISON)]
            for operand in others:
                pieces += [", ", *_pieces(operand, Rank.COMPARISON)]
            return [*pieces, ")"]
        case _:
            assert_never(operation.form)
