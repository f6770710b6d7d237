"""A quick test of whether some given letters could let a beginner work a sum out, column by column."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import zip_longest

from ..model.cells import is_unknown
from ..model.conditions import Comparison
from ..model.domains import mask_of, stated_digits
from ..model.expressions import Chain, Word
from ..model.puzzle import Puzzle


def any_choice(unknowns: Sequence[int]) -> bool:
    return True


def may_suit_a_beginner(puzzle: Puzzle) -> Callable[[Sequence[int]], bool]:
    """Returns a test that unknowns pass if, once they are known, there is always a column with just one more.

    That does not depend on their digits, and takes a hundredth of the time of a grade. Only a plain sum is tested.
    """
    columns = _columns(puzzle)
    if columns is None:
        return any_choice
    everything, stated = mask_of(range(len(puzzle.symbols))), mask_of(stated_digits(puzzle))

    def test(given: Sequence[int]) -> bool:
        still_open = everything & ~stated & ~mask_of(given)
        before = None
        while still_open != before:
            before = still_open
            for column in columns:
                if (column & still_open).bit_count() == 1:
                    still_open &= ~column
        return still_open.bit_count() <= 1  # The last may be the one digit that is left.

    return test


def _columns(puzzle: Puzzle) -> list[int] | None:
    """Returns the unknowns of each column that do not cancel, as a mask, or None for anything but a sum of words."""
    match puzzle.conditions:
        case [Comparison((Chain(operands, operators), Word() as total), ("=",))] if set(operators) <= {"+", "-"}:
            words = [operand for operand in operands if isinstance(operand, Word)]
        case _:
            return None
    if len(words) < len(operands):
        return None
    signs = [1, *[1 if operator == "+" else -1 for operator in operators], -1]
    columns = []
    for cells in zip_longest(*[reversed(word.cells) for word in (*words, total)]):
        times: Counter[int] = Counter()
        for sign, cell in zip(signs, cells):
            if cell is not None and is_unknown(cell):
                times[cell] += sign
        columns.append(mask_of(unknown for unknown in times if times[unknown]))
    return columns
