"""Writes a sum of words as one equation a column. It is a kernel because on most puzzles it outweighs the search."""

from . import machine

Equation = tuple[list[int], list[int], int]  # variables, coefficients, target
Addend = tuple[int, int, tuple[int, ...]]  # a multiple smaller than the base, a shift, and the cells of a word


class Carries:
    """Each carry is a new variable, numbered after the unknowns and counted from its least value up to its limit."""

    def __init__(self, base: int, domains: list[int]) -> None:
        self.memory: list[bytearray] = []
        self.base, self.unknowns = base, len(domains)
        self.domain = machine.integers(self.memory, self.unknowns)
        for unknown in range(self.unknowns):
            self.domain[unknown] = domains[unknown]
        self.times = machine.integers(self.memory, self.unknowns)  # in the column at hand
        self.limits: list[int] = []

    def columns(self, addends: list[Addend], most: int) -> list[Equation]:
        """That the addends come to 0, units first; only the lowest `most` columns, unless that is 0."""
        places = entries = 0
        for _, shift, cells in addends:
            places, entries = max(places, shift + len(cells)), entries + len(cells)
        # The cells of each column, as a linked list that counts from 1.
        memory: list[bytearray] = []
        head, following = machine.integers(memory, places), machine.integers(memory, entries + 1)
        cell_of, times_of = machine.integers(memory, entries + 1), machine.integers(memory, entries + 1)
        for times, shift, cells in reversed(addends):
            place = shift + len(cells)
            for cell in cells:
                place -= 1
                cell_of[entries], times_of[entries], following[entries] = cell, times, head[place]
                head[place] = entries
                entries -= 1
        equations = []
        least = greatest = 0  # the range of the carry in
        for place in range(min(places, most) if most else places):
            variables, coefficients, target = [], [], -least
            if greatest > least:
                variables.append(self.unknowns + len(self.limits) - 1)
                coefficients.append(1)
            entry = head[place]
            while entry:
                if cell_of[entry] >= 0:
                    self.times[cell_of[entry]] += times_of[entry]
                else:
                    printed = times_of[entry] * ~cell_of[entry]
                    least, greatest, target = least + printed, greatest + printed, target - printed
                entry = following[entry]
            entry = head[place]
            while entry:
                cell, entry = cell_of[entry], following[entry]
                if cell >= 0 and self.times[cell]:
                    times, self.times[cell] = self.times[cell], 0
                    first, last = times * machine.lowest(self.domain[cell]), times * machine.highest(self.domain[cell])
                    least, greatest = least + min(first, last), greatest + max(first, last)
                    variables.append(cell)
                    coefficients.append(times)
            if place < places - 1:
                least, greatest = -(-least // self.base), greatest // self.base
                target += self.base * least
                if greatest > least:
                    variables.append(self.unknowns + len(self.limits))
                    coefficients.append(-self.base)
                    self.limits.append(greatest - least)
            equations.append((variables, coefficients, target))
        return equations
