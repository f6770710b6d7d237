"""What solving gives."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Literal

from .evaluation import Evaluation
from .expressions import Word, write_condition
from .numerals import DIGITS
from .puzzle import Puzzle
from .symbols import keys

Status = Literal["unique", "multiple", "none", "timeout"]


class Solution(Mapping[str, int]):
    """One way to fill every letter and blank. It maps letters to digits, and also gives the value of any word."""

    __slots__ = ("digits", "puzzle")

    def __init__(self, puzzle: Puzzle, digits: bytes) -> None:
        self.puzzle = puzzle
        self.digits = digits  # of each unknown

    @property
    def letters(self) -> dict[str, int]:
        symbols, digits = self.puzzle.symbols, self.digits
        return {symbols[letter]: digits[letter] for letter in self.puzzle.letters}

    @property
    def numbers(self) -> list[str]:
        """The puzzle's words in reading order, as numerals."""
        return [self.spell(word) for word in self.puzzle.words]

    @property
    def text(self) -> str:
        """The puzzle on one line with its digits filled in; a layout without its working."""
        layout, conditions = self.puzzle.layout, self.puzzle.conditions
        conditions = layout.summary + conditions[layout.conditions :] if layout else conditions
        return "; ".join([write_condition(condition, self.spell) for condition in conditions])

    def spell(self, word: Word) -> str:
        digits = self.digits
        return "".join([DIGITS[digits[cell] if cell >= 0 else ~cell] for cell in word.cells])

    def __getitem__(self, word: str) -> int:
        rules = self.puzzle.rules
        cells = {digit: ~int(digit) for digit in DIGITS[: min(rules.base, 10)]} | self.puzzle.letter_keys()
        symbols = keys(word, rules.case_sensitive) if isinstance(word, str) else []
        if not symbols or not all(symbol in cells for symbol in symbols):
            raise KeyError(word)
        return int(Evaluation(rules.base, self.digits).value(Word(word, tuple(cells[symbol] for symbol in symbols))))

    def __iter__(self) -> Iterator[str]:
        return iter(self.letters)

    def __len__(self) -> int:
        return len(self.puzzle.letters)

    def __bool__(self) -> bool:
        return True  # also when the puzzle has only blanks

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Solution):
            return self.digits == other.digits and self.puzzle == other.puzzle
        return self.letters == other

    def __hash__(self) -> int:
        return hash(self.digits)

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"Solution({self.text!r})"


class Result:
    """What `solve` found. After a time-out, `solutions`, `answers` and `filled` hold what was found so far."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.status: Status = "timeout"
        self.count: int | None = None  # None unless the search ran to its end
        self.solutions: list[Solution] = []
        self.reason: str | None = None  # why there is no solution
        self.answers: list[str] | None = None  # the distinct values of `find`, ascending
        self.filled: list[str] | None = None  # the distinct ways to fill the template
        self.optimum: str | None = None

    @property
    def reading(self) -> str:
        return self.puzzle.reading

    def _repr_html_(self) -> str:
        from ..render.html import notebook_html  # as in Puzzle

        return notebook_html(self)

    def __repr__(self) -> str:
        fields = (f"{name}={value!r}" for name, value in vars(self).items() if value is not None)
        return f"Result({', '.join(fields)})"
