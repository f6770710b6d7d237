"""Solve, explain and make cryptarithms: arithmetic with its digits hidden behind letters or blanks."""

from .api import count, parse, solutions, solve
from .model.errors import PuzzleError
from .model.puzzle import Puzzle
from .model.results import Result, Solution

__version__ = "0.1.0"
__all__ = ["Puzzle", "PuzzleError", "Result", "Solution", "count", "parse", "solutions", "solve"]
