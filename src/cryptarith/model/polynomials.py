"""A comparison multiplied out, with its fractions cleared."""

from .expressions import Call, Chain, Expression, Word

Cells = tuple[int, ...]
Polynomial = list[tuple[int, tuple[Cells, ...]]]  # multiples of products of words

MOST_TERMS = 250
HIGHEST_POWER = 4
_ONE: Polynomial = [(1, ())]


class NotPolynomial(Exception):
    pass


def difference(left: Expression, comparison: str, right: Expression, base: int) -> Polynomial | None:
    """Something with the sign of left - right, or for an equation, something that is 0 whenever that is."""
    try:
        (a, b), (c, d) = _fraction(left, base), _fraction(right, base)
        if comparison != "=" and any(factor < 0 for factor, _ in b + d):
            return None
        return _times(a, d) + _times([(-1, ())], _times(c, b))
    except NotPolynomial:
        return None


def _fraction(expression: Expression, base: int) -> tuple[Polynomial, Polynomial]:
    if isinstance(expression, Word):
        cells, factor = expression.cells, 1
        while len(cells) > 1 and cells[-1] == ~0:  # a shifted row is the same word as the row
            cells, factor = cells[:-1], factor * base
        return [(factor, (cells,))], _ONE
    if isinstance(expression, Call) and expression.name == "^":
        exponent = expression.operands[1]
        times = ~exponent.cells[0] if isinstance(exponent, Word) and len(exponent.cells) == 1 else 0
        if not 1 <= times <= HIGHEST_POWER:
            raise NotPolynomial
        return _fraction(Chain((expression.operands[0],) * times, ("*",) * (times - 1)), base)
    if not isinstance(expression, Chain):
        if expression.name != "negate":
            raise NotPolynomial
        top, bottom = _fraction(expression.operands[0], base)
        return _times([(-1, ())], top), bottom
    a, b = _fraction(expression.operands[0], base)
    for operator, operand in zip(expression.operators, expression.operands[1:]):
        c, d = _fraction(operand, base)
        if operator in ("+", "-"):
            a, b = _times(a, d) + _times([(1 if operator == "+" else -1, ())], _times(c, b)), _times(b, d)
        elif operator in ("*", "/"):
            a, b = (_times(a, c), _times(b, d)) if operator == "*" else (_times(a, d), _times(b, c))
        else:
            raise NotPolynomial
    return a, b


def _times(left: Polynomial, right: Polynomial) -> Polynomial:
    product = [(a * b, these + those) for a, these in left for b, those in right[: MOST_TERMS + 1]]
    if len(product) > MOST_TERMS or any(len(words) > 2 * HIGHEST_POWER for _, words in product):
        raise NotPolynomial
    return product
