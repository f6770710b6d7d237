"""Fitting numbers into words, for the techniques that are worked out in Python."""

from collections.abc import Iterable, Sequence

from ..model.cells import Cells, is_printed, printed_digit
from ..model.numerals import digits_of
from .board import Board

Domains = dict[int, int]  # the mask of each of some unknowns


def fitted(board: Board, word: Cells, number: int, domains: Domains) -> Domains | None:
    """Returns the domains once the word spells the number, or None if it cannot."""
    digits = digits_of(number, board.base)
    if len(digits) > len(word):
        return None
    domains = domains.copy()
    for cell, digit in zip(reversed(word), digits + [0] * len(word)):
        if is_printed(cell):
            if printed_digit(cell) != digit:
                return None
            continue
        if not domains[cell] >> digit & 1:
            return None
        settle(board, cell, digit, domains)
    return domains if all(domains.values()) else None


def settle(board: Board, unknown: int, digit: int, domains: Domains) -> None:
    """Gives an unknown its digit, and takes that from its rivals."""
    for other in domains:
        if board.are_rivals(other, unknown):
            domains[other] &= ~(1 << digit)
    domains[unknown] = 1 << digit


def united(scope: Sequence[int], options: Iterable[Domains | None]) -> list[int] | None:
    """Returns the digits that each unknown has in any option that fits, or None if none does."""
    fitting = [option for option in options if option is not None]
    masks = [0] * len(scope)
    for option in fitting:
        masks = [mask | option[unknown] for mask, unknown in zip(masks, scope)]
    return masks if fitting else None
