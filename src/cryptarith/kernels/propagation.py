"""The search by propagation, for any puzzle."""

from . import machine
from .network import Network
from .search import Search


class Propagation(Search):
    """Gives a value to one variable at a time, and lets the network draw the consequences.

    The first `width` variables are the unknowns, and they determine the others. It takes those in `order` first. For
    the rest, it learns which variables cause failures and prefers those, starting afresh now and then until it has a
    solution. Digits are tried from the lowest, except for the unknowns in `downward`. If not `thorough`, it does less
    at each node below the root.
    """

    def __init__(self, network: Network, width: int, order: list[int], downward: list[int], thorough: bool) -> None:
        self.network = network
        self.store = self.network.store
        Search.__init__(self, width, self.store.variables)
        self.thorough, self.learns = thorough, len(order) < width
        variables = self.store.variables
        self.ordered = len(order)
        self.order, self.downward = machine.integers(self.memory, width), machine.integers(self.memory, variables)
        for i in range(self.ordered):
            self.order[i] = order[i]
        for unknown in downward:
            self.downward[unknown] = 1
        self.blame = machine.reals(self.memory, variables)
        for variable in range(variables):
            self.blame[variable] = 0.01 + self.store.first[variable + 1] - self.store.first[variable]
        # By level. Level 0 is the root, and has no variable.
        self.chosen = machine.integers(self.memory, variables + 1)
        self.mark = machine.integers(self.memory, variables + 1)  # the trail before the choice
        self.propagating = True
        self.failures, self.patience = 0, 200

    def assume(self, variables: list[int], digits: bytes) -> None:
        """Starts again, on the solutions in which the variables have these digits."""
        self.store.restore(0)
        for constraint in range(self.store.constraints):
            self.store.wake(constraint)
        self.level, self.done, self.propagating = 0, False, True
        for i in range(len(variables)):
            self.done = self.done or not self.store.narrow(variables[i], machine.bit(digits[i]))

    def run(self) -> None:
        while self.work < self.stop and not self.done:
            if self.propagating:
                self.store.work = self.work
                outcome = self.network.propagate(self.stop)
                self.work = self.store.work + 2
                self.propagating = outcome < 0
                if outcome > 0:
                    self.descend()
                elif outcome == 0 and self.learns:
                    self.learn()
            elif self.level == 0:
                self.done = True
            elif self.untried[self.level]:
                variable, untried = self.chosen[self.level], self.untried[self.level]
                choice = machine.bit(machine.highest(untried)) if self.downward[variable] else untried & -untried
                self.untried[self.level] = untried ^ choice
                self.store.restore(self.mark[self.level])
                self.store.thorough = self.thorough
                self.store.narrow(variable, choice)
                self.propagating = True
            else:
                self.level -= 1

    def descend(self) -> None:
        variable = self.next_in_order()
        if variable < 0 and self.learns:
            variable = self.most_blamed()
        if variable < 0:
            for unknown in range(self.width):
                self.digits[unknown] = machine.lowest(self.store.domain[unknown])
            self.patience = -1  # a fresh start would meet this solution again
            self.record(self.network.doubts == 0)
            return
        self.level += 1
        self.chosen[self.level], self.mark[self.level] = variable, self.store.mark
        self.options[self.level] = self.untried[self.level] = self.store.domain[variable]

    def next_in_order(self) -> int:
        for i in range(self.ordered):
            if not machine.single(self.store.domain[self.order[i]]):
                return self.order[i]
        return -1

    def most_blamed(self) -> int:
        """The open variable with the most blame for each value that it has left."""
        best, best_blame, best_size = -1, 0.0, 1
        for variable in range(self.store.variables):
            domain = self.store.domain[variable]
            if not machine.single(domain) and self.blame[variable] * best_size > best_blame * machine.size(domain):
                best, best_blame, best_size = variable, self.blame[variable], machine.size(domain)
        self.work += self.store.variables >> 2
        return best

    def learn(self) -> None:
        culprit = self.network.culprit
        for i in range(self.store.size[culprit] if culprit else 0):
            self.blame[self.store.scope[culprit][i]] += 1
        self.failures += 1
        if self.failures == self.patience and self.level:
            self.patience *= 3
            self.store.restore(self.mark[1])
            self.level, self.propagating = 0, True
