"""A puzzle's constraints, and the loop that runs them until none has more to say."""

from . import digitwise, intervals, machine, rationals, residues
from .carries import Equation
from .store import Store
from .tree import Formula, Tree

Group = tuple[list[int], list[int], bool]  # letters, blanks that differ from them, whether the letters differ too


class Network:
    """Constraints are numbered by kind, cheapest first: the group of letters, columns, rows, formulas."""

    def __init__(
        self,
        base: int,
        domains: list[int],
        group: Group,
        columns: list[Equation],
        rows: list[list[int]],
        formulas: list[Formula],
    ) -> None:
        self.memory: list[bytearray] = []
        letters, blanks, self.among_letters = group
        self.letters = len(letters)
        self.first_row = 1 + len(columns)
        self.first_formula = self.first_row + len(rows)
        scopes = [letters + blanks]
        self.coefficients = machine.integer_rows(self.memory, self.first_row, 0)
        self.target = machine.integers(self.memory, self.first_row)
        for variables, coefficients, target in columns:
            column = len(scopes)
            scopes.append(variables)
            self.target[column] = target
            self.coefficients[column] = machine.integers(self.memory, len(coefficients))
            for i in range(len(coefficients)):
                self.coefficients[column][i] = coefficients[i]
        scopes += rows
        for _, nodes in formulas:
            scopes.append(sorted({variable for node in nodes if isinstance(node[2], dict) for variable in node[2]}))
        self.store = Store(base, domains, scopes)
        self.tree = Tree(base, formulas)
        self.undecided = machine.integers(self.memory, len(scopes))
        self.doubts = 0  # how many formulas were too large to decide, when last their digits were all known
        self.culprit = 0  # the constraint that failed last

    def propagate(self, stop: int) -> int:
        """1 at a fixed point, 0 on failure, and -1 if the store's work reached `stop` first."""
        while self.store.work < stop:
            constraint = self.store.take()
            if constraint < 0:
                return 1
            mark = self.store.mark
            holds = self.apply(constraint, self.store.scope[constraint], self.store.size[constraint])
            self.store.waiting[constraint] = 0
            if not holds:
                self.culprit = constraint
                return 0
            if constraint >= self.first_row and self.store.mark != mark:  # the earlier kinds finish in one run
                self.store.rewake(constraint, mark)
        return -1

    def apply(self, constraint: int, scope: list[int], size: int) -> bool:
        if constraint == 0:
            return digitwise.distinct(self.store, scope, size, self.letters, self.among_letters)
        if constraint < self.first_row:
            return digitwise.column(self.store, scope, size, self.coefficients[constraint], self.target[constraint])
        if constraint < self.first_formula:
            return digitwise.row(self.store, scope, size)
        formula = constraint - self.first_formula
        for i in range(size):
            if not machine.single(self.store.domain[scope[i]]):
                return self.narrow(formula)
        verdict = rationals.decide(self.store, self.tree, formula)
        if verdict < 0:
            verdict = 0 if not self.narrow(formula) else 1 if intervals.is_certain(self.tree, formula) else -1
        self.doubts += (verdict < 0) - self.undecided[constraint]
        self.undecided[constraint] = verdict < 0
        return verdict != 0

    def narrow(self, formula: int) -> bool:
        is_equation = self.tree.signs[formula] == 2 and self.tree.rational[formula]
        if is_equation and not residues.narrow(self.store, self.tree, formula):
            return False
        return intervals.narrow(self.store, self.tree, formula)
