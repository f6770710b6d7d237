"""The peer: OR-Tools CP-SAT with one worker, on the model that a practised user would write."""

import time
from math import prod

from ortools.sat.python import cp_model

from cryptarith.model.cells import is_unknown, printed_digit
from cryptarith.model.domains import domains_of
from cryptarith.model.expressions import Call, Chain, Word
from cryptarith.model.operations import COMPARISONS

LONGEST_LINEAR = 10**15  # larger sums go column by column


class Model:
    """It is given the parsed puzzle, so reading costs it nothing."""

    def __init__(self, puzzle):
        self.cp, self.base = cp_model.CpModel(), puzzle.rules.base
        self.unknowns = [
            self.cp.new_int_var_from_domain(cp_model.Domain.from_values([d for d in range(62) if mask >> d & 1]), "")
            for mask in domains_of(puzzle)
        ]
        if puzzle.rules.distinct:
            self.cp.add_all_different([self.unknowns[letter] for letter in puzzle.letters])
        for sides, comparisons in puzzle.conditions:
            for left, comparison, right in zip(sides, comparisons, sides[1:]):
                self.compare(left, comparison, right)
        if fault := self.cp.validate():
            raise ValueError(fault)

    def compare(self, left, comparison, right):
        is_sum = isinstance(left, Chain) and set(left.operators) == {"+"} and isinstance(right, Word)
        if is_sum and comparison == "=" and self.base ** len(right.cells) > LONGEST_LINEAR:
            carry = 0
            for place in range(1, len(right.cells) + 1):
                column = sum(self.digit(word.cells[-place]) for word in left.operands if place <= len(word.cells))
                out = self.cp.new_int_var(0, len(left.operands) - 1, "")
                self.cp.add(column + carry == self.digit(right.cells[-place]) + self.base * out)
                carry = out
            self.cp.add(carry == 0)
        else:
            (a, b), (c, d) = self.fraction(left), self.fraction(right)
            self.cp.add(COMPARISONS[comparison](self.times(a, d)[0], self.times(c, b)[0]))

    def digit(self, cell):
        return self.unknowns[cell] if is_unknown(cell) else printed_digit(cell)

    def fraction(self, expression):
        """Numerator and denominator, each as a linear expression and a bound on its size."""
        if isinstance(expression, Word):
            places = enumerate(reversed(expression.cells))
            value = sum(self.digit(cell) * self.base**place for place, cell in places)
            return (value, value if isinstance(value, int) else self.base ** len(expression.cells)), (1, 1)
        if isinstance(expression, Call) and expression.name == "^":
            base, exponent = expression.operands
            (times, _), _ = self.fraction(exponent)
            expression = Chain((base,) * times, ("*",) * (times - 1))
        if not isinstance(expression, Chain) or not set(expression.operators) <= {"+", "-", "*", "/"}:
            raise ValueError("the peer knows only sums, products, quotients and constant powers")
        a, b = self.fraction(expression.operands[0])
        for sign, operand in zip(expression.operators, expression.operands[1:]):
            c, d = self.fraction(operand)
            if sign in "+-":
                one, other = self.times(a, d), self.times(c, b)
                a = (one[0] + other[0] if sign == "+" else one[0] - other[0], one[1] + other[1])
            elif sign == "/":
                self.cp.add(c[0] != 0)
                a, d = self.times(a, d), c
            else:
                a = self.times(a, c)
            b = self.times(b, d)
        return a, b

    def times(self, *factors):
        bound = prod(size for _, size in factors)
        if any(isinstance(value, int) for value, _ in factors):
            return prod(value for value, _ in factors), bound
        named = [self.cp.new_int_var(-size, size, "") for _, size in factors]
        for variable, (value, _) in zip(named, factors):
            self.cp.add(variable == value)
        result = self.cp.new_int_var(-bound, bound, "")
        self.cp.add_multiplication_equality(result, named)
        return result, bound


class Counter(cp_model.CpSolverSolutionCallback):
    found = 0

    def on_solution_callback(self):
        self.found += 1


def _solver(seconds):
    solver = cp_model.CpSolver()
    solver.parameters.num_workers, solver.parameters.max_time_in_seconds = 1, seconds
    return solver


def count(puzzle, seconds):
    """None if time ran out."""
    solver, counter = _solver(seconds), Counter()
    solver.parameters.enumerate_all_solutions = True
    status = solver.solve(Model(puzzle).cp, counter)
    return counter.found if status in (cp_model.OPTIMAL, cp_model.INFEASIBLE) else None


def status(puzzle, seconds):
    """As `cryptarith.solve` gives it, which stops at a second solution; None if time ran out."""

    class Two(Counter):
        def on_solution_callback(self):
            self.found += 1
            if self.found == 2:
                self.stop_search()

    solver, counter = _solver(seconds), Two()
    solver.parameters.enumerate_all_solutions = True
    finished = solver.solve(Model(puzzle).cp, counter) in (cp_model.OPTIMAL, cp_model.INFEASIBLE)
    return "multiple" if counter.found > 1 else ("none", "unique")[counter.found] if finished else None


def maximum(puzzle, expression, seconds):
    model, solver = Model(puzzle), _solver(seconds)
    (goal, _), _ = model.fraction(expression)
    model.cp.maximize(goal)
    return solver.value(goal) if solver.solve(model.cp) == cp_model.OPTIMAL else None


def values(puzzle, expression, seconds):
    """Solves again with each value ruled out, until there is none."""
    model, found, deadline = Model(puzzle), [], time.monotonic() + seconds
    (goal, _), _ = model.fraction(expression)
    while True:
        solver = _solver(max(deadline - time.monotonic(), 0))
        outcome = solver.solve(model.cp)
        if outcome not in (cp_model.OPTIMAL, cp_model.FEASIBLE):
            return sorted(found) if outcome == cp_model.INFEASIBLE else None
        found.append(solver.value(goal))
        model.cp.add(goal != found[-1])
