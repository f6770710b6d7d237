"""A sum as the columns of written arithmetic. `kernels.columns` does the splitting."""

from collections.abc import Iterable

from ..kernels.carries import Carries, Equation
from ..kernels.columns import Addend, Columns
from ..model.numerals import digits_of
from .weights import Term

ALL_COLUMNS = 0


def column_equations(terms: Iterable[Term], carries: Carries, most_columns: int = ALL_COLUMNS) -> list[Equation]:
    """Returns an equation for each column, units first, which together say that the terms add up to 0."""
    base = carries.base
    addends = []
    for factor, cells in terms:
        if -base < factor < base:
            addends.append(Addend(factor, 0, cells))
        else:
            addends += [Addend(digit, shift, cells) for shift, digit in signed_digits(factor, base).items()]
    return carries.equations(Columns(addends), most_columns)


def signed_digits(factor: int, base: int) -> dict[int, int]:
    """Returns each digit of a factor that is not 0, by its place and with the factor's sign."""
    sign = 1 if factor > 0 else -1
    return {place: sign * digit for place, digit in enumerate(digits_of(abs(factor), base)) if digit}
