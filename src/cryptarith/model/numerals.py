"""Numbers written in a base."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import groupby
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fractions import Fraction

DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"


def digits_of(number: int, base: int) -> list[int]:
    """Of a number that is not negative, units first."""
    if number.bit_length() > 512:  # halving is much faster than taking a digit at a time
        half = number.bit_length() // base.bit_length() // 2
        high, low = divmod(number, base**half)
        return (digits_of(low, base) + [0] * half)[:half] + digits_of(high, base)
    digits = []
    while number >= base:
        number, digit = divmod(number, base)
        digits.append(digit)
    return [*digits, number]


def numeral(value: int | Fraction, base: int) -> str:
    """Such as `-1F`, or `3/4`."""
    if value.denominator != 1:
        return f"{numeral(value.numerator, base)}/{numeral(value.denominator, base)}"
    return "-" * (value < 0) + "".join([DIGITS[digit] for digit in reversed(digits_of(abs(value.numerator), base))])


def runs_of(numbers: Iterable[int]) -> list[list[int]]:
    """In order, and cut wherever one is missing."""
    return [
        [number for _, number in run] for _, run in groupby(enumerate(sorted(numbers)), lambda pair: pair[1] - pair[0])
    ]
