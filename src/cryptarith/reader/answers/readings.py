"""The digits that some statements give, or the first thing in them that does not fit the puzzle."""

from collections.abc import Iterable
from typing import NamedTuple

from ...model.cells import is_printed, printed_digit
from ...model.codes import digit_of
from ...model.expressions import Word
from ...model.numerals import DIGITS
from ...model.puzzle import Puzzle
from ...model.symbols import key
from ..source import Span


class Statement(NamedTuple):
    """Says that a letter, or a word of the puzzle, is some number."""

    subject: str | Word
    number: str  # as it was written
    span: Span  # of the pair, the equation or the whole text that says so


class Reading(NamedTuple):
    digits: dict[int, int]  # of some unknowns
    fault: str | None = None


class _Misfit(Exception):
    """A statement cannot be true, whatever the other digits are."""


def reading_of(statements: Iterable[Statement], puzzle: Puzzle) -> Reading:
    digits: dict[int, int] = {}
    letters = puzzle.letter_keys()
    try:
        for subject, number, _ in statements:
            if isinstance(subject, Word):
                given = _digits_of_word(subject, number, puzzle.rules.base)
            elif (letter := letters.get(key(subject, puzzle.rules.case_sensitive))) is not None:
                given = [(letter, _digit_of_letter(subject, number, puzzle.rules.base))]
            else:
                raise _Misfit(f"the puzzle has no {subject}")
            for unknown, digit in given:
                if digits.setdefault(unknown, digit) != digit:
                    raise _Misfit(f"{puzzle.symbols[unknown]} is both {DIGITS[digits[unknown]]} and {DIGITS[digit]}")
    except _Misfit as misfit:
        return Reading(digits, str(misfit))
    return Reading(digits)


def whole_and_decimals(number: str) -> tuple[str, str]:
    """Returns the symbols before a number's point and those after it, without the commas between thousands."""
    whole, _, decimals = number.replace(",", "").partition(".")
    return whole, decimals


def _symbols_for(word: Word, number: str) -> str | None:
    """Returns a symbol of the number for each place of the word, or None if its places are others."""
    whole, decimals = whole_and_decimals(number)
    if len(word.cells) == word.decimals:  # as in .TALK
        whole = whole.removeprefix("0")
    fits = len(whole + decimals) == len(word.cells) and len(decimals) == word.decimals
    return whole + decimals if fits else None


def _digit_of_letter(letter: str, number: str, base: int) -> int:
    """Returns the digit that a letter is said to have. One above 9 may be written as a letter or in decimal."""
    digit = None
    if len(number) == 1:
        digit = digit_of(number, base)
    elif len(number) == 2 and number.isdecimal():
        digit = int(number)
    if digit is None or digit >= base:
        raise _Misfit(f"{letter} is {number}, which is no digit of base {base}")
    return digit


def _digits_of_word(word: Word, number: str, base: int) -> list[tuple[int, int]]:
    symbols = _symbols_for(word, number)
    if symbols is None:
        raise _Misfit(f"{number} does not have the places of {word.text}")
    given = []
    for cell, symbol in zip(word.cells, symbols):
        digit = digit_of(symbol, base)
        if digit is None or digit >= base:
            raise _Misfit(f"{symbol} is no digit of base {base}")
        if not is_printed(cell):
            given.append((cell, digit))
        elif printed_digit(cell) != digit:
            raise _Misfit(f"{number} does not fit {word.text}")
    return given
