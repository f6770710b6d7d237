"""The ways of writing numbers that num2words lacks."""

from collections.abc import Callable

from ..model.numerals import digits_of

_ROMAN = {
    1000: "M", 900: "CM", 500: "D", 400: "CD", 100: "C", 90: "XC", 50: "L", 40: "XL", 10: "X", 9: "IX", 5: "V", 4: "IV",
    1: "I",
}  # fmt: skip
LARGEST_ROMAN = 3999
_CHINESE_DIGITS = "零一二三四五六七八九"
_CHINESE_UNITS = ("", "十", "百", "千", "万")


def roman(number: int) -> str:
    if number > LARGEST_ROMAN:
        raise OverflowError(number)
    numeral = ""
    for value, symbols in _ROMAN.items():
        times, number = divmod(number, value)
        numeral += symbols * times
    return numeral


def chinese(number: int) -> str:
    """Returns a number from 1 to 99,999. One 零 stands for each run of zeros inside it."""
    numeral, has_gap = "", False
    for place, digit in reversed(list(enumerate(digits_of(number, 10)))):
        if digit:
            if has_gap:
                numeral += _CHINESE_DIGITS[0]
            numeral += _CHINESE_DIGITS[digit] + _CHINESE_UNITS[place]
        has_gap = not digit
    return numeral.removeprefix("一") if numeral.startswith("一十") else numeral


NUMERALS: dict[str, Callable[[int], str]] = {"roman": roman, "zh": chinese}
