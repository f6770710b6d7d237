"""The part of an answer that counts, and what it says apart from digits: a value, a message, or "no solution"."""

import re

from ...model.codes import ONE_CASE_UP_TO
from ...model.numerals import PRINTABLE

NO_VALUE = "?"

_END_OF_THINKING = r"</think(?:ing)?>"
_FINAL = r"(?i)final answer|最终答案|最終回答"
_SAYS_SOMETHING = r"[0-9]|(?::|\bis) *\w"
_LATEX_SIGNS = {r"\times": "×", r"\cdot": "×", r"\div": "÷", r"\neq": "!=", r"\sqrt": "√"}
_LATEX_LAYOUT = r"\\(?:text[a-z]*|math[a-z]+|q?quad|[,; ()\[\]])"
_BOXED = r"boxed\{([^{}]*)\}"
_ANNOUNCED = r"(?i)answer(?: is|:| =)[ *$:]*+(-?[0-9][0-9,./]*+)(?! *[-+*/×=|])"
_LEADS_TO_VALUE = r"(?i)=|:|\b(?:is|are|equals)\b"
_NO_PLAIN_VALUE = r"(?i)(?:\bnot|sqrt|[√<>!]=?)[ {(]*+-?[0-9]"
_NO_SOLUTION = (
    r"\bno (?:valid )?solutions?\b(?! (?:other|but|except|besides|with|where|in which|for which|has|exists with))"
    r"|(?:\A\W*+|\b(?:it|puzzle|this|answer)(?: is|:) )(?:unsolvable|impossible)"
    r"|无解|解なし|解はない|нет решени"
)
_NAMES_A_MESSAGE = r"(?i)word|message|phrase|spell|decode"


def final_part(answer: str) -> str:
    """Returns what follows any thinking and any "final answer", without the markup of LaTeX."""
    for end_of_working in (_END_OF_THINKING, _FINAL):
        rest = re.split(end_of_working, answer)[-1]
        if re.search(f"{_SAYS_SOMETHING}|{_NO_SOLUTION}", rest, re.IGNORECASE):
            answer = rest
    if "\\" not in answer:
        return answer
    for command, sign in _LATEX_SIGNS.items():
        answer = answer.replace(command, sign)
    return re.sub(_LATEX_LAYOUT, " ", re.sub(r"\\d?frac\{(\d+)\}\{(\d+)\}", r"\1/\2", answer))


def announced_value(text: str) -> str | None:
    """Returns the last value that is boxed, or else called the answer."""
    values = re.findall(_BOXED, text) or re.findall(_ANNOUNCED, text)
    return values[-1] if values and "=" not in values[-1] else None


def values_in(text: str, base: int) -> set[str]:
    """Returns the values in the last clause that has any, in the form that `find` gives.

    One that is denied, or is under a root, stands as NO_VALUE.
    """
    digit = "[0-9]" if base <= PRINTABLE else "[0-9A-Za-z]"
    text = re.sub(r"(?<=\d),(?=\d{3}\b)|(?<=\d)\.0+\b", "", text)
    if re.search(_NO_PLAIN_VALUE, text):
        return {NO_VALUE}
    for clause in reversed(re.split(_LEADS_TO_VALUE, text)):
        values = re.findall(rf"-?{digit}+(?:[./]{digit}+)?", clause)
        if len(values) > 1:  # In a high base, words would pass for numbers.
            values = [value for value in values if len(value) == 1 or not value.isalpha() or value.isupper()]
        if values:
            return {(value.upper() if base <= ONE_CASE_UP_TO else value).lstrip("0") or "0" for value in values}
    return set()


def denies_any_solution(text: str) -> bool:
    return bool(re.search(_NO_SOLUTION, text, re.IGNORECASE))


def names_a_message(text: str) -> bool:
    return bool(re.search(_NAMES_A_MESSAGE, text))


def has_message(text: str, message: str) -> bool:
    """Tells whether the text has the message's letters, whatever their case and spacing, as whole words."""
    letters = [re.escape(letter) for letter in message.casefold() if letter.isalpha()]
    spaced = "[^a-z]{0,3}".join(letters)
    return bool(letters and re.search(f"(?<![a-z]){spaced}(?![a-z])", text.casefold()))
