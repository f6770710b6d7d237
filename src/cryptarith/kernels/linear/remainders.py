"""The digits of an unknown that settle a low column, once it is the last to be open there."""

from .. import machine

SCALE_MARGIN = 1e-9  # This keeps a product that should be whole from being rounded to just below.


class Remainders:
    """The later unknowns add nothing to such a column, so there the debt and this unknown's part must agree."""

    def __init__(self, base: int, columns: int) -> None:
        self.memory: list[bytearray] = []
        self.base = base
        # For each column:
        self.modulus = machine.integers(self.memory, columns)  # the value of the next place
        self.scale = machine.reals(self.memory, columns)  # takes a remainder by that to its leading digit
        self.weight = machine.integers(self.memory, columns)  # for which its table was made, or 0 for none
        self.fitting = machine.integer_arrays(self.memory, columns, base)  # by a debt's digit, the digits that pay it
        for column in range(columns):
            place_value = self.modulus[column - 1] if column else 1
            self.modulus[column] = place_value * self.base
            self.scale[column] = (1 + SCALE_MARGIN) / place_value

    def keep_fitting(self, column: int, weight: int, owed: list[int], choices: list[int], size: int) -> None:
        """Keeps, for each branch of a batch, the digits that agree with its debt in the column."""
        if self.weight[column] != weight:
            self.tabulate(column, weight)
        fitting = self.fitting[column]
        modulus = self.modulus[column]
        scale = self.scale[column]
        for i in range(size):
            choices[i] &= fitting[machine.truncate(owed[i] % modulus * scale)]

    def tabulate(self, column: int, weight: int) -> None:
        """Sorts the digits by what their multiple of the weight has in the column."""
        self.weight[column] = weight
        fitting = self.fitting[column]
        modulus = self.modulus[column]
        for digit in range(self.base):
            fitting[digit] = 0
        step = weight % modulus
        remainder = 0
        for digit in range(self.base):
            fitting[machine.truncate(remainder * self.scale[column])] |= machine.bit(digit)
            remainder += step
            remainder -= modulus & -(remainder >= modulus)  # This spares a division for each digit.
