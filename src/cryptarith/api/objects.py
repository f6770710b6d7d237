"""The puzzle and the result as callers get them: the model's data, with the methods that need more than the model."""

from typing import Any

from ..model import puzzle, results
from ..model.building import rebuilt
from ..options.rules import make_rules


class Puzzle(puzzle.Puzzle):
    """A puzzle with its rules. `parse` makes one; `reading`, `rules` and `notes` are public."""

    __slots__ = ()

    def with_rules(self, **rules: Any) -> "Puzzle":
        """Returns the puzzle with these rules too. `given` and `classes` add to those that it has."""
        before = self.rules.changed()
        for name in ("given", "classes"):
            if isinstance(rules.get(name), dict):
                rules[name] = before.get(name, {}) | rules[name]
        return Puzzle._make(rebuilt(self, make_rules(before | rules), {}))

    def to_dict(self) -> results.Record:
        """Returns the puzzle as a line of `batch` has it."""
        return {"puzzle": self.reading, **self.rules.changed()}

    def _repr_html_(self) -> str:
        from ..render.html import notebook_puzzle  # slow to import

        return notebook_puzzle(self)


class Result(results.Result):
    """What `solve` found. It has the fields of the JSON result, and prints as the command shows it."""

    def __str__(self) -> str:
        from ..render.text import result_text  # a program that only solves starts faster without it

        return result_text(self)

    def _repr_html_(self) -> str:
        from ..render.html import notebook_result  # slow to import

        return notebook_result(self)
