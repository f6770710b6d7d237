"""The variables and numbers of a puzzle, and what is known of them in one case."""

from .. import cell_codes, machine


class Variables:
    """What does not change during a proof.

    Each variable has a domain to `start` from and a group, and `avoids` has the groups whose digits it cannot share.
    Each number is given by its cells, from the highest place, and must be below 2^62.
    """

    def __init__(
        self, base: int, start: list[int], groups: list[int], avoids: list[int], numbers: list[tuple[int, ...]]
    ) -> None:
        self.memory: list[bytearray] = []
        self.base = base
        self.count = len(start)
        self.start = machine.integers_from(self.memory, start)
        self.group = machine.integers_from(self.memory, groups)
        self.avoids = machine.integers_from(self.memory, avoids)
        self.number_count = len(numbers)
        self.length = machine.integers(self.memory, self.number_count)
        self.largest = machine.integers(self.memory, self.number_count)
        self.cells = machine.integer_arrays(self.memory, self.number_count, machine.MASK_BITS)
        for number in range(self.number_count):
            self.length[number] = len(numbers[number])
            for place in range(self.length[number]):
                self.cells[number][place] = numbers[number][place]
                self.largest[number] = self.largest[number] * base + base - 1

    def are_rivals(self, one: int, other: int) -> bool:
        """Tells whether two variables must have different digits."""
        return one != other and (self.avoids[one] & self.group[other]) != 0


class Knowledge:
    """A domain for each variable, and the bounds that were found for each number.

    A variable `is_known` once a fact has said so. Its digit is then ruled out for its rivals, with no further fact.
    """

    def __init__(self, variables: Variables) -> None:
        self.memory: list[bytearray] = []
        self.variables = variables
        self.domain = machine.integers(self.memory, variables.count)
        self.is_known = machine.integers(self.memory, variables.count)
        self.low = machine.integers(self.memory, variables.number_count)
        self.high = machine.integers(self.memory, variables.number_count)
        self.digits = machine.integers(self.memory, machine.MASK_BITS)  # room for those of one number
        self.least = 0
        self.most = 0
        for variable in range(self.variables.count):
            self.domain[variable] = self.variables.start[variable]
        for number in range(self.variables.number_count):
            self.high[number] = self.variables.largest[number]

    def copy_from(self, other: "Knowledge") -> None:
        for variable in range(self.variables.count):
            self.domain[variable] = other.domain[variable]
            self.is_known[variable] = other.is_known[variable]
        for number in range(self.variables.number_count):
            self.low[number] = other.low[number]
            self.high[number] = other.high[number]

    def domains(self) -> list[int]:
        return [self.domain[variable] for variable in range(self.variables.count)]

    def mask_of(self, cell: int) -> int:
        return machine.bit(cell_codes.printed_digit(cell)) if cell_codes.is_printed(cell) else self.domain[cell]

    def find_bounds(self, number: int) -> bool:
        """Sets `least` and `most` to the extremes that a number's bounds and digits allow, and tells if any exist."""
        variables = self.variables
        smallest = 0
        largest = 0
        for place in range(variables.length[number]):
            mask = self.mask_of(variables.cells[number][place])
            smallest = smallest * variables.base + machine.lowest(mask)
            largest = largest * variables.base + machine.highest(mask)
        self.least = smallest
        self.most = largest
        if self.low[number] > largest or self.high[number] < smallest:
            return False
        if self.low[number] > smallest:
            self.least = self.nearest(number, self.low[number], True)
        if self.high[number] < largest:
            self.most = self.nearest(number, self.high[number], False)
        return self.least <= self.most

    def nearest(self, number: int, start: int, upward: bool) -> int:
        """Returns the first value from `start` on, up or down, that the digits allow. There must be one."""
        base = self.variables.base
        length = self.variables.length[number]
        cells = self.variables.cells[number]
        value = start
        for place in range(length - 1, -1, -1):
            self.digits[place] = value % base
            value //= base
        matched = 0
        while matched < length and self.mask_of(cells[matched]) >> self.digits[matched] & 1:
            matched += 1
        if matched == length:
            return start
        # The last place up to there that can move on does so, and all places after it go to the other extreme.
        further = 0
        while not further:
            beyond = -machine.bit(self.digits[matched] + 1) if upward else machine.bit(self.digits[matched]) - 1
            further = self.mask_of(cells[matched]) & beyond
            matched -= 1
        for place in range(length):
            if place <= matched:
                value = value * base + self.digits[place]
            else:
                mask = further if place == matched + 1 else self.mask_of(cells[place])
                value = value * base + (machine.lowest(mask) if upward else machine.highest(mask))
        return value
