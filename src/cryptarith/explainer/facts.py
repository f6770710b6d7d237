"""What a step can establish, and the knowledge that builds up from it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from ..model.cells import Cells
from .board import Board, Clue


class Within(NamedTuple):
    variable: int
    values: frozenset[int]


class Relation(NamedTuple):
    """x = factor * y + constant"""

    x: int
    factor: int
    y: int
    constant: int


class Range(NamedTuple):
    """Of a word's value."""

    cells: Cells
    low: int
    high: int


class Cases(NamedTuple):
    """The variables have the values of one of the rows."""

    variables: tuple[int, ...]
    rows: tuple[tuple[int, ...], ...]


class Settled(NamedTuple):
    """There is no solution but these, under the open assumptions."""

    solutions: tuple[bytes, ...]


Fact = Within | Relation | Range | Cases | Settled
IMPOSSIBLE = Settled(())


class Deduction(NamedTuple):
    rule: str
    clues: tuple[Clue, ...]
    facts: tuple[Fact, ...]
    reason: Callable[[], str]  # worded only if the step is kept
    redo: Callable[[Knowledge], Deduction | None]  # the same argument from other premises
    cases: int = 0  # in its table
    table_before: Cases | None = None  # that it carries on

    @property
    def ends(self) -> bool:
        return isinstance(self.facts[0], Settled)


class Knowledge:
    """A known digit is at once ruled out for its rivals: that needs no step of its own."""

    def __init__(self, board: Board, facts: Iterable[Fact] = (), before: Knowledge | None = None) -> None:
        self.board = board
        self.allowed: list[frozenset[int]] = list(before.allowed if before else board.start)
        self.shown: list[frozenset[int]] = list(before.shown if before else board.start)  # rivals aside
        self.known: dict[int, int] = dict(before.known) if before else {}
        self.relations: tuple[Relation, ...] = before.relations if before else ()
        self.ranges: dict[Cells, tuple[int, int]] = dict(before.ranges) if before else {}
        self.cases: Cases | None = before.cases if before else None  # the last table
        for fact in facts if before else [*(Within(v, frozenset([digit])) for v, digit in board.given.items()), *facts]:
            self._learn(fact)

    def after(self, facts: Iterable[Fact]) -> Knowledge:
        return Knowledge(self.board, facts, self)

    def live_cases(self) -> Cases | None:
        """The last table, unless all that it holds is known by now."""
        return self.cases if self.cases and not self.known.keys() >= set(self.cases.variables) else None

    def table(self) -> Cases:
        """Its rows that are still possible; without one, a single empty row."""
        variables, rows = self.live_cases() or Cases((), ((),))
        return Cases(
            variables, tuple([row for row in rows if all(d in self.allowed[v] for v, d in zip(variables, row))])
        )

    def possible(self, variable: int) -> frozenset[int]:
        """The values that the table leaves it."""
        variables, rows = self.table()
        if variable in variables:
            return frozenset(row[variables.index(variable)] for row in rows)
        rivals = self.board.rivals[variable]
        taken = [{value for other, value in zip(variables, row) if other in rivals} for row in rows]
        return self.allowed[variable] - set.intersection(*taken) if taken else frozenset()

    def news(self, variable: int, values: Iterable[int]) -> list[Fact]:
        """The fact that a variable has one of the values, if that is new; its digit, if that leaves one."""
        values = frozenset(values)
        left = self.allowed[variable] & values
        if len(left) > 1:
            return [Within(variable, values)] if left != self.allowed[variable] else []
        return [IMPOSSIBLE] if not left else [] if variable in self.known else [Within(variable, left)]

    def _learn(self, fact: Fact) -> None:
        if isinstance(fact, Within):
            self.allowed[fact.variable] &= fact.values
            self.shown[fact.variable] &= fact.values
            if len(fact.values) == 1:
                (self.known[fact.variable],) = fact.values
                for rival in self.board.rivals[fact.variable]:
                    self.allowed[rival] -= fact.values
        elif isinstance(fact, Relation):
            self.relations += (fact,)
        elif isinstance(fact, Range):
            low, high = self.ranges.get(fact.cells, fact[1:])
            self.ranges[fact.cells] = max(low, fact.low), min(high, fact.high)
        elif isinstance(fact, Cases):
            self.cases = fact


def is_digit(board: Board, fact: Fact) -> bool:
    """Whether the fact gives the digit of a letter or blank."""
    return isinstance(fact, Within) and len(fact.values) == 1 and fact.variable < board.unknowns


def projections(knowledge: Knowledge, variables: Sequence[int], ways: Sequence[Sequence[int]]) -> list[Fact]:
    """What is new about each variable, if together they take one of these ways."""
    if not ways:
        return [IMPOSSIBLE]
    return [fact for variable, values in zip(variables, zip(*ways)) for fact in knowledge.news(variable, values)]
