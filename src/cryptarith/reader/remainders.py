"""The words that name a remainder, as in `AB ÷ 7 = C r 2`. They would pass for letters, if nothing looked for them."""

import re
from functools import lru_cache

_JAPANESE = "残り|余り?|あまり"
REMAINDER = rf"(?:{_JAPANESE}|(?<![^ ])(?:(?i:remainder|rest|rem\.?)|(?P<letter>[Rr])(?:\.(?= ))?))"


def has_division(text: str) -> bool:
    return "/" in text or ":" in text or "÷" in text or "√" in text


def may_have_remainder(text: str) -> bool:
    """Of one line. A word that merely starts with R must not cost the start-up of the reader of layouts."""
    return has_division(text) and bool(re.search(f".{REMAINDER}", text.rpartition("=")[2].strip()))


def is_letter(name: re.Match[str], among_spaced: bool, text: str) -> bool:
    """Among spaced letters, R is one of them; so is r, unless the text has no other in lower case."""
    return bool(name["letter"]) and among_spaced and _lower_case(text) != name["letter"]


def names_remainder(result: str, among_spaced: bool, text: str) -> bool:
    """Whether such a word stands inside the result of a division."""
    names = re.finditer(rf"(?<=.){REMAINDER}(?=.)", result)
    spaced_out = re.search(f".(?:{_JAPANESE}).", result.replace(" ", ""))
    return bool(spaced_out) or not all(is_letter(name, among_spaced, text) for name in names)


@lru_cache(maxsize=1)  # a long text may ask for each of its words
def _lower_case(text: str) -> str:
    return "".join(filter(str.islower, text))
