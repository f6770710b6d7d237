"""Any comparison as the nodes that the search by propagation reads."""

from __future__ import annotations

from ..kernels.propagation import nodes as codes
from ..kernels.propagation.nodes import NEGATIVE, POSITIVE, ZERO, Formula, Leaf, Node, Operation
from ..model.evaluation import Evaluation
from ..model.expressions import Call, Chain, Expression, Word, is_constant
from .linear import Terms, linear_terms, weights_of

# The signs of left - right that satisfy a comparison.
SIGNS = {
    "<": NEGATIVE,
    "=": ZERO,
    "<=": NEGATIVE | ZERO,
    ">": POSITIVE,
    "!=": NEGATIVE | POSITIVE,
    ">=": POSITIVE | ZERO,
}
POLYNOMIAL_OPERATORS = {"+": codes.ADD, "-": codes.SUBTRACT, "*": codes.MULTIPLY}
LARGEST_UNROLLED_POWER = 64


class Nodes:
    """Each method adds the nodes for a value, and returns the number of the last."""

    def __init__(self, constants: Evaluation) -> None:
        self.constants = constants
        self.nodes: list[Node] = []

    def formula(self, comparison: str) -> Formula:
        """Returns the formula that compares the last node with 0."""
        return Formula(SIGNS[comparison], self.nodes)

    def leaf(self, terms: Terms) -> int:
        weights, constant = weights_of(terms, self.constants.base)
        self.nodes.append(Leaf({unknown: weight for unknown, weight in weights.items() if weight}, constant))
        return len(self.nodes) - 1

    def number(self, value: int) -> int:
        self.nodes.append(Leaf({}, value))
        return len(self.nodes) - 1

    def node(self, operator: int, left: int, right: int, integral: bool = False) -> int:
        self.nodes.append(Operation(operator, left, right, integral))
        return len(self.nodes) - 1

    def operation(self, operator: str, left: int, right: int) -> int:
        integral = self.nodes[left].integral and self.nodes[right].integral
        if operator in POLYNOMIAL_OPERATORS:
            return self.node(POLYNOMIAL_OPERATORS[operator], left, right, integral)
        quotient = self.node(codes.DIVIDE, left, right)
        if operator == "//":
            return self.node(codes.FLOOR, quotient, quotient, True)
        if operator == "%":
            return self.node(codes.MULTIPLY, right, self.node(codes.FRACTIONAL_PART, quotient, quotient), integral)
        return quotient

    def expression(self, expression: Expression) -> int:
        if isinstance(expression, Word):
            return self.leaf([(1, expression.cells)])
        if linear := linear_terms([(1, expression)], self.constants):
            terms, denominator = linear
            top = self.leaf(terms)
            return top if denominator == 1 else self.node(codes.DIVIDE, top, self.number(denominator))
        if isinstance(expression, Chain):
            node = self.expression(expression.operands[0])
            for operator, operand in zip(expression.operators, expression.operands[1:]):
                node = self.operation(operator, node, self.expression(operand))
            return node
        if expression.name != "^":
            node = self.expression(expression.operands[0])
            if expression.name == "negate":
                return self.operation("-", self.number(0), node)
            return self.node(
                codes.POWER, node, self.node(codes.DIVIDE, self.number(1), self.number(2)), self.nodes[node].integral
            )
        return self.power(expression)

    def power(self, power: Call) -> int:
        base = self.expression(power.operands[0])
        exponent = self.constants.value(power.operands[1]) if is_constant(power.operands[1]) else 0
        if exponent.denominator != 1 or not 1 <= exponent <= LARGEST_UNROLLED_POWER:
            return self.node(codes.POWER, base, self.expression(power.operands[1]))
        node = base  # as products, which have residues
        for bit in f"{exponent.numerator:b}"[1:]:
            node = self.operation("*", node, node)
            if bit == "1":
                node = self.operation("*", node, base)
        return node
