"""A puzzle sorted into the kinds of constraint that the kernels know."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING

from ..model.arithmetic import NoValue
from ..model.domains import domains_of, mask_of
from ..model.evaluation import Evaluation
from ..model.expressions import Chain, Expression, Word
from ..model.operations import COMPARISONS
from ..model.puzzle import Puzzle
from .linear import Terms, linear_terms

if TYPE_CHECKING:
    from ..kernels.propagation.nodes import Formula
    from .formulas import Nodes

Row = tuple[tuple[int, ...], int, tuple[int, ...]]  # the cells of a word, of one digit, and of their product


class Problem:
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.base = puzzle.rules.base
        self.allowed = domains_of(puzzle)  # by the rules alone
        self.domains = self.allowed.copy()  # and by conditions on one unknown
        self.equations: list[Terms] = []  # each adds up to 0
        self.rows: list[Row] = []
        self.formulas: list[Formula] = []
        self.nonlinear: list[tuple[Expression, Expression]] = []  # the sides of the formulas that are equations
        self.rivals = frozenset(puzzle.letters if puzzle.rules.distinct else ())  # no two of them share a digit
        is_mixed = 0 < len(puzzle.letters) < len(puzzle.symbols)
        self.blanks_differ = puzzle.rules.exclusive and is_mixed  # from the letters
        self.constants = Evaluation(self.base, ())
        self.undefined = ""  # why a constant has no value
        try:
            for sides, comparisons in puzzle.conditions:
                for i, comparison in enumerate(comparisons):
                    self._add(sides[i], comparison, sides[i + 1])
        except NoValue as error:
            self.undefined = str(error)

    def has_only(self, equations: int = 0, formulas: int = 0) -> bool:
        """Whether so many of these, the domains and different letters are all that there is."""
        others = self.rows or self.blanks_differ
        return len(self.equations) == equations and len(self.formulas) == formulas and not others

    def pool(self, letters: Iterable[int]) -> int:
        """The digits that some of them may take."""
        pool = 0
        for letter in letters:
            pool |= self.domains[letter]
        return pool

    def range_of(self, weights: dict[int, int]) -> tuple[int, int]:
        """The least and the most that these unknowns can add up to, each by its own domain."""
        least = most = 0
        for unknown, weight in weights.items():
            domain = self.domains[unknown]
            ends = weight * ((domain & -domain).bit_length() - 1), weight * (domain.bit_length() - 1)
            least, most = least + min(ends), most + max(ends)
        return least, most

    def new_nodes(self) -> Nodes:
        return _nodes_class()(self.constants)

    def _add(self, left: Expression, comparison: str, right: Expression) -> None:
        if self._add_to_domain(left, comparison, right):
            return
        if comparison == "=" and (self._add_row(left, right) or self._add_row(right, left)):
            return
        linear = linear_terms([(1, left), (-1, right)], self.constants)
        if linear and comparison == "=":
            self.equations.append(linear[0])
            return
        nodes = self.new_nodes()
        if linear:
            nodes.leaf(linear[0])
        else:
            nodes.operation("-", nodes.expression(left), nodes.expression(right))
            self.nonlinear += [(left, right)] * (comparison == "=")
        self.formulas.append(nodes.formula(comparison))

    def _add_to_domain(self, left: Expression, comparison: str, right: Expression) -> bool:
        """Such as D = 5."""
        if not (isinstance(left, Word) and isinstance(right, Word) and len(left.cells) == len(right.cells) == 1):
            return False
        (unknown,), (printed,) = left.cells, right.cells
        if not printed < 0 <= unknown:
            return False
        self.domains[unknown] &= mask_of(d for d in range(self.base) if COMPARISONS[comparison](d, ~printed))
        return True

    def _add_row(self, product: Expression, result: Expression) -> bool:
        """Such as ABC * D = EFGH."""
        if not (isinstance(product, Chain) and product.operators == ("*",) and isinstance(result, Word)):
            return False
        for word, digit in (product.operands, product.operands[::-1]):
            if isinstance(word, Word) and isinstance(digit, Word) and len(digit.cells) == 1 and digit.cells[0] >= 0:
                self.rows.append((word.cells, digit.cells[0], result.cells))
                return True
        return False


@cache
def _nodes_class() -> type[Nodes]:
    """Imports it on first use, since a plain sum starts faster without it, and only once, since that is slow too."""
    from .formulas import Nodes

    return Nodes
