"""Formulas laid out in arrays, for the three ways to reason on them: intervals, residues and rationals."""

from .. import machine
from . import nodes
from .nodes import Formula, Leaf, Operation

MODULUS_BITS = 50  # This is the most that `machine.multiply_modulo` can take.
RESIDUE_SUM_BITS = 56  # A leaf's residues add up to less than this, so that times a digit they still fit a word.
WORD_BITS = 62  # A leaf with fewer bits can be added to another in a machine word.
EXACT_BITS = 53  # A leaf with fewer bits is exact in a double.
DOUBLE_BITS = 1000  # A leaf with more bits is near the end of the range of doubles.
TERM_ERROR = 2.0**-50  # Of a leaf's largest value, this is more than rounding one of its terms can lose.


class Forest:
    """Numbers the nodes of all formulas in one sequence, and the terms of all their leaves in another.

    A leaf's first term is its constant, and each of the others is a variable with its weight.
    """

    def __init__(self, base: int, formulas: list[Formula]) -> None:
        self.memory: list[bytearray] = []
        self.base = base
        node_count = 0
        term_count = 0
        for formula in formulas:
            node_count += len(formula.nodes)
            for node in formula.nodes:
                if isinstance(node, Leaf):
                    term_count += len(node.weights) + 1
        self.allocate(len(formulas), node_count, term_count)
        self.modulus = self.base  # the largest power of the base for which residues are kept
        too_large = min(machine.bit(MODULUS_BITS), machine.bit(RESIDUE_SUM_BITS) // (term_count + 1))
        while self.modulus * self.base < too_large:
            self.modulus *= self.base
        self.next_node = 0
        self.next_term = 0
        for index, formula in enumerate(formulas):
            self.add_formula(index, formula)

    def allocate(self, formula_count: int, node_count: int, term_count: int) -> None:
        # For each formula:
        self.first_node = machine.integers(self.memory, formula_count + 1)
        self.signs = machine.integers(self.memory, formula_count)
        self.is_rational = machine.integers(self.memory, formula_count)  # It has only + - * /.
        self.always_has_value = machine.integers(self.memory, formula_count)
        # For each node:
        self.operator = machine.integers(self.memory, node_count)
        self.integral = machine.integers(self.memory, node_count)
        self.left = machine.integers(self.memory, node_count)
        self.right = machine.integers(self.memory, node_count)
        self.first_term = machine.integers(self.memory, node_count + 1)  # Only a leaf has any.
        self.error = machine.reals(self.memory, node_count)  # of a leaf's value in doubles
        self.fits = machine.integers(self.memory, node_count)  # whether a leaf's value fits a machine word
        # For each node, while a formula runs:
        self.possible_low = machine.reals(self.memory, node_count)  # the range that its operands allow
        self.possible_high = machine.reals(self.memory, node_count)
        self.low = machine.reals(self.memory, node_count)  # the part of that in which the formula can hold
        self.high = machine.reals(self.memory, node_count)
        self.numerator = machine.integers(self.memory, node_count)  # its value, or the residues of that
        self.denominator = machine.integers(self.memory, node_count)
        # For each term:
        self.variable = machine.integers(self.memory, term_count)  # -1 for a constant
        self.weight = machine.reals(self.memory, term_count)
        self.exact_weight = machine.integers(self.memory, term_count)  # 0 unless the leaf fits
        self.residue = machine.integers(self.memory, term_count)  # of the weight, modulo `modulus`
        self.place_value = machine.integers(self.memory, term_count)  # the largest power of the base that divides that

    def add_formula(self, index: int, formula: Formula) -> None:
        self.signs[index] = formula.signs
        self.is_rational[index] = True
        self.always_has_value[index] = True
        for node in formula.nodes:
            if isinstance(node, Leaf):
                self.add_leaf(node, len(formula.nodes) == 1)
            else:
                self.add_operation(node, index)
            self.next_node += 1
            self.first_term[self.next_node] = self.next_term
        self.first_node[index + 1] = self.next_node

    def add_operation(self, operation: Operation, formula: int) -> None:
        node = self.next_node
        operator = operation.operator
        self.operator[node] = operator
        self.integral[node] = operation.integral
        self.left[node] = self.first_node[formula] + operation.left
        self.right[node] = self.first_node[formula] + operation.right
        if operator not in (nodes.ADD, nodes.SUBTRACT, nodes.MULTIPLY):
            if operator != nodes.LOGARITHM:
                self.always_has_value[formula] = False
            if operator != nodes.DIVIDE:
                self.is_rational[formula] = False

    def add_leaf(self, leaf: Leaf, is_alone: bool) -> None:
        node = self.next_node
        largest = sum(map(abs, leaf.weights.values())) * self.base + abs(leaf.constant)
        bits = largest.bit_length()
        self.operator[node] = nodes.LEAF
        self.fits[node] = bits < WORD_BITS
        # Past the range of doubles a leaf is scaled down. That keeps its sign, which is enough only if it is alone.
        is_scaled = bits > DOUBLE_BITS
        divisor = 1 << (bits - DOUBLE_BITS) if is_scaled else 1
        self.integral[node] = not is_scaled
        if is_scaled and not is_alone:
            self.error[node] = machine.infinity()
        elif bits >= EXACT_BITS:
            self.error[node] = largest / divisor * TERM_ERROR * (len(leaf.weights) + 1)
        self.add_term(-1, leaf.constant, divisor)
        for variable, weight in leaf.weights.items():
            self.add_term(variable, weight, divisor)

    def add_term(self, variable: int, weight: int, divisor: int) -> None:
        term = self.next_term
        self.next_term += 1
        self.variable[term] = variable
        self.weight[term] = weight / divisor
        self.exact_weight[term] = weight if self.fits[self.next_node] else 0
        self.residue[term] = weight % self.modulus
        place_value = 1
        while place_value < self.modulus and self.residue[term] % (place_value * self.base) == 0:
            place_value *= self.base
        self.place_value[term] = place_value
