"""Doubly true sums: the number words add up, and so do the digits behind their letters."""

from collections.abc import Iterator
from typing import NamedTuple

from ..model.errors import PuzzleError
from ..model.rules import Rules
from ..model.symbols import graphemes, key
from ..reader.puzzles import read_puzzle
from ..reader.word_lists import Listed, read_words
from .selection import has_grade, is_unique
from .word_sums import digits_in

LARGEST = 10_000


class NumberWords(NamedTuple):
    """A job. A candidate is a total and the largest addend."""

    words: tuple[Listed | None, ...]  # by number
    addends: range
    grade: str | None
    rules: Rules

    @classmethod
    def of(cls, lang: str, up_to: int, addends: range, grade: str | None, rules: Rules) -> "NumberWords":
        from num2words import CONVERTER_CLASSES, num2words  # slow to import

        if lang not in CONVERTER_CLASSES:
            raise PuzzleError(f"unknown language {lang!r}; there are {', '.join(sorted(CONVERTER_CLASSES))}")
        if not 2 <= up_to <= LARGEST:
            raise PuzzleError(f"up_to must be from 2 to {LARGEST:,}")
        words: list[Listed | None] = [None]
        for number in range(1, up_to + 1):
            letters = [symbol for symbol in graphemes(num2words(number, lang=lang)) if symbol[0].isalpha()]
            text = "".join(
                s.upper() if len(s.upper()) == len(s) and key(s.upper(), False) == key(s, False) else s for s in letters
            )
            words.append(next(iter(read_words([text], rules.case_sensitive, len(digits_in(rules)))[0]), None))
        return cls(tuple(words), addends, grade, rules)

    @property
    def size(self) -> int:
        return len(self.words) ** 2

    def scan(self, start: int, stop: int) -> Iterator[tuple[list[str], int]]:
        for rank in range(start, stop):
            total, largest = divmod(rank, len(self.words))
            if largest < total and (word := self.words[total]):
                found = []
                for addends in self._partitions([], total, largest, frozenset(word.letters)):
                    text = f"{' + '.join(addends)} = {word.text}"
                    puzzle = read_puzzle(text, self.rules)
                    found += [text] * (is_unique(puzzle) and has_grade(puzzle, self.grade))
                    yield [], rank  # so that a time limit is looked at
                yield found, rank + 1
        yield [], stop

    def _partitions(self, chosen: list[str], left: int, number: int, letters: frozenset[str]) -> Iterator[list[str]]:
        """Those that go on with `number`, and then with no larger ones."""
        word = self.words[number]
        if word is None or left > number * (self.addends[-1] - len(chosen)):
            return
        letters, chosen, left = letters.union(word.letters), [*chosen, word.text], left - number
        if len(letters) <= len(digits_in(self.rules)):
            yield from [chosen] * (left == 0 and len(chosen) in self.addends)
            for smaller in range(min(number, left), 0, -1) if len(chosen) < self.addends[-1] else ():
                yield from self._partitions(chosen, left, smaller, letters)
