"""A puzzle's constraints, and the loop that runs them to a fixed point."""

from .. import machine
from ..carries import Equation
from . import all_different, column_sum, digit_product, intervals, nodes, rationals, residues, table
from .forest import Forest
from .nodes import Formula, Leaf
from .store import Store
from .table import Table

MOST_COUNTED = 4e18  # solutions, which a machine word still holds


class Network:
    """Numbers the constraints by kind, cheapest first: all-different, columns, tables, digit products and formulas.

    The `blanks` differ from the `letters`, and those from each other if `letters_differ`. Each of `digit_products` is
    a scope, in the order that `digit_product` describes.
    """

    def __init__(
        self,
        base: int,
        domains: list[int],
        letters: list[int],
        blanks: list[int],
        letters_differ: bool,
        columns: list[Equation],
        tables: list[Table],
        digit_products: list[list[int]],
        formulas: list[Formula],
    ) -> None:
        self.memory: list[bytearray] = []
        self.letters = len(letters)
        self.letters_differ = letters_differ
        self.first_table = 1 + len(columns)
        self.first_digit_product = self.first_table + len(tables)
        self.first_formula = self.first_digit_product + len(digit_products)
        scopes = [letters + blanks]
        self.add_columns(columns, scopes)
        self.add_tables(tables, scopes)
        scopes += digit_products
        scopes += [variables_in(formula) for formula in formulas]
        self.store = Store(base, domains, scopes)
        self.forest = Forest(base, formulas)
        # Whether each formula was too large to decide, when last its digits were all known, and how many were:
        self.undecided = machine.integers(self.memory, len(formulas))
        self.doubts = 0
        self.culprit = 0  # the constraint that failed last
        self.interrupted = False
        self.letters_exclude = bool(blanks) or (letters_differ and self.letters > 1)  # their digits from others
        self.has_only_formulas = self.first_formula == 1 and self.choices() < MOST_COUNTED

    def choices(self) -> float:
        """Returns in how many ways the variables can take values, if no constraint is heeded."""
        choices = 1.0
        for variable in range(self.store.variables):
            choices *= machine.popcount(self.store.domain[variable])
        return choices

    def holds_throughout(self) -> bool:
        """Tells whether every choice from the domains is plainly a solution. They must be at a fixed point."""
        if not self.has_only_formulas:
            return False
        if self.letters_exclude:
            for i in range(self.letters):
                if not machine.is_single(self.store.domain[self.store.scope[0][i]]):
                    return False
        for formula in range(self.store.constraints - self.first_formula):
            if not self.forest.always_has_value[formula] or not intervals.bound(self.store, self.forest, formula):
                return False
            if not intervals.is_certain(self.forest, formula):
                return False
        return True

    def add_columns(self, columns: list[Equation], scopes: list[list[int]]) -> None:
        self.coefficients = machine.integer_arrays(self.memory, self.first_table, 0)
        self.target = machine.integers(self.memory, self.first_table)
        for column in columns:
            constraint = len(scopes)
            scopes.append(column.variables)
            self.coefficients[constraint] = machine.integers_from(self.memory, column.coefficients)
            self.target[constraint] = column.target

    def add_tables(self, tables: list[Table], scopes: list[list[int]]) -> None:
        self.tables = tables  # They own the memory that the next two point to.
        self.rows_with = machine.integer_arrays(self.memory, len(tables), 0)
        self.blocks = machine.integers(self.memory, len(tables))
        for index in range(len(tables)):
            listed = tables[index]
            scopes.append(listed.scope)
            self.rows_with[index] = listed.rows_with
            self.blocks[index] = listed.blocks

    def propagate(self, stop: int) -> bool:
        """Runs the waiting constraints, and returns False if one of them fails.

        If the store's work reaches `stop` before a fixed point, it sets `interrupted`, and can be called again.
        """
        self.interrupted = False
        while self.store.work < stop:
            constraint = self.store.take()
            if constraint < 0:
                return True
            mark = self.store.mark
            may_hold = self.apply(constraint, self.store.scope[constraint], self.store.arity[constraint])
            self.store.waiting[constraint] = False
            if not may_hold:
                self.culprit = constraint
                return False
            # The earlier kinds reach their own fixed point in one run.
            if constraint >= self.first_digit_product and self.store.mark != mark:
                self.store.wake_again(constraint, mark)
        self.interrupted = True
        return True

    def apply(self, constraint: int, scope: list[int], arity: int) -> bool:
        """Runs one constraint, and returns False if it cannot hold."""
        if constraint == 0:
            return all_different.narrow(self.store, scope, arity, self.letters, self.letters_differ)
        if constraint < self.first_table:
            return column_sum.narrow(self.store, scope, arity, self.coefficients[constraint], self.target[constraint])
        if constraint < self.first_digit_product:
            index = constraint - self.first_table
            return table.narrow(self.store, scope, arity, self.rows_with[index], self.blocks[index])
        if constraint < self.first_formula:
            return digit_product.narrow(self.store, scope, arity)
        formula = constraint - self.first_formula
        for i in range(arity):
            if not machine.is_single(self.store.domain[scope[i]]):
                return self.narrow_formula(formula)
        return self.decide_formula(formula)

    def narrow_formula(self, formula: int) -> bool:
        """Narrows the variables of a formula from both ends, and returns False if it cannot hold."""
        has_residues = self.forest.signs[formula] == nodes.ZERO and self.forest.is_rational[formula]
        if has_residues and not residues.narrow(self.store, self.forest, formula):
            return False
        return intervals.narrow(self.store, self.forest, formula)

    def decide_formula(self, formula: int) -> bool:
        """Returns False if a formula whose digits are all known fails. One that is too large counts as a doubt."""
        verdict = rationals.decide(self.store, self.forest, formula)
        if verdict == nodes.TOO_LARGE:
            if not self.narrow_formula(formula):
                verdict = nodes.NO
            elif intervals.is_certain(self.forest, formula):
                verdict = nodes.YES
        if self.undecided[formula]:
            self.undecided[formula] = False
            self.doubts -= 1
        if verdict == nodes.TOO_LARGE:
            self.undecided[formula] = True
            self.doubts += 1
        return verdict != nodes.NO


def variables_in(formula: Formula) -> list[int]:
    """Returns the variables of a formula, each once and rising."""
    return sorted({variable for node in formula.nodes if isinstance(node, Leaf) for variable in node.weights})
