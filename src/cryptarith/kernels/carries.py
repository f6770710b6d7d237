"""Writes a sum of words as one equation for each column, joined by carries.

It is a kernel because on most puzzles this takes longer than the search.
"""

from . import cell_codes, machine


class Equation:
    """States that sum(coefficient * variable) = target, where no variable stands twice."""

    def __init__(self, variables: list[int], coefficients: list[int], target: int) -> None:
        self.variables = variables
        self.coefficients = coefficients
        self.target = target


class Addend:
    """A word times `multiple` times base^`shift`. The cells run from the highest place down."""

    def __init__(self, multiple: int, shift: int, cells: tuple[int, ...]) -> None:
        self.multiple = multiple
        self.shift = shift
        self.cells = cells


class Carries:
    """Takes sums one after another: `add` each word of a sum, and then ask for its `columns`.

    Each carry that can vary is a new variable, numbered after the unknowns. It is counted from its least value, so
    it runs from 0 to its entry in `limits`.
    """

    def __init__(self, base: int, domains: list[int]) -> None:
        self.memory: list[bytearray] = []
        self.base = base
        self.unknowns = len(domains)
        self.domain = machine.integers_from(self.memory, domains)
        self.limits: list[int] = []
        self.addends: list[Addend] = []
        # For the column at hand:
        self.coefficient = machine.integers(self.memory, self.unknowns)
        self.least = 0  # the range of its sum so far, which starts as that of the carry in
        self.most = 0

    def add(self, multiple: int, shift: int, cells: tuple[int, ...]) -> None:
        """Adds a word to the sum, `shift` places to the left. The multiple must be smaller in size than the base."""
        self.addends.append(Addend(multiple, shift, cells))

    def columns(self, most_columns: int) -> list[Equation]:
        """Returns the equations, units first, which say that the sum is 0, and starts a new sum.

        Unless `most_columns` is 0, only so many are returned.
        """
        places = self.link_cells()
        self.addends = []
        self.least = self.most = 0
        equations = []
        for place in range(min(places, most_columns) if most_columns else places):
            equation = self.carry_in()
            self.add_column(equation, place)
            if place < places - 1:
                self.carry_out(equation)
            equations.append(equation)
        return equations

    def link_cells(self) -> int:
        """Chains the cells of each column in the order of the addends, and returns the number of columns."""
        places = 0
        entries = 0
        for addend in self.addends:
            places = max(places, addend.shift + len(addend.cells))
            entries += len(addend.cells)
        # Entries count from 1, so that 0 ends a chain.
        self.chain_memory: list[bytearray] = []
        self.first_entry = machine.integers(self.chain_memory, places)
        self.next_entry = machine.integers(self.chain_memory, entries + 1)
        self.cell = machine.integers(self.chain_memory, entries + 1)
        self.multiple = machine.integers(self.chain_memory, entries + 1)
        entry = entries
        for addend in reversed(self.addends):
            place = addend.shift + len(addend.cells)
            for cell in addend.cells:
                place -= 1
                self.cell[entry] = cell
                self.multiple[entry] = addend.multiple
                self.next_entry[entry] = self.first_entry[place]
                self.first_entry[place] = entry
                entry -= 1
        return places

    def carry_in(self) -> Equation:
        """Returns the start of a column's equation, which has only the carry from the column before."""
        if self.most > self.least:
            return Equation([self.unknowns + len(self.limits) - 1], [1], -self.least)
        return Equation([], [], -self.least)

    def add_column(self, equation: Equation, place: int) -> None:
        """Adds a column's cells to its equation: printed digits to the target, and each unknown once."""
        entry = self.first_entry[place]
        while entry:
            cell = self.cell[entry]
            if cell_codes.is_printed(cell):
                value = self.multiple[entry] * cell_codes.printed_digit(cell)
                equation.target -= value
                self.least += value
                self.most += value
            else:
                self.coefficient[cell] += self.multiple[entry]
            entry = self.next_entry[entry]
        entry = self.first_entry[place]
        while entry:
            cell = self.cell[entry]
            if not cell_codes.is_printed(cell) and self.coefficient[cell]:
                self.add_unknown(equation, cell, self.coefficient[cell])
                self.coefficient[cell] = 0
            entry = self.next_entry[entry]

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
