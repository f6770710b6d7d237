"""Solve, explain and make cryptarithms: arithmetic with its digits hidden behind letters or blanks."""

from importlib import import_module
from typing import TYPE_CHECKING

from .api import count, parse, solutions, solve
from .model.deadlines import Deadline
from .model.errors import PuzzleError
from .model.puzzle import Puzzle
from .model.results import Result, Solution

__version__ = "0.1.0"
__all__ = [
    "Deadline", "Explanation", "Puzzle", "PuzzleError", "Result", "Solution", "Step",
    "count", "explain", "generate", "parse", "solutions", "solve",
]  # fmt: skip

if TYPE_CHECKING:
    from . import generate
    from .explainer.explanations import explain
    from .model.proofs import Explanation, Step
else:
    _LAZY = {"explain": ".explainer.explanations", "Explanation": ".model.proofs", "Step": ".model.proofs"}

    def __getattr__(name: str) -> object:
        """Solving starts faster without the rest."""
        if name == "generate":
            return import_module(".generate", __name__)
        if name not in _LAZY:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(_LAZY[name], __name__), name)
