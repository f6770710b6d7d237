"""A puzzle as it was understood."""

from typing import NamedTuple

from .expressions import Condition, Expression, Word, as_typed, write, write_condition
from .layouts import Layout
from .rules import Rules
from .symbols import key


class Puzzle(NamedTuple):
    """`cryptarith.parse` makes one. `rules`, `reading` and `notes` are public; the other fields may change."""

    rules: Rules
    symbols: tuple[str, ...]  # of each unknown: a letter's first spelling, or the mark of a blank
    letters: tuple[int, ...]  # the unknowns that are letters
    words: tuple[Word, ...]  # as written, in reading order; the rules on zeros apply to these
    conditions: tuple[Condition, ...]
    printed: frozenset[int] = frozenset()  # the digits that `exclusive` keeps from the letters
    question: Expression | None = None
    layout: Layout | None = None
    notes: tuple[str, ...] = ()  # how anything doubtful was read
    other_reading: str = ""  # to mention if there is no solution
    entered: tuple[tuple[int, int], ...] = ()  # unknowns and the digits that a player has put in them

    @property
    def reading(self) -> str:
        """Text that, under the same rules, reads as this puzzle."""
        layout = self.layout
        parts = [
            write_condition(condition, as_typed) for condition in self.conditions[layout.conditions if layout else 0 :]
        ]
        if self.question is not None:
            parts.append(f"find {write(self.question, as_typed)}")
        if layout is None:
            return "; ".join(parts)
        return "\n".join(["".join([text for text, _ in line]) for line in layout.lines] + parts)

    def letter_keys(self) -> dict[str, int]:
        return {key(self.symbols[letter], self.rules.case_sensitive): letter for letter in self.letters}

    def also(self, *conditions: Condition) -> "Puzzle":
        return self._replace(conditions=self.conditions + conditions)

    def _repr_html_(self) -> str:
        from ..render.html import notebook_html  # notebooks look for a method, so this one import must run upward

        return notebook_html(self)

    def __str__(self) -> str:
        return self.reading

    def __repr__(self) -> str:
        rules = "".join(f", {name}={value!r}" for name, value in self.rules.changed().items())
        return f"Puzzle({self.reading!r}{rules})"
