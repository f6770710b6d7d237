"""The digits that the rules leave to each unknown."""

from collections.abc import Iterable

from .puzzle import Puzzle
from .symbols import key, keys


def mask_of(digits: Iterable[int]) -> int:
    mask = 0
    for digit in digits:
        mask |= 1 << digit
    return mask


def digits_in_mask(mask: int) -> list[int]:
    return [digit for digit in range(mask.bit_length()) if mask >> digit & 1]


def domains_of(puzzle: Puzzle) -> list[int]:
    """As bit masks."""
    rules = puzzle.rules
    every = (1 << rules.base) - 1
    domains = [every if rules.blank_digits is None else mask_of(rules.blank_digits)] * len(puzzle.symbols)
    for symbol, digits in rules.classes:
        for unknown, mark in enumerate(puzzle.symbols):
            if [key(mark, rules.case_sensitive)] == keys(symbol, rules.case_sensitive):
                domains[unknown] &= mask_of(digits)
    pool = every if rules.digits is None else mask_of(rules.digits)
    if rules.exclusive:
        pool &= ~mask_of(puzzle.printed)
    for letter in puzzle.letters:
        domains[letter] = pool
    for unknown, digit in _guesses(puzzle) if rules.given or puzzle.entered else ():
        domains[unknown] &= 1 << digit
    for word in puzzle.words:
        cells = word.cells
        if cells[0] >= 0 and not (rules.leading_zeros if len(cells) > 1 else rules.lone_zero):
            domains[cells[0]] &= ~1
    return domains


def given_digits(puzzle: Puzzle) -> dict[int, int]:
    """By the rule `given`, or entered by a player."""
    return dict(_guesses(puzzle))


def _guesses(puzzle: Puzzle) -> list[tuple[int, int]]:
    rules, letters = puzzle.rules, puzzle.letter_keys()
    return [*((letters[keys(name, rules.case_sensitive)[0]], digit) for name, digit in rules.given), *puzzle.entered]
