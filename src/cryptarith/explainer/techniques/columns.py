"""One column of written arithmetic. It gives the techniques from the leading carry to parity and bounds."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from math import gcd, prod

from ...kernels.proving.clue import Clue
from ...kernels.proving.codes import BOUNDS, CALCULATION, DIVISIBILITY
from ...proofs.claims import MOST_LISTED, Claim
from ...proofs.moves import Technique
from ...proofs.reasons import Column
from ..board import Board
from ..relations import Form, clue_of, form_of, form_of_column

COST = 8
BRIEF_COST = 1
COST_OF_LABEL = 4  # such as "of the second row"
COST_OF_PRODUCT = 2  # for each product of two unknown digits


def clues(board: Board) -> Iterator[Clue]:
    for equation, columns in board.columns.items():
        label_cost = COST_OF_LABEL if equation.label else 0
        for column in columns:
            form = form_of_column(column, board.base)
            cost = COST + COST_OF_PRODUCT * sum(len(variables) > 1 for variables in form)
            clue = clue_of(board, column, form, cost + label_cost, CALCULATION, column.carry_out)
            clue.brief_cost = BRIEF_COST + label_cost
            yield clue


def technique_of(column: Column, method: int, before: Mapping[int, Sequence[int]]) -> Technique:
    """Returns the name by which a teacher knows this use of a column."""
    label = column.equation.label
    if label and (label.kind == "given" or label.kind == "no row" or label.kind == "brought down"):
        return label.kind
    if not column.digits.left and column.carry_out is None and column.carry_in is not None:
        return "leading carry"
    if method == DIVISIBILITY:
        return "parity"
    if column.cancelling(before):
        return "zero or nine"
    if method == BOUNDS:
        return "bounds"
    if not column.equation.is_linear and _open_multiples(form_of(column.digits), before):
        return "last digit"
    return "borrow" if column.equation.is_subtraction else "column sum"


def common_divisor(form: Form, before: Mapping[int, Sequence[int]], variable: int | None) -> int:
    """Returns what divides every open term but that of the variable or, without one, the most that does so for any."""
    multiples = _open_multiples(form, before)
    spared = list(multiples) if variable is None else [(variable,)]
    return max([gcd(*[multiples[other] for other in multiples if other != each]) for each in spared], default=0)


def needed_digit(form: Form, before: Mapping[int, Sequence[int]], board: Board) -> Claim | None:
    """Returns what the only open digit of a column would have to be, if the rules alone forbid that."""
    multiples = {variables: multiple for variables, multiple in _open_multiples(form, before).items() if multiple}
    still_open = sorted({variable for variables in multiples for variable in variables})
    if sum(variable < board.unknown_count for variable in still_open) != 1:
        return None
    unknown, *carries = still_open
    known = {variable: values[0] for variable, values in before.items()}
    fitting = set()
    for chosen in product(range(board.base), *[before[carry] for carry in carries]):
        values = known | dict(zip(still_open, chosen))
        if sum(multiple * prod(map(values.__getitem__, variables)) for variables, multiple in form.items()) == 0:
            fitting.add(chosen[0])
    allowed = board.values_in(unknown, board.start[unknown])
    is_plain = 0 < len(fitting) <= MOST_LISTED and fitting.isdisjoint(allowed)
    return Claim(unknown, "among", tuple(sorted(fitting))) if is_plain else None


def _open_multiples(form: Form, before: Mapping[int, Sequence[int]]) -> Form:
    """Returns the terms that are still open, with the known values put in."""
    multiples: Form = {}
    for variables, multiple in form.items():
        for variable in variables:
            if len(before[variable]) == 1:
                multiple *= before[variable][0]
        still_open = tuple([variable for variable in variables if len(before[variable]) > 1])
        if still_open and multiple:
            multiples[still_open] = multiples.get(still_open, 0) + multiple
    return multiples
