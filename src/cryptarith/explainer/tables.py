"""The rule that lists cases: the ways to fill one clue, for each case of the table before it, if there is one."""

from functools import partial

from ..model.evaluation import Evaluation, NoValue, is_solution
from ..model.expressions import Word, words_in
from ..model.numerals import digits_of, numeral
from ..model.results import Solution
from .board import Clue, Column, Row
from .columns import MOST_CASES
from .facts import IMPOSSIBLE, Cases, Deduction, Knowledge, Relation, Settled, projections
from .forms import reduce, substitute
from .wording import assignment, choices, equation, fact_text

MOST_TRIES = 36  # choices of digits behind one table, each of which forces the rest of its clue
Case = dict[int, int]


class Table:
    """It `fits` if it is small enough to be one step."""

    def __init__(self, clue: Clue, knowledge: Knowledge) -> None:
        self.clue, self.knowledge = clue, knowledge
        self.before = knowledge.table()
        self.cases = [dict(zip(self.before.variables, row)) for row in self.before.rows]
        listed = self.before.variables
        self.way = _ColumnWay(clue, knowledge, listed) if isinstance(clue, Column) else _RowWay(clue, knowledge, listed)
        self.relations = [r for r in knowledge.relations if r.x not in knowledge.known and r.y not in knowledge.known]
        tried = self._tried(self.cases, self.way.free, self.way.most_tries)
        self.tries = sum(map(len, tried))
        self.outcomes = list(map(self._finish, tried))  # of each case
        self.fits = bool(tried) and sum(map(len, self.outcomes)) <= MOST_CASES

    def step(self) -> Deduction | None:
        """None if it shows nothing new."""
        found = [case for outcomes in self.outcomes for case in outcomes]
        variables = (*self.before.variables, *self._fresh())
        rows = tuple(sorted(tuple([case[v] for v in variables]) for case in found))
        if self.before == (variables, rows):
            return None
        facts = [*([Cases(variables, rows)] if len(rows) > 1 else []), *projections(self.knowledge, variables, rows)]
        if not facts:
            return None
        return Deduction(
            "table" if isinstance(self.clue, Column) else "trial",
            (self.clue,),
            tuple(facts),
            self._reason,
            partial(_redo, self.clue),
            max(len(rows), len(self.cases)),
            self.knowledge.live_cases(),
        )

    def groups(self) -> tuple[int, list[frozenset[int]]]:
        """For a table that does not fit: a variable, and runs of its values for which it might."""
        cases, free = self.cases, self.way.free
        variable = next((v for v in self.before.variables if len({case[v] for case in cases}) > 1), None)
        if variable is None:
            variable = next(v for v in free + self.way.forced if len(self.knowledge.allowed[v]) > 1)
            if variable not in free:
                return variable, [frozenset([value]) for value in sorted(self.knowledge.possible(variable))]
            cases = [cases[0] | {variable: value} for value in _open_values(variable, cases[0], self.knowledge)]
            free = [other for other in free if other != variable]
        groups: list[frozenset[int]] = []
        tries = rows = 0
        for value in sorted(self.knowledge.possible(variable)):
            own = [case for case in cases if case[variable] == value]
            tried = self._tried(own, free, self.way.most_tries)
            more_tries = sum(map(len, tried)) if tried or not own else self.way.most_tries + 1
            more_rows = sum(len(self._finish(group)) for group in tried)
            tries, rows = tries + more_tries, rows + more_rows
            if groups and tries <= self.way.most_tries and rows <= MOST_CASES:
                groups[-1] |= {value}
            else:
                groups.append(frozenset([value]))
                tries, rows = more_tries, more_rows
        return variable, groups if len(groups) > 1 else [frozenset([value]) for value in sorted(groups[0])]

    def _tried(self, cases: list[Case], free: list[int], most: int) -> list[list[Case]]:
        """For each case, every choice for the free variables; nothing if those are more than `most` in all."""
        tried = [[case] for case in cases]
        for v in free:
            tried = [
                [case | {v: d} for case in group for d in _open_values(v, case, self.knowledge)] for group in tried
            ]
            if sum(map(len, tried)) > most:
                return []
        return tried

    def _finish(self, tried: list[Case]) -> list[Case]:
        ways = [way for case in tried for way in self.way.finish(case)]
        return [case for way in ways if (case := _related(way, self.relations, self.knowledge)) is not None]

    def _fresh(self) -> list[int]:
        filled = next((outcomes[0] for outcomes in self.outcomes if outcomes), self.way.free + self.way.forced)
        fresh = [variable for variable in filled if variable not in self.before.variables]
        return sorted(fresh, key=lambda v: (v >= self.knowledge.board.unknowns, self.knowledge.board.rank[v]))

    def _reason(self) -> str:
        knowledge, board, fresh = self.knowledge, self.knowledge.board, self._fresh()
        form = self.way.form if isinstance(self.way, _ColumnWay) else None
        used = [fact_text(knowledge, r) for r in self.relations if not (form and r in form.relations)]
        where = "; ".join(filter(None, [choices(knowledge, fresh), *used]))
        opening = (form.opening() if form else f"Take {self.clue.name}") + (f", where {where}." if where else ".")

        cases, groups, lead = self.cases, self.outcomes, "In each case so far, with the digits that it leaves:"
        if not self.before.variables and self.way.free and len(knowledge.allowed[self.way.free[0]]) <= MOST_CASES:
            first = self.way.free[0]
            cases = [{first: value} for value in sorted(knowledge.allowed[first])]
            groups = [[way for way in groups[0] if way[first] == case[first]] for case in cases]
            lead = f"Try each value of {board.names[first]}:"
        lines = [f"{opening} {lead if cases[0] else 'The ways to fill it:' if groups[0] else 'No choice fits.'}"]
        for case, ways in zip(cases, groups):
            new = [variable for variable in fresh if variable not in case]
            told = [
                assignment(board, zip(new, row)) or "it holds" for row in sorted([way[v] for v in new] for way in ways)
            ]
            if not case:
                return "\n".join(lines + told)
            shown = assignment(board, [pair for pair in case.items() if pair[0] not in knowledge.known])
            failure = "no free digits fit" if new else "false"
            lines.append(f"{shown}: {self.way.shown(case)} → {' or '.join(told) or failure}")
        return "\n".join(lines)


