"""The puzzle with its digits filled in: each equation among other text, or all the numbers in their order."""

import re
from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from ...model.conditions import Comparison, Condition, words_of
from ...model.expressions import Word
from ...model.numerals import PRINTABLE
from ...model.puzzle import Puzzle
from ...model.writing import write
from ..source import Span, group
from .readings import Reading, Statement, reading_of, whole_and_decimals

_WITH_COMMAS = r"[0-9]++(?:,[0-9]{3}(?![0-9]))*+(?:\.[0-9]++)?+"  # between thousands
_WITHOUT_COMMAS = r"[0-9]++(?:\.[0-9]++)?+"
_IN_A_HIGH_BASE = r"[0-9A-Za-z]++(?:\.[0-9A-Za-z]++)?+"
_SIGN = r"(?:[-+*/×÷^%<>=!]{1,2}+|x(?![A-Za-z]))"
_SAME_SIGNS = str.maketrans("×x÷", "**/", "() ")


class _Places(NamedTuple):
    whole: int
    decimals: int


class _Shape(NamedTuple):
    """An equation apart from its digits."""

    signs: tuple[str, ...]  # what stands before each number, and after the last
    places: tuple[_Places, ...]  # of each number


def statements_in_equations(text: str, puzzle: Puzzle) -> Iterator[Statement]:
    """Yields the numbers of each equation that has the signs and the places of one of the puzzle's."""
    number = _WITH_COMMAS if puzzle.rules.base <= PRINTABLE else _IN_A_HIGH_BASE
    waiting = None  # the words of the puzzle's equations, which are listed only if the text has an equation
    for equation in re.finditer(rf"(?<![\w.])-?{number}(?:[ )]*+{_SIGN}[ (]*+{number})++", text):
        waiting = waiting or _words_by_shape(puzzle)
        numbers = re.findall(number, equation[0])
        shape = _Shape(_signs_around(number, equation[0]), tuple(map(_places_of, numbers)))
        if alike := waiting.get(shape):
            # Equations of one shape are taken in their order, and any further ones as the last again.
            words = alike.popleft() if len(alike) > 1 else alike[0]
            yield from (Statement(word, each, group(equation)) for word, each in zip(words, numbers))


def reading_of_all_numbers(text: str, puzzle: Puzzle) -> Reading | None:
    """Takes the numbers of a text for the words of the layout, or of the first conditions, if there are as many."""
    is_one_line, known_words = "\n" not in text.strip(), set(puzzle.words)
    for number in (_WITH_COMMAS, _WITHOUT_COMMAS) if puzzle.rules.base <= PRINTABLE else (_IN_A_HIGH_BASE,):
        numbers = re.findall(number, text)
        if puzzle.layout and len(numbers) == len(puzzle.words) and not is_one_line:
            return _in_order(list(puzzle.words), numbers, text, puzzle)
        words, wanted = list[Word](), list[str]()
        for condition in puzzle.conditions_in_brief:
            words += [word for word in words_of(condition) if word in known_words]
            wanted += filter(_is_sign, _shape_of(condition).signs)
            if len(words) == len(numbers):
                signs = list(filter(_is_sign, _signs_around(number, text)[:-1]))
                if is_one_line and signs and signs != wanted:
                    return Reading({}, "the signs are not those of the puzzle")
                return _in_order(words, numbers, text, puzzle)
    return None


def _words_by_shape(puzzle: Puzzle) -> dict[_Shape, deque[list[Word]]]:
    """Returns the words of each condition, and of each equation with its sides swapped."""
    by_shape: dict[_Shape, deque[list[Word]]] = {}
    for condition in puzzle.conditions_in_brief:
        forms = [condition]
        if isinstance(condition, Comparison) and condition.comparisons == ("=",):
            forms.append(condition._replace(sides=condition.sides[::-1]))
        for shape, form in {_shape_of(form): form for form in reversed(forms)}.items():
            by_shape.setdefault(shape, deque()).append(words_of(form))
    return by_shape


def _shape_of(condition: Condition) -> _Shape:
    in_zeros = write(condition, lambda word: "0" * len(word.cells))
    places = [_Places(max(len(word.cells) - word.decimals, 1), word.decimals) for word in words_of(condition)]
    return _Shape(_signs_around("[0.]+", in_zeros), tuple(places))


def _places_of(number: str) -> _Places:
    whole, decimals = whole_and_decimals(number)
    return _Places(len(whole), len(decimals))


def _signs_around(number: str, text: str) -> tuple[str, ...]:
    return tuple([between.translate(_SAME_SIGNS) for between in re.split(number, text)])


def _is_sign(text: str) -> bool:
    return bool(re.fullmatch(_SIGN, text))


def _in_order(words: list[Word], numbers: list[str], text: str, puzzle: Puzzle) -> Reading:
    whole_text = Span(0, len(text))  # Only its place among all the others says what a number stands for.
    return reading_of([Statement(word, number, whole_text) for word, number in zip(words, numbers)], puzzle)
