"""Doubly true sums: the number words add up, and so do the digits behind their letters."""

from collections.abc import Iterator
from typing import NamedTuple

from ..model.deadlines import Deadline
from ..model.errors import PuzzleError
from ..model.rules import Rules
from ..model.symbols import graphemes, key
from ..reader.puzzles import read_puzzle
from ..reader.word_lists import Listed, WordList
from ..running.jobs import Finds
from .selection import has_grade, is_unique
from .word_sums import digits_in

LARGEST = 10_000
TURKIC = ("az", "tr")  # languages in which I is the capital of ı, and İ of i
_TURKIC_CAPITALS = str.maketrans("ıi", "Iİ")


def number_words(lang: str, up_to: int, rules: Rules, deadline: Deadline, turkic: bool) -> tuple[Listed | None, ...]:
    """Returns the word of each number from 0, in capitals and closed up, or None where no puzzle can have it."""
    from num2words import CONVERTER_CLASSES, num2words  # slow to import

    if lang not in CONVERTER_CLASSES:
        raise PuzzleError(f"unknown language {lang!r}; there are {', '.join(sorted(CONVERTER_CLASSES))}")
    if type(up_to) is not int or not 2 <= up_to <= LARGEST:
        raise PuzzleError(f"up_to must be from 2 to {LARGEST:,}")
    usable = WordList(rules.case_sensitive, len(digits_in(rules)))
    words: list[Listed | None] = [None]
    for number in deadline.over(range(1, up_to + 1)):
        try:
            name = num2words(number, lang=lang)
        except Exception:  # its languages fail in ways of their own
            raise PuzzleError(f"num2words cannot write {number} in {lang}; up_to may be {number - 1} at most") from None
        letters = graphemes(name.translate(_TURKIC_CAPITALS) if turkic else name)
        words.append(usable.add("".join(_capital(letter) for letter in letters if letter[0].isalpha())))
    return tuple(words)


def _capital(letter: str) -> str:
    """Returns the letter itself if its capital would be another letter, or two, as with ß."""
    capital = letter.upper()
    return capital if len(capital) == len(letter) and key(capital, False) == key(letter, False) else letter


class NumberWords(NamedTuple):
    """A job. A candidate is a total and the largest addend."""

    words: tuple[Listed | None, ...]  # by number
    addends: range
    grade: str | None
    rules: Rules

    @classmethod
    def of(
        cls, lang: str, up_to: int, addends: range, grade: str | None, rules: Rules, deadline: Deadline
    ) -> "NumberWords":
        return cls(number_words(lang, up_to, rules, deadline, lang in TURKIC), addends, grade, rules)

    @property
    def size(self) -> int:
        return len(self.words) ** 2

    def scan(self, start: int, stop: int, deadline: Deadline) -> Iterator[Finds[str]]:
        for position in deadline.over(range(start, stop)):
            total, largest = divmod(position, len(self.words))
            if largest < total and (word := self.words[total]):
                found = []
                for addends in self._partitions([], total, largest, frozenset(word.letters), deadline):
                    text = f"{' + '.join(addends)} = {word.text}"
                    puzzle = read_puzzle(text, self.rules)
                    if is_unique(puzzle, deadline) and has_grade(puzzle, self.grade, deadline):
                        found.append(text)
                yield Finds(found, position + 1)
        yield Finds([], stop)

    def _partitions(
        self, chosen: list[str], left: int, number: int, letters: frozenset[str], deadline: Deadline
    ) -> Iterator[list[str]]:
        """Yields the lists of addends that go on from `chosen` with `number`, and then with no larger ones."""
        word = self.words[number]
        if word is None or left > number * (self.addends[-1] - len(chosen)):
            return
        deadline.check()
        letters = letters.union(word.letters)
        chosen = [*chosen, word.text]
        left -= number
        if len(letters) > len(digits_in(self.rules)):
            return
        if left == 0 and len(chosen) in self.addends:
            yield chosen
        if len(chosen) < self.addends[-1]:
            for smaller in range(min(number, left), 0, -1):
                yield from self._partitions(chosen, left, smaller, letters, deadline)