def worked_out(row: Row, knowledge: Knowledge) -> Deduction | None:
    """The operands are known, so the row can simply be calculated."""
    way = _RowWay(row, knowledge, ())
    if way.free:
        return None
    ways = way.finish({})
    facts = [fact for v in way.forced for fact in knowledge.news(v, [ways[0][v]])] if ways else [IMPOSSIBLE]

    def reason() -> str:
        where = f", where {choices(knowledge, way.forced)}" if way.forced and not ways else ""
        shown = way.shown({})
        return f"{row.name} is false." if shown == row.name else f"{row.name} now reads {shown}{where}."

    return Deduction("work out", (row,), tuple(facts), reason, partial(worked_out, row)) if facts else None


def _redo(clue: Clue, knowledge: Knowledge) -> Deduction | None:
    table = Table(clue, knowledge)
    return table.step() if table.fits else None


def solution(knowledge: Knowledge) -> Deduction | None:
    """Every digit is known, perhaps in several cases, and each case is a solution."""
    board, cases = knowledge.board, knowledge.table()
    if any(unknown not in knowledge.known and unknown not in cases.variables for unknown in range(board.unknowns)):
        return None
    filled = [knowledge.known | dict(zip(cases.variables, row)) for row in cases.rows]
    found = tuple(dict.fromkeys(bytes(values[unknown] for unknown in range(board.unknowns)) for values in filled))
    if not all(is_solution(board.puzzle, board.masks, digits) for digits in found):
        return None

    def reason() -> str:
        sums = [Solution(board.puzzle, digits).text.replace("*", "×").split("; ") for digits in found]
        texts = ["; ".join([part for part in parts if len(set(part.split(" = "))) > 1] or parts) for parts in sums]
        if len(texts) == 1:
            return f"Every digit is now known, and the arithmetic holds: {texts[0]}."
        return "\n".join(["Every digit is now known, and the arithmetic holds in each case:", *texts])

    return Deduction("solution", (), (Settled(found),), reason, solution, 0, knowledge.live_cases())


class _ColumnWay:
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
                if all(_is_free(variable, value, case, knowledge) for variable, value in ending.items()):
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


class _RowWay:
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
                    if digit not in _open_values(cell, case, self.knowledge):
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


def _open_values(variable: int, case: Case, knowledge: Knowledge) -> list[int]:
    return sorted(knowledge.allowed[variable].difference(map(case.get, knowledge.board.rivals[variable])))


def _is_free(variable: int, value: int, case: Case, knowledge: Knowledge) -> bool:
    return value not in map(case.get, knowledge.board.rivals[variable])


def _related(case: Case, relations: list[Relation], knowledge: Knowledge) -> Case | None:
    """The case with all that the relations then give, or None if they cannot hold."""
    for x, factor, y, constant in relations * 2:
        if y in case and x in case:
            if case[x] != factor * case[y] + constant:
                return None
        elif x in case or y in case:
            target = x if y in case else y
            value, rest = (factor * case[y] + constant, 0) if y in case else divmod(case[x] - constant, factor)
            if rest or value not in knowledge.allowed[target] or not _is_free(target, value, case, knowledge):
                return None
            case = case | {target: value}
    return case
