"""The state of the search by propagation: domains that can be restored, and the constraints that wait to run."""

from . import machine


class Store:
    """`scopes` lists the variables of each constraint. At first every constraint is waiting."""

    def __init__(self, base: int, domains: list[int], scopes: list[list[int]]) -> None:
        self.memory: list[bytearray] = []
        self.base = base
        self.variables = variables = len(domains)
        self.constraints = constraints = len(scopes)
        self.domain = machine.integers(self.memory, variables)
        changes = 0
        for variable in range(variables):
            self.domain[variable] = domains[variable]
            changes += machine.size(self.domain[variable])
        self.trail = machine.integers(self.memory, 2 * changes)  # pairs of a variable and its former domain
        self.mark = 0
        self.index(scopes)
        self.queue = machine.integers(self.memory, constraints + 1)
        self.waiting = machine.integers(self.memory, constraints)
        self.head = self.tail = self.work = 0
        self.thorough = True  # if not, only a variable's last change wakes its constraints
        for constraint in range(constraints):
            self.wake(constraint)

    def index(self, scopes: list[list[int]]) -> None:
        """Lists each constraint's variables and each variable's constraints."""
        self.scope = machine.integer_rows(self.memory, self.constraints, 0)
        self.size = machine.integers(self.memory, self.constraints)
        self.first = machine.integers(self.memory, self.variables + 1)  # where a variable's `watchers` start
        longest = 0
        for constraint in range(self.constraints):
            variables = scopes[constraint]
            self.size[constraint] = len(variables)
            self.scope[constraint] = scope = machine.integers(self.memory, self.size[constraint])
            longest = max(longest, self.size[constraint])
            for i in range(self.size[constraint]):
                scope[i] = variables[i]
                self.first[scope[i]] += 1
        for variable in range(self.variables):
            self.first[variable + 1] += self.first[variable]
        self.watchers = machine.integers(self.memory, self.first[self.variables])
        for constraint in range(self.constraints - 1, -1, -1):
            for i in range(self.size[constraint]):
                variable = self.scope[constraint][i]
                self.first[variable] -= 1
                self.watchers[self.first[variable]] = constraint
        self.scratch = machine.integer_rows(self.memory, 2, longest + 1)

    def narrow(self, variable: int, mask: int) -> bool:
        """Keeps only the values in the mask. False if that would leave none."""
        old = self.domain[variable]
        new = old & mask
        if new and new != old:
            self.trail[self.mark], self.trail[self.mark + 1] = variable, old
            self.mark += 2
            self.domain[variable] = new
            if self.thorough or machine.single(new):
                for i in range(self.first[variable], self.first[variable + 1]):
                    self.wake(self.watchers[i])
        return new != 0

    def wake(self, constraint: int) -> None:
        if not self.waiting[constraint]:
            self.waiting[constraint] = 1
            self.queue[self.tail] = constraint
            self.tail = self.tail + 1 if self.tail < self.constraints else 0

    def rewake(self, constraint: int, mark: int) -> None:
        """Wakes a constraint that has just run, if a change that it made since `mark` would wake others."""
        for i in range(mark >> 1, self.mark >> 1):
            if self.thorough or machine.single(self.domain[self.trail[2 * i]]):
                self.wake(constraint)

    def take(self) -> int:
        """The next constraint in the queue, or -1. It counts as waiting until the caller says otherwise."""
        if self.head == self.tail:
            return -1
        constraint = self.queue[self.head]
        self.head = self.head + 1 if self.head < self.constraints else 0
        return constraint

    def restore(self, mark: int) -> None:
        """Undoes every change since the trail stood at `mark`, and empties the queue."""
        while self.head != self.tail:
            self.waiting[self.take()] = 0
        while self.mark > mark:
            self.mark -= 2
            self.domain[self.trail[self.mark]] = self.trail[self.mark + 1]
