"""A puzzle as a pupil sets it up: a name for every unknown and carry, and the clues that the arithmetic gives."""

from collections import defaultdict
from itertools import chain, count
from math import prod
from typing import NamedTuple

from ..algebra.columns import products_by_column
from ..algebra.expansion import Polynomial, difference
from ..model.cells import is_unknown, printed_digit, unknowns_in, with_digits
from ..model.domains import digits_in_mask, domains_of, given_digits
from ..model.expressions import Condition, Word, compare, words_in
from ..model.numerals import DIGITS
from ..model.puzzle import Puzzle
from ..model.writing import write

Term = tuple[int, tuple[int, ...]]  # a multiple of a product of variables

LARGEST_CARRY = 300  # columns above one with a larger carry are of no use by hand
MOST_PRODUCTS = 2000  # of digits, in one equation
_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
# pdfLaTeX can print all of these.
_BLANK_NAMES = "abdefghijkmnpqrstuvwxyzABDEFGHJKLMNPQRSTUVWXYZαβγδεζηθλμξπρστφχψωΓΔΘΛΞΠΣΦΨΩðþæßłŋđÐÞÆŁŊœŒäöüÄÖ"


class Column(NamedTuple):
    """The terms add up to 0. They include the carry in, and -base times the carry out."""

    name: str
    terms: tuple[Term, ...]
    variables: tuple[int, ...]
    carry_out: int | None
    place: int
    alone: bool  # its sum is the puzzle's only one


class Row(NamedTuple):
    """A whole comparison."""

    name: str
    condition: Condition
    variables: tuple[int, ...]
    polynomial: Polynomial | None


Clue = Column | Row


def names_of(puzzle: Puzzle) -> list[str]:
    """Of the unknowns. Each blank gets a letter that the puzzle does not use."""
    used = {puzzle.symbols[letter]: letter for letter in puzzle.letters}
    spare = (name for name in chain(_BLANK_NAMES, map("b{}".format, count())) if name not in used)
    return [symbol if used.get(symbol) == i else next(spare) for i, symbol in enumerate(puzzle.symbols)]


class Board:
    """The variables are the puzzle's unknowns, and then the carries."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle, self.base = puzzle, puzzle.rules.base
        self.unknowns = len(puzzle.symbols)
        self.letters = frozenset(puzzle.letters)
        self.masks = domains_of(puzzle)
        self.start = [frozenset(digits_in_mask(mask)) for mask in self.masks]
        self.given = given_digits(puzzle)
        self.names = names_of(puzzle)
        self.clues: list[Clue] = []
        self._carry_numbers = count(1)
        rows = [
            self._row(compare(*triple)) for sides, signs in puzzle.conditions for triple in zip(sides, signs, sides[1:])
        ]
        linear = all(row.polynomial and all(len(words) < 2 for _, words in row.polynomial) for row in rows)
        long_rows = [row for row in rows if len(row.variables) > 1]
        for row in rows:
            whole = self._add_columns(row, alone=long_rows == [row])
            if not (whole and linear):  # for sums alone, the columns say everything
                self.clues.append(row)
        # Every choice follows this order, so that names and the order of addends make no difference to a proof.
        order = sorted(range(len(self.names)), key=self._signature)
        self.rank = {variable: position for position, variable in enumerate(order)}
        self.order = order
        unknowns = range(self.unknowns)
        self.rivals = [[other for other in unknowns if self._are_rivals(one, other)] for one in range(len(order))]

    def spell(self, cells: tuple[int, ...]) -> str:
        return "".join(self.names[cell] if is_unknown(cell) else DIGITS[printed_digit(cell)] for cell in cells)

    def row_text(self, condition: Condition, values: dict[int, int]) -> str:
        def spell(word: Word) -> str:
            return self.spell(with_digits(word.cells, values))

        return write(condition, spell).replace("*", "×")

    def with_carries(self, digits: bytes) -> list[int]:
        """A solution's value for every variable."""
        values = list(digits)
        for clue in self.clues:
            if isinstance(clue, Column) and clue.carry_out is not None:
                values.append(
                    sum(k * prod(values[v] for v in variables) for k, variables in clue.terms[:-1]) // self.base
                )
        return values

    def _are_rivals(self, one: int, other: int) -> bool:
        """Whether two variables must have different digits."""
        letters = (one in self.letters) + (other in self.letters)
        rules = self.puzzle.rules
        return one != other and max(one, other) < self.unknowns and (False, rules.exclusive, rules.distinct)[letters]

    def _row(self, condition: Condition) -> Row:
        (left, right), (comparison,) = condition
        cells = {cell for side in condition.sides for word in words_in(side) for cell in unknowns_in(word.cells)}
        name = self.row_text(condition, {})
        return Row(name, condition, tuple(sorted(cells)), difference(left, comparison, right, self.base))

    def _add_columns(self, row: Row, alone: bool) -> bool:
        """Tells whether the columns cover the whole equation."""
        polynomial = row.polynomial
        if row.condition.comparisons != ("=",) or not polynomial or len(row.variables) < 2:
            return False
        if sum(prod(map(len, words)) for _, words in polynomial if len(words) > 1) > MOST_PRODUCTS:
            return False
        # The side with more to add goes on the left, so a difference is checked as a sum and carries are positive.
        sign = 1 if sum((1 if factor > 0 else -1) * len(words) for factor, words in polynomial) >= 0 else -1
        columns = products_by_column(polynomial, self.base)
        incoming: list[Term] = []
        for place, column in enumerate(columns):
            terms = [(sign * multiple, unknowns) for multiple, unknowns in column] + incoming
            carry = None
            if place < len(columns) - 1:
                least, most = self._carry_range(terms)
                if most - least > LARGEST_CARRY:
                    return False
                adds = [factor for factor, _ in terms if factor > 0]
                if least >= most and adds not in ([], [1]):  # a carry that is forced still takes a step to see
                    least, most = min(most, 0), max(least, 1)
                if least < most:
                    carry = len(self.names)
                    self.names.append(f"c{place + 1 if alone else next(self._carry_numbers)}".translate(_SUBSCRIPTS))
                    self.start.append(frozenset(range(least, most + 1)))
                incoming = [(1, (carry,))] if carry is not None else [(least, ())] * bool(least)
                terms += [(-self.base * factor, variables) for factor, variables in incoming]
            variables = tuple(dict.fromkeys(variable for _, factors in terms for variable in factors))
            name = f"Column {place + 1}" if alone else f"Column {place + 1} of {row.name}"
            self.clues.append(Column(name, tuple(terms), variables, carry, place, alone))
        return True

    def _carry_range(self, terms: list[Term]) -> tuple[int, int]:
        factors: dict[tuple[int, ...], int] = defaultdict(int)
        for factor, variables in terms:
            factors[tuple(sorted(variables))] += factor
        extremes = (min, 0), (max, self.base - 1)  # whatever narrows a carry further deserves a step
        ends = [
            [
                factor * prod(end(self.start[v]) if v >= self.unknowns else digit for v in variables)
                for end, digit in extremes
            ]
            for variables, factor in factors.items()
        ]
        return -(-sum(map(min, ends)) // self.base), sum(map(max, ends)) // self.base

    def _signature(self, variable: int) -> tuple[object, ...]:
        """Where a variable stands, which does not depend on its name."""
        places = [
            (i, sorted((factor, len(variables)) for factor, variables in clue.terms if variable in variables))
            if isinstance(clue, Column)
            else (i, [])
            for i, clue in enumerate(self.clues)
            if variable in clue.variables
        ]
        return places, sorted(self.start[variable])
