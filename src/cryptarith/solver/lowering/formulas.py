"""Writes a comparison as the nodes that the search by propagation reads."""

from collections.abc import Callable
from functools import reduce
from typing import NamedTuple, assert_never

from ...algebra.linear import linear_form
from ...algebra.weights import Term, terms_of_sum, weights_of
from ...kernels.propagation import nodes as codes
from ...kernels.propagation.nodes import NEGATIVE, POSITIVE, ZERO, Formula, Leaf, Node, Operation
from ...model.evaluation import Evaluation
from ...model.expressions import Call, Chain, Expression, Word, is_constant
from ...model.operations import RING_OPERATORS, is_natural, is_whole, split_at_remainder

# The signs of left - right that satisfy a comparison.
SIGNS = {
    "<": NEGATIVE,
    "=": ZERO,
    "<=": NEGATIVE | ZERO,
    ">": POSITIVE,
    "!=": NEGATIVE | POSITIVE,
    ">=": POSITIVE | ZERO,
}
LARGEST_UNROLLED_POWER = 64  # Up to here a power is written as products, since they have residues and it has none.


class Factor(NamedTuple):
    word: Word
    exponent: Word | None = None


class FormulaBuilder:
    """Each method but `formula` adds the nodes for a value, and returns the index of the last."""

    def __init__(self, constants: Evaluation) -> None:
        self.constants = constants
        self.nodes: list[Node] = []

    def formula(self, comparison: str) -> Formula:
        """Returns the formula that compares the last node with 0."""
        return Formula(SIGNS[comparison], self.nodes)

    def expression(self, expression: Expression) -> int:
        """Adds an expression. Its operations must all be in OPERATORS and CALLS."""
        if isinstance(expression, Word):
            return self.leaf([Term(1, expression.cells)])
        if linear := linear_form(expression, self.constants):
            numerator = self.leaf(linear.terms)
            return numerator if linear.denominator == 1 else self.divide(numerator, self.number(linear.denominator))
        if isinstance(expression, Chain):
            if "%" in expression.operators:
                return self._with_remainder(expression)
            node = self.expression(expression.operands[0])
            for operator, operand in zip(expression.operators, expression.operands[1:]):
                node = OPERATORS[operator](self, node, self.expression(operand))
            return node
        if isinstance(expression, Call):
            return CALLS[expression.name](self, *expression.operands)
        assert_never(expression)

    def leaf(self, terms: list[Term], modulus: int = 0) -> int:
        """Adds a linear sum or, with a modulus, one with the same remainder. There, many weights may vanish."""
        weights, constant = weights_of(terms, self.constants.base)
        if modulus:
            weights, constant = {unknown: weight % modulus for unknown, weight in weights.items()}, constant % modulus
        return self._append(Leaf({unknown: weight for unknown, weight in weights.items() if weight}, constant))

    def number(self, value: int) -> int:
        return self._append(Leaf({}, value))

    def add(self, left: int, right: int) -> int:
        return self._append(Operation(codes.ADD, left, right, self._are_whole(left, right)))

    def subtract(self, left: int, right: int) -> int:
        return self._append(Operation(codes.SUBTRACT, left, right, self._are_whole(left, right)))

    def multiply(self, left: int, right: int) -> int:
        return self._append(Operation(codes.MULTIPLY, left, right, self._are_whole(left, right)))

    def divide(self, left: int, right: int) -> int:
        return self._append(Operation(codes.DIVIDE, left, right, integral=False))

    def floor_divide(self, left: int, right: int) -> int:
        quotient = self.divide(left, right)
        return self._append(Operation(codes.FLOOR, quotient, quotient, integral=True))

    def remainder(self, left: int, right: int) -> int:
        quotient = self.divide(left, right)
        fraction = self._append(Operation(codes.FRACTIONAL_PART, quotient, quotient, integral=False))
        return self._append(Operation(codes.MULTIPLY, right, fraction, self._are_whole(left, right)))

    def negation(self, operand: Expression) -> int:
        node = self.expression(operand)
        return self.subtract(self.number(0), node)

    def square_root(self, operand: Expression) -> int:
        square = self.expression(operand)
        half = self.divide(self.number(1), self.number(2))
        return self._append(Operation(codes.POWER, square, half, self.nodes[square].integral))

    def power(self, base: Expression, exponent: Expression) -> int:
        factor = self.expression(base)
        if is_constant(exponent):
            times = self.constants.value(exponent)
            if times.denominator == 1 and 1 <= times <= LARGEST_UNROLLED_POWER:
                return self._by_squaring(factor, times.numerator)
        return self._append(Operation(codes.POWER, factor, self.expression(exponent), integral=False))

    def logarithm(self, factors: list[Factor]) -> int:
        """Adds the logarithm of a product of positive words, each of which may have an exponent."""
        terms = []
        for word, exponent in factors:
            value = self.expression(word)
            node = self._append(Operation(codes.LOGARITHM, value, value, integral=False))
            terms.append(self.multiply(node, self.expression(exponent)) if exponent else node)
        return reduce(self.add, terms)

    def factorial(self, operand: Expression) -> int:
        node = self.expression(operand)
        return self._append(Operation(codes.FACTORIAL, node, node, integral=True))

    def maximum(self, first: Expression, *others: Expression) -> int:
        node = self.expression(first)
        for other in map(self.expression, others):
            node = self._append(Operation(codes.LARGER, node, other, self._are_whole(node, other)))
        return node

    def gcd(self, first: Expression, *others: Expression) -> int:
        node = self.expression(first)
        for other in map(self.expression, others):
            node = self._append(Operation(codes.GCD, node, other, integral=True))
        return node

    def _with_remainder(self, chain: Chain) -> int:
        dividend, divisor, rest = split_at_remainder(chain)
        is_modular = is_whole(dividend) and is_natural(divisor)
        node = self._residue(dividend, divisor) if is_modular else self.expression(dividend)
        node = self.remainder(node, self.expression(divisor))
        for operator, operand in rest:
            node = OPERATORS[operator](self, node, self.expression(operand))
        return node

    def _residue(self, expression: Expression, modulus: Expression) -> int:
        """Adds a value that leaves the same remainder as a whole expression, and in which no power grows large."""
        if is_constant(modulus) and (terms := terms_of_sum(expression, 1)):
            return self.leaf(terms, int(self.constants.value(modulus)))
        match expression:
            case Call("^", (base, exponent)):
                factor, times = self._residue(base, modulus), self.expression(exponent)
                self.expression(modulus)  # The kernel looks for it just before the power.
                return self._append(Operation(codes.MODULAR_POWER, factor, times, integral=True))
            case Chain(operands, operators) if RING_OPERATORS.issuperset(operators):
                node = self._residue(operands[0], modulus)
                for operator, operand in zip(operators, operands[1:]):
                    node = OPERATORS[operator](self, node, self._residue(operand, modulus))
                return node
        return self.expression(expression)

    def _by_squaring(self, factor: int, times: int) -> int:
        if times == 1:
            return factor
        root = self._by_squaring(factor, times // 2)
        square = self.multiply(root, root)
        return self.multiply(square, factor) if times % 2 else square

    def _are_whole(self, left: int, right: int) -> bool:
        return self.nodes[left].integral and self.nodes[right].integral

    def _append(self, node: Node) -> int:
        self.nodes.append(node)
        return len(self.nodes) - 1


# The operations that a formula can hold. An operator of a chain takes two nodes, and a call takes its operands.
OPERATORS = {
    "+": FormulaBuilder.add,
    "-": FormulaBuilder.subtract,
    "*": FormulaBuilder.multiply,
    "/": FormulaBuilder.divide,
    "//": FormulaBuilder.floor_divide,
    "%": FormulaBuilder.remainder,
}
CALLS: dict[str, Callable[..., int]] = {
    "^": FormulaBuilder.power,
    "negate": FormulaBuilder.negation,
    "sqrt": FormulaBuilder.square_root,
    "!": FormulaBuilder.factorial,
    "max": FormulaBuilder.maximum,
    "gcd": FormulaBuilder.gcd,
}
