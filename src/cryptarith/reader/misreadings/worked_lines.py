"""A long multiplication or division with its working on one line, which would pass for a chain of equations."""

from itertools import pairwise

from ...model.cells import PRINTED_ZERO
from ...model.expressions import Call, Chain, Condition, Expression, Word
from . import Parsed


def refuse(parsed: Parsed) -> None:
    conditions = parsed.puzzle.one_line_conditions
    is_chain = any(_is_worked_product(condition) or _is_worked_quotient(condition) for condition in conditions)
    if is_chain or any(_continues_division(*pair) for pair in pairwise(conditions)):
        fault = (
            "this could be long multiplication or division with its working on one line; write the working out in "
            "rows, or write each equation on its own, with ; between them"
        )
        raise parsed.source.error(fault, parsed.tokens[0].start)


def _words_joined_by(operator: str, expression: Expression) -> list[Word]:
    """Returns the words of an expression such as `A + B + C`, and none if it has any other form."""
    if not isinstance(expression, Chain) or set(expression.operators) != {operator}:
        return []
    words = [operand for operand in expression.operands if isinstance(operand, Word)]
    return words if len(words) == len(expression.operands) else []


def _is_worked_product(condition: Condition) -> bool:
    """Tells whether it has the form `top * multiplier = row + row = result`, with rows as long as partial products."""
    if condition.comparisons != ("=", "=") or not isinstance(condition.sides[2], Word):
        return False
    factors, rows = _words_joined_by("*", condition.sides[0]), _words_joined_by("+", condition.sides[1])
    if len(factors) != 2 or not rows or min(len(factor.cells) for factor in factors) < 2:
        return False
    return any(
        len(rows) <= len(multiplier.cells) and all(_may_be_partial_product(row, top) for row in rows)
        for top, multiplier in (factors, factors[::-1])
    )


def _may_be_partial_product(row: Word, top: Word) -> bool:
    padding = row.cells[len(top.cells) + 1 :]
    return len(row.cells) >= len(top.cells) and set(padding) <= {PRINTED_ZERO}


def _is_worked_quotient(condition: Condition) -> bool:
    """Tells whether it has the form `dividend / divisor = quotient - row = rest - row = remainder`."""
    first, *middle, last = condition.sides
    is_division = len(_words_joined_by("/", first)) == 2 and isinstance(last, Word)
    return is_division and bool(middle) and all(len(_words_joined_by("-", side)) == 2 for side in middle)


def _continues_division(before: Condition, condition: Condition) -> bool:
    """Tells whether a division or root is followed by `-row = rest`, which no two numbers above 0 can meet."""
    match before.sides[0], condition:
        case Chain((Word(), Word()), ("/",)) | Call("sqrt"), Condition((Call("negate", (Word(),)), Word()), ("=",)):
            return True
    return False
