"""What follows from a word's being a square, a prime or the like: its last digit, and the few numbers that fit it."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial, reduce
from operator import or_

from ...kernels.proving.clue import Clue, OutsideClue
from ...kernels.proving.codes import NARROWING
from ...model.cells import is_printed, unknowns_in
from ...model.domains import digits_in_mask, mask_of
from ...model.properties import PROPERTIES, last_digits, members_below
from ...proofs.reasons import FewMembers, LastDigit
from ..board import Board
from ..patterns import Domains, fitted

COST_OF_ENDING = 14
COST_OF_LIST = 30
MOST_LISTED = 12  # numbers
MOST_WORK = 20_000  # of a table, as `Family.work` counts it


def clues(board: Board) -> Iterator[Clue]:
    for name, word in board.restated.properties:
        may_be_short = len(word) == 1 or board.may_be_zero(word[0])
        digits = last_digits(name, board.base, least=0 if may_be_short else board.base ** (len(word) - 1))
        if len(digits) < board.base and not is_printed(word[-1]):
            reason = LastDigit(name, word, tuple(sorted(digits)))
            yield OutsideClue(reason, board.unknowns_of([word[-1:]]), COST_OF_ENDING, NARROWING, partial(_end, reason))
        family = PROPERTIES[name]
        if family.below and unknowns_in(word) and family.work(board.base ** len(word)) <= MOST_WORK:
            table = _Table(board, FewMembers(name, word))
            yield OutsideClue(table.reason, table.scope, COST_OF_LIST, NARROWING, table.narrow)


def members_that_fit(board: Board, reason: FewMembers, values: Mapping[int, Sequence[int]]) -> tuple[int, ...]:
    domains = {unknown: mask_of(digits) for unknown, digits in values.items()}
    return tuple([member for member, _ in _fitting(board, reason, domains)])


def _fitting(board: Board, reason: FewMembers, domains: Domains) -> Iterator[tuple[int, Domains]]:
    for member in members_below(reason.name, board.base ** len(reason.number)):
        if (digits := fitted(board, reason.number, member, domains)) is not None:
            yield member, digits


def _end(reason: LastDigit, masks: list[int]) -> list[int] | None:
    allowed = masks[0] & mask_of(reason.digits)
    return [allowed] if allowed else None


class _Table:
    """The numbers that fit a word. A set of them is a whole number with one bit for each, which is quick to narrow."""

    def __init__(self, board: Board, reason: FewMembers) -> None:
        self.reason = reason
        self.scope = board.unknowns_of([reason.number])
        self.with_digit = [[0] * board.base for _ in self.scope]  # the set for each unknown and digit
        self.all = 0
        for row, (_, digits) in enumerate(_fitting(board, reason, {each: board.start[each] for each in self.scope})):
            self.all |= 1 << row
            for sets, unknown in zip(self.with_digit, self.scope):
                sets[digits[unknown].bit_length() - 1] |= 1 << row

    def narrow(self, masks: list[int]) -> list[int] | None:
        fitting = self.all
        for sets, mask in zip(self.with_digit, masks):
            fitting &= reduce(or_, [sets[digit] for digit in digits_in_mask(mask)], 0)
        if not fitting:
            return None
        if fitting.bit_count() > MOST_LISTED:
            return masks
        return [mask_of(digit for digit, each in enumerate(sets) if each & fitting) for sets in self.with_digit]
