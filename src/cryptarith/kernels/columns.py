"""Splits a sum of words into columns, for the solver and the explainer alike.

It is a kernel because on most puzzles this takes longer than the search.
"""

from . import machine


class Addend:
    """A word times `multiple` times base^`shift`. The cells run from the highest place down."""

    def __init__(self, multiple: int, shift: int, cells: tuple[int, ...]) -> None:
        self.multiple = multiple
        self.shift = shift
        self.cells = cells


class Columns:
    """The cells of the addends, chained by column. There are `count` columns, and the units are at place 0.

    Each cell is an entry, and the entries of a column follow the order of the addends. They are numbered from 1, so
    that 0 ends a chain.
    """

    def __init__(self, addends: list[Addend]) -> None:
        self.memory: list[bytearray] = []
        self.count = 0
        self.link_cells(addends)

    def link_cells(self, addends: list[Addend]) -> None:
        entries = 0
        for addend in addends:
            self.count = max(self.count, addend.shift + len(addend.cells))
            entries += len(addend.cells)
        self.first_entry = machine.integers(self.memory, self.count)
        # For each entry:
        self.next_entry = machine.integers(self.memory, entries + 1)
        self.cell = machine.integers(self.memory, entries + 1)
        self.multiple = machine.integers(self.memory, entries + 1)
        self.addend = machine.integers(self.memory, entries + 1)  # its index
        entry = entries
        index = len(addends)
        for addend in reversed(addends):
            index -= 1
            place = addend.shift + len(addend.cells)
            for cell in addend.cells:
                place -= 1
                self.cell[entry] = cell
                self.multiple[entry] = addend.multiple
                self.addend[entry] = index
                self.next_entry[entry] = self.first_entry[place]
                self.first_entry[place] = entry
                entry -= 1

    def cells_at(self, place: int) -> dict[int, int]:
        """Returns the cell of each addend that reaches into a column, by the index of the addend."""
        cells = {}
        entry = self.first_entry[place]
        while entry:
            cells[self.addend[entry]] = self.cell[entry]
            entry = self.next_entry[entry]
        return cells
