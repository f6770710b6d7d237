"""Counts the solutions of linear conditions without visiting them."""

from collections.abc import Iterator

from ..kernels.propagation.nodes import Leaf
from ..model.domains import digits_in_mask
from .formulas import SIGNS
from .linear import weights_of
from .problem import Problem

Sum = tuple[int, dict[int, int], int]  # the signs that it may have, its weights, and its constant
State = tuple[int | None, ...]  # each sum so far, or None once it is sure to hold; and last, the digits taken

MEMORY = 1 << 25  # bytes, roughly, for the states of one step


class Tally:
    """Gives digits to the unknowns, heaviest first, and merges the assignments that reach the same state.

    Few states can still come out right if the unknowns are mostly blanks: in a plain sum, one for each carry. If they
    grow too many, it stands aside for the searches.
    """

    def __init__(self, problem: Problem, conditions: list[Sum]) -> None:
        self.problem, self.conditions = problem, conditions
        self.work = self.found = self.placed = 0
        self.done = self.doubtful = False
        self.steps = self._steps()

    def advance(self, budget: int, wanted: int) -> list[bytes]:
        stop = self.work + budget
        while self.work < stop and not self.done:
            self.work += next(self.steps, budget)
        return []

    def progress(self) -> float:
        return 1.0 if self.done else self.placed / (len(self.problem.domains) + 1)

    def _steps(self) -> Iterator[int]:
        """Yields the work of each."""
        problem, conditions = self.problem, self.conditions
        takers = set(problem.puzzle.letters) if problem.blanks_differ else problem.rivals
        avoiders = set(problem.rivals)  # of the digits that are taken; only those still to come
        order = _in_order(len(problem.domains), conditions)
        if problem.blanks_differ:
            avoiders |= set(range(len(problem.domains))) - takers
            order.sort(key=lambda entry: entry[0] not in takers)
        size = 200 + 40 * len(conditions) + len(problem.domains)  # of a state, in bytes
        rests = [_Rest(problem, *condition[:2]) for condition in conditions]
        start = (*[constant for _, _, constant in conditions], 0)
        possible = all(rest.signs_after(total) & rest.wanted for total, rest in zip(start, rests))
        states: dict[State, int] = {start: 1} if possible else {}  # each with the number of ways to reach it
        for unknown, places in order:
            moved = [(place, rests[place].remove(unknown), rests[place]) for place in places]
            takes, avoids = unknown in takers, unknown in avoiders
            avoiders.discard(unknown)
            before, states = states, {}
            for state, ways in before.items():
                taken, after = state[-1] or 0, list(state)
                digits = digits_in_mask(problem.domains[unknown] & ~(taken * avoids))
                for digit in digits:
                    for place, weight, rest in moved:
                        if (total := state[place]) is not None:
                            total += weight * digit
                            signs = rest.signs_after(total)
                            if not signs & rest.wanted:
                                break
                            after[place] = total if signs & ~rest.wanted else None
                    else:
                        after[-1] = taken | takes << digit if avoiders else 0
                        reached = tuple(after)
                        states[reached] = states.get(reached, 0) + ways
                yield 100 + len(digits) * (30 * len(moved) + size // 20)
                if len(states) * size > MEMORY:
                    self.placed = 0
                    return
            self.placed += 1
        self.found, self.done = sum(states.values()), True


class _Rest:
    """The range of what the unknowns without a digit can add to a sum."""

    def __init__(self, problem: Problem, wanted: int, weights: dict[int, int]) -> None:
        self.problem, self.wanted, self.weights = problem, wanted, weights
        self.least, self.most = problem.range_of(weights)

    def remove(self, unknown: int) -> int:
        """Returns its weight."""
        least, most = self.problem.range_of({unknown: self.weights[unknown]})
        self.least, self.most = self.least - least, self.most - most
        return self.weights[unknown]

    def signs_after(self, total: int) -> int:
        """Those that the whole sum can still have, as in SIGNS."""
        least, most = total + self.least, total + self.most
        return (least < 0) | (least <= 0 <= most) << 1 | (most > 0) << 2


def by_tally(problem: Problem) -> Tally | None:
    """If every condition is linear, and it is not just equations in different letters, which searches count faster."""
    conditions = [(SIGNS["="], *weights_of(terms, problem.base)) for terms in problem.equations]
    for formula in problem.formulas:
        leaf, *others = formula.nodes
        if others or not isinstance(leaf, Leaf):
            return None
        conditions.append((formula.signs, leaf.weights, leaf.constant))
    if problem.rows or (len(problem.rivals) == len(problem.domains) and not problem.formulas):
        return None
    return Tally(problem, conditions)


def _in_order(unknowns: int, conditions: list[Sum]) -> list[tuple[int, list[int]]]:
    """Each unknown with the conditions that it is in.

    They go one condition at a time, unless that shares many unknowns with the one before, as in A < B < C.
    """
    rank: dict[int, tuple[int, int]] = {}
    places: list[list[int]] = [[] for _ in range(unknowns)]
    group = 0
    for place, (_, weights, _) in enumerate(conditions):
        group += 3 * sum(place - 1 in places[unknown][-1:] for unknown in weights) < len(weights)
        for unknown, weight in weights.items():
            rank.setdefault(unknown, (group, -abs(weight)))
            places[unknown].append(place)
    return sorted(enumerate(places), key=lambda entry: rank.get(entry[0], (group + 1, 0)))
