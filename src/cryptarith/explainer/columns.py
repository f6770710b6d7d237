"""The rules that read one column and need no table of cases."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import product
from math import gcd, prod

from .board import Column, Term
from .facts import IMPOSSIBLE, Deduction, Fact, Knowledge, Relation, projections
from .forms import Form, reduce
from .wording import assignment, choices, equation, listed, sum_text, why_not

MOST_CASES = 12
Argument = tuple[list[Fact], Callable[[], str]]  # what follows, and why
ColumnRule = Callable[[Form], Iterator[Argument]]  # one argument for each thing that the rule can say, new or not


def leading_carry(form: Form) -> Iterator[Argument]:
    """The total is longer than what is added, so its first digit is a carry."""
    terms = form.column.terms
    if len(terms) == 2 and form.column.carry_out is None and len(form.digits) == len(form.carries) == 1:
        (digit,), (carry,) = form.digits, form.carries
        if form.linear[digit] == -form.linear[carry]:
            knowledge, names = form.knowledge, form.knowledge.board.names
            zero = "" if 0 in knowledge.board.start[digit] else f", and {names[digit]} cannot be 0"
            yield (
                knowledge.news(digit, knowledge.allowed[carry]) + knowledge.news(carry, knowledge.allowed[digit]),
                lambda: (
                    f"{form.column.name} holds only the carry {names[carry]}, so {names[digit]} is that carry. "
                    f"{_only(knowledge, digit, carry)}{zero}."
                ),
            )


def column_sum(form: Form) -> Iterator[Argument]:
    """All but one digit of a column is known, and so is the carry into it or out of it."""
    if len(form.digits) < 2 and len(form.carries) < 2 and all(abs(form.linear[v]) == 1 for v in form.digits):
        yield from _few_ways(form)


def zero_or_nine(form: Form) -> Iterator[Argument]:
    """A letter stands on both sides of a column, so the other one adds nothing, or with the carry a whole ten."""
    if form.cancelled and len(form.digits) == 1:
        yield from _few_ways(form)


def last_digit(form: Form) -> Iterator[Argument]:
    """One digit of a column is open, and only a few values give the right last digit."""
    if len(form.digits) < 2:
        yield from _few_ways(form)


def parity(form: Form) -> Iterator[Argument]:
    """All terms but one are even, or multiples of some other number."""
    board = form.knowledge.board
    for variable, factor in form.linear.items():
        others = [other for other in form.linear if other != variable]
        divisor = gcd(*(form.linear[other] for other in others))
        if len(others) > 1 and divisor > 1:
            values = [value for value in board.start[variable] if (factor * value + form.constant) % divisor == 0]

            def reason(variable: int = variable, divisor: int = divisor) -> str:
                kind = "even" if divisor == 2 else f"a multiple of {divisor}"
                sign = 1 if form.linear[variable] > 0 else -1
                rest = sum_text(board, [(sign * form.linear[variable], (variable,)), (sign * form.constant, ())])
                return f"{form.opening()}. Every other term is {kind}, so {rest} is too.{_left(form, variable)}"

            yield form.knowledge.news(variable, values), reason


def bounds(form: Form) -> Iterator[Argument]:
    """The rest of a column cannot be large enough, or small enough."""
    knowledge = form.knowledge
    for variable, factor in form.linear.items():
        sign = -1 if factor > 0 else 1
        rest: list[Term] = [(sign * times, other) for times, other in form.terms[:-1] if other != (variable,)]
        for ends, word in (((min, max), "most"), ((max, min), "least")):
            extremes = [ends[times > 0](knowledge.allowed[other]) for times, (other,) in rest]
            limit = sign * form.constant + sum(times * value for (times, _), value in zip(rest, extremes))
            gaps = {value: limit - abs(factor) * value for value in knowledge.board.start[variable]}
            values = [value for value, gap in gaps.items() if (gap >= 0 if word == "most" else gap <= 0)]
            reason = partial(_bounds_reason, form, variable, rest, extremes, f"at {word} {limit}")
            yield knowledge.news(variable, values), reason


def relation(form: Form) -> Iterator[Argument]:
    """Two digits of a column are open. Each choice of carries ties them together, and some choices cannot be met."""
    knowledge, board = form.knowledge, form.knowledge.board
    if len(form.digits) != 2 or _carry_choices(form) > MOST_CASES // 2:
        return
    # The letter with a factor of 1 is written in terms of the other; of two such, the one on the right.
    y, x = sorted(form.digits, key=lambda digit: (abs(form.linear[digit]) == 1, form.linear[digit] < 0))
    a, b, rivals = form.linear[x], form.linear[y], y in board.rivals[x]
    sums = {a * i + b * j for i in knowledge.allowed[x] for j in knowledge.allowed[y] if i != j or not rivals}
    constants = {
        values: form.constant + sum(form.linear[carry] * value for carry, value in zip(form.carries, values))
        for values in product(*(sorted(knowledge.allowed[carry]) for carry in form.carries))
    }
    fitting = [values for values, constant in constants.items() if -constant in sums]
    facts = projections(knowledge, form.carries, fitting)
    if len(fitting) == 1 and abs(a) == 1:
        facts.append(Relation(x, -a * b, y, -a * constants[fitting[0]]))

    def reason() -> str:
        if not form.carries and fitting:
            return f"{form.opening()}."
        lines = []
        for values, constant in constants.items():
            same = a == -b and not constant
            verdict = "" if values in fitting else ", but they must differ" if same else ", which no digits fit"
            case = f"{assignment(board, zip(form.carries, values))}: " if values else ""
            lines.append(f"{case}{equation(board, [(b, (y,)), (a, (x,)), (constant, ())])}{verdict}")
        return "\n".join([f"{form.opening()}, where {choices(knowledge, form.digits)}.", *lines])

    yield facts, reason


COLUMN_RULES: dict[str, ColumnRule] = {
    "leading carry": leading_carry,
    "column sum": column_sum,
    "zero or nine": zero_or_nine,
    "last digit": last_digit,
    "relation": relation,
    "parity": parity,
    "bounds": bounds,
}


def by_column(column: Column, knowledge: Knowledge) -> Deduction | None:
    """The easiest new thing that a column shows."""
    form = reduce(column, knowledge)
    for name, rule in () if form.products else COLUMN_RULES.items():
        for which, (facts, reason) in enumerate(rule(form)):
            if facts:
                return _deduction(name, column, which, facts, reason)
    return None


def _deduction(name: str, column: Column, which: int, facts: list[Fact], reason: Callable[[], str]) -> Deduction:
    def redo(knowledge: Knowledge) -> Deduction | None:
        form = reduce(column, knowledge)
        for number, argument in enumerate(() if form.products else COLUMN_RULES[name](form)):
            if number == which and argument[0]:
                return _deduction(name, column, which, *argument)
        return None

    return Deduction(name, (column,), (IMPOSSIBLE,) if IMPOSSIBLE in facts else tuple(facts), reason, redo)


def _few_ways(form: Form) -> Iterator[Argument]:
    """For a column with at most one open digit: lists the ways to fill it."""
    knowledge, variables = form.knowledge, form.digits + form.carries
    if _carry_choices(form) > MOST_CASES and len(form.carries) > 1:
        return

    def ways(domains: list[frozenset[int]]) -> list[tuple[int, ...]]:
        factors = [form.linear[variable] for variable in variables]
        every = product(*(sorted(domains[variable]) for variable in variables))
        return [values for values in every if form.constant + sum(map(int.__mul__, factors, values)) == 0]

    fitting = ways(knowledge.allowed)

    def reason() -> str:
        board, digits = knowledge.board, form.digits
        domains = [
            frozenset(range(board.base)) if v in digits else allowed for v, allowed in enumerate(knowledge.allowed)
        ]
        every = ways(domains)
        if every == fitting and len(every) == 1:
            return f"{form.opening()}."
        if not every:
            return f"{form.opening()}{', where ' + choices(knowledge, form.carries) if form.carries else ''}."
        needs = listed([assignment(board, zip(variables, values)) for values in every], "or")
        lost = {values[0] for values in every if values not in fitting}
        return f"{form.opening()}, which needs {needs}." + (
            f" But {why_not(knowledge, digits[0], lost)}." if lost else ""
        )

    if len(fitting) <= MOST_CASES // 2:
        yield projections(knowledge, variables, fitting), reason


def _carry_choices(form: Form) -> int:
    return prod(len(form.knowledge.allowed[carry]) for carry in form.carries)


def _only(knowledge: Knowledge, digit: int, carry: int) -> str:
    narrowed = knowledge.allowed[digit] != knowledge.board.start[digit]
    return f"Here {choices(knowledge, [carry, digit] if narrowed else [carry])}"


def _left(form: Form, variable: int) -> str:
    narrowed = form.knowledge.allowed[variable] != form.knowledge.board.start[variable]
    return f" So far {choices(form.knowledge, [variable])}." if narrowed else ""


def _bounds_reason(form: Form, variable: int, rest: list[Term], extremes: list[int], limit: str) -> str:
    board, factor = form.knowledge.board, form.linear[variable]
    left = sum_text(board, [(abs(factor), (variable,))])
    right = sum_text(board, [*rest, (-form.constant if factor > 0 else form.constant, ())])
    taking = assignment(board, [(other, value) for (_, (other,)), value in zip(rest, extremes)])
    return f"{form.opening()}. Then {left} = {right}, which is {limit} (at {taking}).{_left(form, variable)}"
