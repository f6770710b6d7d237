"""Sets up searches by propagation."""

from collections.abc import Sequence

from ...kernels.propagation.backtracking import PropagationSearch
from ..problem import Problem
from . import Slopes
from .network import NetworkInput

BY_WEIGHTED_DEGREE = ()  # the order that lets the search choose as it goes


class Propagation:
    """Makes searches of one problem, which share the work of translating it.

    An unknown with a positive slope has its digits tried from the top.
    """

    def __init__(self, problem: Problem, slopes: Slopes | None = None) -> None:
        self.input = NetworkInput(problem)
        self.width = len(problem.domains)
        self.downward = [unknown for unknown, slope in (slopes or {}).items() if slope > 0]

    def search(self, order: Sequence[int] = BY_WEIGHTED_DEGREE, thorough: bool = True) -> PropagationSearch:
        """Returns a new search that branches on the unknowns in that order."""
        return PropagationSearch(self.input.network(), self.width, list(order), self.downward, thorough)
