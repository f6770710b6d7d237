"""Gives each letter and blank of a puzzle its number."""

import unicodedata

from ..model.errors import PuzzleError
from ..model.expressions import Word
from ..model.puzzle import Puzzle
from ..model.rules import Rules
from ..model.symbols import BLANKS, graphemes, key, keys
from .source import Source

LONGEST_WORD = 2000  # places
_DIGITS = {str(digit): ~digit for digit in range(10)}


class Alphabet:
    def __init__(self, source: Source, rules: Rules) -> None:
        self.source = source
        self.rules = rules
        self.symbols: list[str] = []
        self.letters: dict[str, int] = {}  # by key
        self.words: list[Word] = []
        self.closed = False  # to new letters and blanks, as it is while a question is read
        self._cells = {digit: cell for digit, cell in _DIGITS.items() if ~cell < rules.base}  # and letters, once seen
        self._blanks = {*BLANKS, *self._keys("classes", [symbol for symbol, _ in rules.classes])}

    @classmethod
    def of(cls, puzzle: Puzzle, source: Source) -> "Alphabet":
        """To read other text in the puzzle's letters."""
        alphabet = cls(source, puzzle.rules)
        alphabet.letters, alphabet.closed = puzzle.letter_keys(), True
        return alphabet

    def word(self, plain: str, index: int) -> Word:
        """`index` is where the word starts in the source."""
        if len(plain) > LONGEST_WORD:
            raise self.source.error(f"this word has {len(plain):,} places; the limit is {LONGEST_WORD:,}", index)
        known = self._cells
        cells = tuple([known[symbol] if symbol in known else self._cell(symbol, index) for symbol in plain])
        word = Word(self.source.spell(plain), cells)
        if not plain.isascii() and len(graphemes(word.text)) != len(cells):  # such as the two halves of a flag
            raise self.source.error("two symbols of this word would join into one; take out what parts them", index)
        if not self.closed:
            self.words.append(word)
        return word

    def check_given(self) -> None:
        names = [name for name, _ in self.rules.given]
        for name, letter in zip(names, self._keys("given", names)):
            if letter not in self.letters:
                raise PuzzleError(f"given: the puzzle has no letter {name}")

    def unused_classes(self) -> list[str]:
        symbols = [symbol for symbol, _ in self.rules.classes]
        used = {key(symbol, self.rules.case_sensitive) for symbol in self.symbols} if symbols else set()
        return [symbol for symbol, name in zip(symbols, self._keys("classes", symbols)) if name not in used]

    def _cell(self, plain: str, start: int) -> int:
        symbol = self.source.spell(plain)
        name = key(symbol, self.rules.case_sensitive)
        if name not in self.letters:
            if plain in _DIGITS or self.closed:
                fault = f"{plain} is not a digit of base {self.rules.base}"
                if plain not in _DIGITS:
                    fault = "a question cannot hold a blank" if name in self._blanks else f"the puzzle has no {symbol}"
                raise self.source.error(fault, self.source.text.index(plain, start))
            self.symbols.append(symbol)
            if name in self._blanks:
                return len(self.symbols) - 1
            self.letters[name] = len(self.symbols) - 1
        self._cells[plain] = cell = self.letters[name]
        return cell

    def _keys(self, rule: str, symbols: list[str]) -> list[str]:
        found = [keys(symbol, self.rules.case_sensitive) for symbol in symbols]
        for symbol, names in zip(symbols, found):
            if len(names) != 1 or names[0] in _DIGITS or unicodedata.category(names[0][0]) in ("Cc", "Cs"):
                raise PuzzleError(f"{rule}: {symbol!r} is not a single letter")
        return [name for (name,) in found]
