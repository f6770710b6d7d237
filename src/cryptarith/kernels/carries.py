"""Writes the columns of a sum as one equation each, joined by carries.

It is a kernel because on most puzzles this takes longer than the search.
"""

from . import cell_codes, machine
from .columns import Columns


class Equation:
    """States that sum(coefficient * variable) = target, where no variable stands twice."""

    def __init__(self, variables: list[int], coefficients: list[int], target: int) -> None:
        self.variables = variables
        self.coefficients = coefficients
        self.target = target


class Carries:
    """Gives the `equations` of one sum after another.

    Each carry that can vary is a new variable, numbered after the unknowns. It is counted from its least value, so
    it runs from 0 to its entry in `limits`.
    """

    def __init__(self, base: int, domains: list[int]) -> None:
        self.memory: list[bytearray] = []
        self.base = base
        self.unknowns = len(domains)
        self.domain = machine.integers_from(self.memory, domains)
        self.limits: list[int] = []
        # For the column at hand:
        self.coefficient = machine.integers(self.memory, self.unknowns)
        self.least = 0  # the range of its sum so far, which starts as that of the carry in
        self.most = 0

    def equations(self, columns: Columns, most_columns: int) -> list[Equation]:
        """Returns the equations, units first, which say that the sum is 0.

        Unless `most_columns` is 0, only so many are returned. Each multiple must be smaller in size than the base.
        """
        places = columns.count
        self.least = self.most = 0
        equations = []
        for place in range(min(places, most_columns) if most_columns else places):
            equation = self.carry_in()
            self.add_column(equation, columns, place)
            if place < places - 1:
                self.carry_out(equation)
            equations.append(equation)
        return equations

    def carry_in(self) -> Equation:
        """Returns the start of a column's equation, which has only the carry from the column before."""
        if self.most > self.least:
            return Equation([self.unknowns + len(self.limits) - 1], [1], -self.least)
        return Equation([], [], -self.least)

    def add_column(self, equation: Equation, columns: Columns, place: int) -> None:
        """Adds a column's cells to its equation: printed digits to the target, and each unknown once."""
        entry = columns.first_entry[place]
        while entry:
            cell = columns.cell[entry]
            if cell_codes.is_printed(cell):
                value = columns.multiple[entry] * cell_codes.printed_digit(cell)
                equation.target -= value
                self.least += value
                self.most += value
            else:
                self.coefficient[cell] += columns.multiple[entry]
            entry = columns.next_entry[entry]
        entry = columns.first_entry[place]
        while entry:
            cell = columns.cell[entry]
            if not cell_codes.is_printed(cell) and self.coefficient[cell]:
                self.add_unknown(equation, cell, self.coefficient[cell])
                self.coefficient[cell] = 0
            entry = columns.next_entry[entry]

    def add_unknown(self, equation: Equation, unknown: int, coefficient: int) -> None:
        equation.variables.append(unknown)
        equation.coefficients.append(coefficient)
        at_lowest = coefficient * machine.lowest(self.domain[unknown])
        at_highest = coefficient * machine.highest(self.domain[unknown])
        self.least += min(at_lowest, at_highest)
        self.most += max(at_lowest, at_highest)

    def carry_out(self, equation: Equation) -> None:
        """Takes the base times the next carry from the equation, and leaves that carry's range in `least`..`most`."""
        self.least = -(-self.least // self.base)  # rounded up
        self.most //= self.base
        equation.target += self.base * self.least
        if self.most > self.least:
            equation.variables.append(self.unknowns + len(self.limits))
            equation.coefficients.append(-self.base)
            self.limits.append(self.most - self.least)
