"""The rule that lists cases: the ways to fill one clue, for each case of the table before it, if there is one."""

from functools import partial

from .board import Clue, Column
from .columns import MOST_CASES
from .facts import Cases, Deduction, Knowledge, Relation, projections
from .ways import Case, ColumnWay, RowWay, is_free, open_values
from .wording import assignment, choices, fact_text


class Table:
    """It `fits` if it is small enough to be one step."""

    def __init__(self, clue: Clue, knowledge: Knowledge) -> None:
        self.clue, self.knowledge = clue, knowledge
        self.before = knowledge.table()
        self.cases = [dict(zip(self.before.variables, row)) for row in self.before.rows]
        listed = self.before.variables
        self.way = ColumnWay(clue, knowledge, listed) if isinstance(clue, Column) else RowWay(clue, knowledge, listed)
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
            cases = [cases[0] | {variable: value} for value in open_values(variable, cases[0], self.knowledge)]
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
            tried = [[case | {v: d} for case in group for d in open_values(v, case, self.knowledge)] for group in tried]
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
        form = self.way.form if isinstance(self.way, ColumnWay) else None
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


def _redo(clue: Clue, knowledge: Knowledge) -> Deduction | None:
    table = Table(clue, knowledge)
    return table.step() if table.fits else None


def _related(case: Case, relations: list[Relation], knowledge: Knowledge) -> Case | None:
    """The case with all that the relations then give, or None if they cannot hold."""
    for x, factor, y, constant in relations * 2:
        if y in case and x in case:
            if case[x] != factor * case[y] + constant:
                return None
        elif x in case or y in case:
            target = x if y in case else y
            value, rest = (factor * case[y] + constant, 0) if y in case else divmod(case[x] - constant, factor)
            if rest or value not in knowledge.allowed[target] or not is_free(target, value, case, knowledge):
                return None
            case = case | {target: value}
    return case
