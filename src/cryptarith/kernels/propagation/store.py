"""The state of the search by propagation: domains that can be restored, and the constraints that wait to run."""

from .. import machine


class Store:
    """`scopes` lists the variables of each constraint. At first every constraint is waiting."""

    def __init__(self, base: int, domains: list[int], scopes: list[list[int]]) -> None:
        self.memory: list[bytearray] = []
        self.base = base
        self.variables = len(domains)
        self.constraints = len(scopes)
        self.domain = machine.integers_from(self.memory, domains)
        self.work = 0
        self.thorough = True  # If not, a variable wakes its constraints only when it has one value left.
        self.store_scopes(scopes)
        self.index_watchers()
        # The trail has an entry for each change, and each change removes a value.
        values = 0
        for variable in range(self.variables):
            values += machine.popcount(self.domain[variable])
        self.trail_variable = machine.integers(self.memory, values)
        self.trail_domain = machine.integers(self.memory, values)  # as it was before the change
        self.mark = 0  # the length of the trail
        # The queue is a ring, with one spare entry so that it never looks empty when it is full.
        self.queue = machine.integers(self.memory, self.constraints + 1)
        self.front = 0
        self.back = 0
        self.waiting = machine.integers(self.memory, self.constraints)
        self.wake_all()

    def store_scopes(self, scopes: list[list[int]]) -> None:
        self.scope = machine.integer_arrays(self.memory, self.constraints, 0)
        self.arity = machine.integers(self.memory, self.constraints)
        longest = 0
        for constraint in range(self.constraints):
            self.scope[constraint] = machine.integers_from(self.memory, scopes[constraint])
            self.arity[constraint] = len(scopes[constraint])
            longest = max(longest, self.arity[constraint])
        # The constraint that is running may use these, with a mask for each variable of its scope.
        self.reachable = machine.integers(self.memory, longest + 1)
        self.supported = machine.integers(self.memory, longest + 1)

    def index_watchers(self) -> None:
        """Lists the constraints on each variable in `watchers`, from its `first_watcher` on, by a counting sort."""
        self.first_watcher = machine.integers(self.memory, self.variables + 1)
        for constraint in range(self.constraints):
            for i in range(self.arity[constraint]):
                self.first_watcher[self.scope[constraint][i]] += 1
        for variable in range(self.variables):
            self.first_watcher[variable + 1] += self.first_watcher[variable]
        self.watchers = machine.integers(self.memory, self.first_watcher[self.variables])
        for constraint in range(self.constraints - 1, -1, -1):
            for i in range(self.arity[constraint]):
                variable = self.scope[constraint][i]
                self.first_watcher[variable] -= 1
                self.watchers[self.first_watcher[variable]] = constraint

    def narrow(self, variable: int, mask: int) -> bool:
        """Keeps only the values in the mask. Returns False, and changes nothing, if that would leave none."""
        old = self.domain[variable]
        new = old & mask
        if new and new != old:
            mark = self.mark
            self.trail_variable[mark] = variable
            self.trail_domain[mark] = old
            self.mark = mark + 1
            self.domain[variable] = new
            if self.thorough or machine.is_single(new):
                for i in range(self.first_watcher[variable], self.first_watcher[variable + 1]):
                    self.wake(self.watchers[i])
        return new != 0

    def wake(self, constraint: int) -> None:
        if not self.waiting[constraint]:
            self.waiting[constraint] = True
            self.queue[self.back] = constraint
            self.back = self.back + 1 if self.back < self.constraints else 0

    def wake_all(self) -> None:
        for constraint in range(self.constraints):
            self.wake(constraint)

    def wake_again(self, constraint: int, mark: int) -> None:
        """Wakes a constraint that has just run, if a change that it made since `mark` would wake others."""
        for entry in range(mark, self.mark):
            if self.thorough or machine.is_single(self.domain[self.trail_variable[entry]]):
                self.wake(constraint)

    def take(self) -> int:
        """Returns the next constraint in the queue, or -1. It counts as waiting until the caller says otherwise."""
        if self.front == self.back:
            return -1
        constraint = self.queue[self.front]
        self.front = self.front + 1 if self.front < self.constraints else 0
        return constraint

    def restore(self, mark: int) -> None:
        """Undoes every change since the trail stood at `mark`, and empties the queue."""
        while self.front != self.back:
            self.waiting[self.take()] = False
        while self.mark > mark:
            self.mark -= 1
            self.domain[self.trail_variable[self.mark]] = self.trail_domain[self.mark]
