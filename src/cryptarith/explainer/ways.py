"""How one case of a table is carried through a column or a row."""

from ..model.arithmetic import NoValue
from ..model.evaluation import Evaluation
from ..model.expressions import Word, words_in
from ..model.numerals import digits_of, numeral
from .board import Column, Row
from .columns import MOST_CASES
from .facts import Knowledge
from .forms import reduce, substitute
from .wording import equation

MOST_TRIES = 36  # choices of digits behind one table, each of which forces the rest of its clue
Case = dict[int, int]


class ColumnWay:
    """Digits are tried for all but one variable; the column then gives that one and the carry out."""

    most_tries = MOST_TRIES

    def __init__(self, column: Column, knowledge: Knowledge, listed: tuple[int, ...]) -> None:
        self.form = form = reduce(column, knowledge)
        multiplied = {variable for _, variables in form.products for variable in variables}
        plain = [v for v in form.linear if v not in listed and v not in multiplied]
        carry = [v for v in plain if v == form.column.carry_out]
        last = sorted((v for v in plain if v not in carry), key=lambda v: len(knowledge.allowed[v]))[-1:]
        self.forced = last + carry
        every = sorted(multiplied | form.linear.keys(), key=knowledge.board.rank.__getitem__)
        self.free = [v for v in every if v not in listed and v not in self.forced]
        self.terms = [term for term in form.terms if not term[1] or term[1][0] not in self.forced]
        self.carry = carry[0] if carry else None
        self.endings: list[tuple[int, Case]] = [(0, {})]  # what the last variable can add
        for v in last:
            self.endings = [(form.linear[v] * value, {v: value}) for value in sorted(knowledge.allowed[v])]

    def finish(self, case: Case) -> list[Case]:
        knowledge, carry, base = self.form.knowledge, self.carry, self.form.knowledge.board.base
        total = 0
        for factor, variables in self.terms:
            for variable in variables:
                factor *= case[variable]
            total += factor
        ways = []
        for share, ending in self.endings:
            if (total + share if carry is None else (total + share) % base) == 0:
                if carry is not None and (total + share) // base not in knowledge.allowed[carry]:
                    continue
                if all(is_free(variable, value, case, knowledge) for variable, value in ending.items()):
                    ways.append(case | ending if carry is None else case | ending | {carry: (total + share) // base})
        return ways

    def shown(self, case: Case) -> str:
        left = substitute([term for term in self.form.terms if term[0] > 0], case)
        right = substitute([term for term in self.form.terms if term[0] < 0], case)
        terms = [
            term
            for linear, products, constant in (left, right)
            for term in (*products, *((factor, (v,)) for v, factor in linear.items()), (constant, ()))
        ]
        return equation(self.form.knowledge.board, terms)


class RowWay:
    """Digits are tried for the operands, and the result is worked out."""

    most_tries = MOST_CASES  # each is a whole calculation

    def __init__(self, row: Row, knowledge: Knowledge, listed: tuple[int, ...]) -> None:
        self.row, self.knowledge = row, knowledge
        open_ = sorted(set(row.variables) - set(listed) - knowledge.known.keys(), key=knowledge.board.rank.__getitem__)
        self.free, self.result = open_, None
        for side, other in (row.condition.sides, row.condition.sides[::-1]):
            if row.condition.comparisons == ("=",) and isinstance(side, Word):
                needed = {cell for word in words_in(other) for cell in word.cells}
                if len(free := [v for v in open_ if v in needed]) < len(self.free):
                    self.free, self.result = free, (side, other)
        self.forced = [v for v in open_ if v not in self.free]

    def finish(self, case: Case) -> list[Case]:
        if self.result:
            word, other = self.result
            try:
                value = self._evaluation(case).value(other)
            except NoValue:
                return []
            digits = digits_of(abs(value.numerator), self.knowledge.board.base) + [0] * len(word.cells)
            for cell, digit in zip(reversed(word.cells), digits):
                if cell in self.forced and cell not in case:
                    if digit not in open_values(cell, case, self.knowledge):
                        return []
                    case = case | {cell: digit}
        return [case] if self._evaluation(case).holds(self.row.condition) else []

    def shown(self, case: Case) -> str:
        values = self.knowledge.known | case
        board = self.knowledge.board
        text = board.row_text(self.row.condition, values)
        try:
            evaluation = self._evaluation(case)
            if all(variable in case for variable in self.free):
                values_ = [evaluation.value(side) for side in self.row.condition.sides]
                if self.result:
                    worked = values_[self.row.condition.sides.index(self.result[1])]
                    text += f", and the calculation gives {numeral(worked, board.base)}"
        except NoValue as error:
            text += f", but {error}"
        return text

    def _evaluation(self, case: Case) -> Evaluation:
        values = self.knowledge.known | case
        return Evaluation(self.knowledge.board.base, [values.get(v, 0) for v in range(self.knowledge.board.unknowns)])


def open_values(variable: int, case: Case, knowledge: Knowledge) -> list[int]:
    return sorted(knowledge.allowed[variable].difference(map(case.get, knowledge.board.rivals[variable])))


def is_free(variable: int, value: int, case: Case, knowledge: Knowledge) -> bool:
    return value not in map(case.get, knowledge.board.rivals[variable])
