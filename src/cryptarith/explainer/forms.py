"""A column with everything that is known put into it."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from .board import Column, Term
from .facts import Knowledge, Relation
from .wording import equation, fact_text


class Form(NamedTuple):
    """The linear terms, the products and the constant add up to 0."""

    column: Column
    knowledge: Knowledge
    linear: dict[int, int]
    products: list[Term]
    constant: int
    relations: list[Relation]  # that were put in
    cancelled: list[int]  # variables that stood on both sides

    @property
    def digits(self) -> list[int]:
        return [variable for variable in self.linear if variable < self.knowledge.board.unknowns]

    @property
    def carries(self) -> list[int]:
        return [variable for variable in self.linear if variable >= self.knowledge.board.unknowns]

    @property
    def terms(self) -> list[Term]:
        linear = [(self.linear[v], (v,)) for v in self.column.variables if v in self.linear]
        return [*self.products, *linear, (self.constant, ())]

    def opening(self) -> str:
        """The column as it stands, and as it has become."""
        board = self.knowledge.board
        written, reduced = equation(board, self.column.terms), equation(board, self.terms)
        text = f"{self.column.name} says {written}"
        if (
            not self.relations
            and not self.cancelled
            and not any(v in self.knowledge.known for v in self.column.variables)
        ):
            return text
        filled = [
            f"{board.names[v]} = {self.knowledge.known[v]}" for v in self.column.variables if v in self.knowledge.known
        ]
        filled += [fact_text(self.knowledge, relation) for relation in self.relations]
        return f"{text}. With {', '.join(filled)} that is {reduced}" if filled else f"{text}, that is {reduced}"


def reduce(column: Column, knowledge: Knowledge) -> Form:
    linear, products, constant = substitute(column.terms, knowledge.known)
    used = []
    for relation in knowledge.relations:
        x, factor, y, shift = relation
        if linear.get(x) and linear.get(y):
            times = linear.pop(x)
            linear[y] = linear.get(y, 0) + times * factor
            constant += times * shift
            used.append(relation)
    ordered = sorted(linear, key=knowledge.board.rank.__getitem__)
    cancelled = [variable for variable in ordered if not linear[variable]]
    return Form(column, knowledge, {v: linear[v] for v in ordered if linear[v]}, products, constant, used, cancelled)


def substitute(terms: Iterable[Term], values: Mapping[int, int]) -> tuple[dict[int, int], list[Term], int]:
    linear: dict[int, int] = {}
    products, constant = [], 0
    for factor, variables in terms:
        open_ = []
        for variable in variables:
            if variable in values:
                factor *= values[variable]
            else:
                open_.append(variable)
        if not open_:
            constant += factor
        elif factor and len(open_) == 1:
            linear[open_[0]] = linear.get(open_[0], 0) + factor
        elif factor:
            products.append((factor, tuple(open_)))
    return linear, products, constant
