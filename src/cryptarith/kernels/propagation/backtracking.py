"""The search by propagation: it gives a value to one variable at a time, and lets the network draw the consequences."""

from typing import Any

from .. import machine
from ..search import Search
from .network import Network

LEAST_BLAME = 0.01  # Even a variable in no constraint must be chosen in the end.
# The first choices are made knowing least, so the search restarts after so many failures, and then ever more seldom.
FIRST_RESTART = 200
RESTART_GROWTH = 3
SPLIT_LEVEL = 6  # It has hundreds of branches to share out, and yet little of the work is above it.

# Whose share a branch is in:
OURS = 0
ANOTHERS = 1
UNSETTLED = 2


class PropagationSearch(Search):
    """The first `width` variables of the network are the unknowns, and they determine the others.

    It takes those in `order` first. For the rest, it learns which variables cause failures and prefers those
    (dom/wdeg), restarting now and then until it has a solution. Digits are tried from the lowest, except for the
    unknowns in `downward`. If not `thorough`, it does less at each node below the root.
    """

    def __init__(self, network: Network, width: int, order: list[int], downward: list[int], thorough: bool) -> None:
        self.network = network
        self.store = self.network.store
        variables = self.store.variables
        Search.__init__(self, width, variables)
        self.thorough = thorough
        self.order = machine.integers_from(self.memory, order)
        self.ordered = len(order)
        self.learns = self.ordered < self.width
        # For each variable:
        self.downward = machine.integers(self.memory, variables)
        for unknown in downward:
            self.downward[unknown] = True
        self.blame = machine.reals(self.memory, variables)  # its constraints and their failures: its weighted degree
        first_watcher = self.store.first_watcher
        for variable in range(variables):
            self.blame[variable] = LEAST_BLAME + first_watcher[variable + 1] - first_watcher[variable]
        # For each level but 0, which is the root:
        self.chosen = machine.integers(self.memory, variables + 1)  # its variable
        self.mark = machine.integers(self.memory, variables + 1)  # the length of the trail before the choice
        self.propagating = True
        self.failures = 0
        self.next_restart = FIRST_RESTART  # in failures, or -1 for never

    def assume(self, variables: list[int], digits: bytes) -> None:
        """Starts again, on the solutions in which the variables have these digits."""
        self.store.restore(0)
        self.store.wake_all()
        self.level = 0
        self.done = False
        self.propagating = True
        for i in range(len(variables)):
            if not self.store.narrow(variables[i], machine.bit(digits[i])):
                self.done = True
                return

    def split_like(self, model: Any) -> bool:
        """Puts the model's first choices before all others. Their values decide whose a branch is."""
        first = model.first_choices()
        self.order = machine.integers_from(self.memory, first + [self.order[i] for i in range(self.ordered)])
        self.ordered += len(first)
        self.split_level = len(first)
        return self.split_level > 0

    def first_choices(self) -> list[int]:
        return [self.chosen[level] for level in range(1, min(SPLIT_LEVEL, self.level) + 1)]

    def owner_of_branch(self) -> int:
        """Returns OURS, ANOTHERS or UNSETTLED, by the values of the first `split_level` variables of the order.

        A search that is not shared looks at none, and owns every key.
        """
        key = 0
        for i in range(self.split_level):
            domain = self.store.domain[self.order[i]]
            if not machine.is_single(domain):
                return UNSETTLED
            key = (key << machine.INDEX_BITS) | machine.lowest(domain)
        return OURS if self.owns(key) else ANOTHERS

    def run(self) -> None:
        while self.work < self.stop and not self.done:
            if self.propagating:
                self.propagate()
            elif self.level == 0:
                self.done = True
            elif self.untried[self.level]:
                self.try_next_value()
            else:
                self.level -= 1

    def propagate(self) -> None:
        """Lets the network run, and goes down from a fixed point or learns from a failure."""
        self.store.work = self.work
        may_hold = self.network.propagate(self.stop)
        self.work = self.store.work + 2
        if self.network.interrupted:
            return
        self.propagating = False
        if may_hold:
            self.descend()
        elif self.learns:
            self.learn()

    def try_next_value(self) -> None:
        variable = self.chosen[self.level]
        untried = self.untried[self.level]
        choice = machine.bit(machine.highest(untried)) if self.downward[variable] else untried & -untried
        self.untried[self.level] = untried ^ choice
        self.store.restore(self.mark[self.level])
        self.store.thorough = self.thorough
        self.store.narrow(variable, choice)
        self.propagating = True

    def descend(self) -> None:
        """Opens a level for the next variable, or records a solution if none is left."""
        owner = self.owner_of_branch()
        if owner == ANOTHERS:
            return
        if not self.listing and owner == OURS and self.network.holds_throughout():
            self.count_all_choices()
            return
        variable = self.next_in_order()
        if variable < 0 and self.learns:
            variable = self.most_blamed()
        if variable < 0:
            for unknown in range(self.width):
                self.digits[unknown] = machine.lowest(self.store.domain[unknown])
            self.next_restart = -1  # A restart would meet this solution again.
            self.record(self.network.doubts == 0)
            return
        self.level += 1
        self.chosen[self.level] = variable
        self.mark[self.level] = self.store.mark
        self.options[self.level] = self.untried[self.level] = self.store.domain[variable]

    def count_all_choices(self) -> None:
        choices = 1
        for unknown in range(self.width):
            choices *= machine.popcount(self.store.domain[unknown])
        self.found += choices
        self.next_restart = -1

    def next_in_order(self) -> int:
        """Returns the first open variable of the given order, or -1."""
        for i in range(self.ordered):
            if not machine.is_single(self.store.domain[self.order[i]]):
                return self.order[i]
        return -1

    def most_blamed(self) -> int:
        """Returns the open variable with the most blame for each value that it has left, or -1."""
        best = -1
        best_blame = 0.0
        best_values = 1
        for variable in range(self.store.variables):
            domain = self.store.domain[variable]
            if machine.is_single(domain):
                continue
            values = machine.popcount(domain)
            if self.blame[variable] * best_values > best_blame * values:
                best = variable
                best_blame = self.blame[variable]
                best_values = values
        self.work += self.store.variables >> 2
        return best

    def learn(self) -> None:
        """Blames the variables of the constraint that failed, and restarts if that is due."""
        culprit = self.network.culprit
        if culprit != 0:  # All-different has every letter, so its failure singles out none.
            for i in range(self.store.arity[culprit]):
                self.blame[self.store.scope[culprit][i]] += 1
        self.failures += 1
        if self.failures == self.next_restart and self.level > 0:
            self.next_restart *= RESTART_GROWTH
            self.store.restore(self.mark[1])
            self.level = 0
            self.propagating = True
