"""Formulas laid out in arrays, for the three ways to reason on them: intervals, residues and rationals."""

from . import machine

# An operator, whether the value is always an integer, and two operands. The operands of + - * / ^ are earlier nodes;
# so is the first of "_" (the floor) and "." (what the floor leaves). A leaf, "w", has a weight for each of its
# variables and a constant.
Node = tuple[str, bool, "int | dict[int, int]", int]
# The signs that the last node may have (1 negative, 2 zero, 4 positive, or a sum of these), and the nodes.
Formula = tuple[int, list[Node]]


class Tree:
    def __init__(self, base: int, formulas: list[Formula]) -> None:
        self.memory: list[bytearray] = []
        nodes = terms = 0
        for _, listed in formulas:
            nodes += len(listed)
            for _, _, left, _ in listed:
                terms += len(left) + 1 if isinstance(left, dict) else 0
        # For each formula:
        self.start = machine.integers(self.memory, len(formulas) + 1)  # its first node
        self.end = machine.integers(self.memory, len(formulas))  # past its last term
        self.signs = machine.integers(self.memory, len(formulas))
        self.rational = machine.integers(self.memory, len(formulas))  # it has only + - * /
        self.total = machine.integers(self.memory, len(formulas))  # it has only + - *, so it always has a value
        # For each node. A leaf's `left` is the term that holds its constant, and its other terms run up to `right`.
        self.operator = machine.integers(self.memory, nodes)
        self.integral = machine.integers(self.memory, nodes)
        self.left, self.right = machine.integers(self.memory, nodes), machine.integers(self.memory, nodes)
        self.error = machine.reals(self.memory, nodes)  # of a leaf's value in doubles
        self.fits = machine.integers(self.memory, nodes)  # a leaf's value fits a machine word
        self.low, self.high = machine.reals(self.memory, nodes), machine.reals(self.memory, nodes)
        self.least, self.most = machine.reals(self.memory, nodes), machine.reals(self.memory, nodes)
        self.top, self.bottom = machine.integers(self.memory, nodes), machine.integers(self.memory, nodes)
        # For each term:
        self.variable = machine.integers(self.memory, terms)  # -1 for a constant
        self.weight = machine.reals(self.memory, terms)
        self.exact = machine.integers(self.memory, terms)
        self.residue = machine.integers(self.memory, terms)  # modulo `modulus`
        self.place = machine.integers(self.memory, terms)  # the largest power of the base that divides the residue
        self.base = self.modulus = base
        while self.modulus * base < min(2**50, 2**56 // (terms + 1)):  # so that a leaf's residues can be added up
            self.modulus *= base
        self.nodes = self.terms = 0
        for number, (signs, listed) in enumerate(formulas):
            self.add(number, signs, listed)

    def add(self, formula: int, signs: int, nodes: list[Node]) -> None:
        start = self.nodes
        self.signs[formula] = signs
        self.rational[formula] = self.total[formula] = 1
        for operator, integral, left, right in nodes:
            self.operator[self.nodes], self.integral[self.nodes] = ord(operator), integral
            if isinstance(left, dict):
                self.add_leaf(left, right, len(nodes) == 1)
            else:
                self.left[self.nodes], self.right[self.nodes] = start + left, start + right
                self.rational[formula] &= operator in "+-*/"
                self.total[formula] &= operator in "+-*"
            self.nodes += 1
        self.start[formula + 1], self.end[formula] = self.nodes, self.terms

    def add_leaf(self, weights: dict[int, int], constant: int, alone: bool) -> None:
        node = self.nodes
        bound = sum(map(abs, weights.values())) * self.base + abs(constant)
        bits = bound.bit_length()
        # Past the range of doubles a leaf is scaled down. That keeps its sign, which is enough only if it stands alone.
        shrink = pow(2, max(bits - 1000, 0))
        self.fits[node] = bits < 62
        self.error[node] = 0.0 if bits < 53 else bound / shrink * 2.0**-50 * (len(weights) + 1)
        if bits > 1000:
            self.integral[node] = 0
            self.error[node] = self.error[node] if alone else machine.infinity()
        self.left[node] = self.terms
        for variable, weight in [(-1, constant), *weights.items()]:
            term = self.terms
            self.variable[term], self.weight[term] = variable, weight / shrink
            self.exact[term] = weight if self.fits[node] else 0
            self.residue[term], self.place[term] = weight % self.modulus, 1
            while self.place[term] < self.modulus and self.residue[term] % (self.place[term] * self.base) == 0:
                self.place[term] *= self.base
            self.terms += 1
        self.right[node] = self.terms
