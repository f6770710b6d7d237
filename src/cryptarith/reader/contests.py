"""The input formats of two programming contests."""

import re

from ..model.errors import PuzzleError
from ..model.puzzle import Puzzle
from ..model.rules import Rules
from .puzzles import read_puzzle
from .source import Source

CAPITALS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"


def read_abc198d(text: str) -> Puzzle:
    """Three words of 1 to 10 lower-case letters."""
    source = Source(text)
    words = _fields(source, 3, "three words")
    for word in words:
        if not re.fullmatch("[a-z]{1,10}", word[0]):
            raise source.error("expected a word of 1 to 10 lower-case letters", word.start())
    return _sum(words, Rules(lone_zero=False))


def read_noip(text: str) -> tuple[int, Puzzle]:
    """N, then three words of N letters from the first N capitals. Returns N too."""
    source = Source(text)
    size, *words = _fields(source, 4, "N and three words")
    if not re.fullmatch("[0-9]{1,2}", size[0]) or not 1 <= int(size[0]) <= len(CAPITALS):
        raise source.error("expected N, from 1 to 26", size.start())
    base = int(size[0])
    for word in words:
        if len(word[0]) != base or not set(word[0]) <= set(CAPITALS[:base]):
            raise source.error(f"expected {base} letters from A to {CAPITALS[base - 1]}", word.start())
    # Base 1 has only A + A = A, whose one solution, 0, is the same in base 2.
    return base, _sum(words, Rules(base=max(base, 2), leading_zeros=True))


def _fields(source: Source, count: int, expected: str) -> list[re.Match[str]]:
    fields = list(re.finditer(r"\S+", source.text))
    if not fields:
        raise PuzzleError(f"the input is empty; expected {expected}")
    if len(fields) != count:
        index = fields[count].start() if len(fields) > count else fields[-1].end()
        raise source.error(f"expected {expected}, but found {len(fields)} items", index)
    return fields


def _sum(words: list[re.Match[str]], rules: Rules) -> Puzzle:
    return read_puzzle("{}+{}={}".format(*(word[0] for word in words)), rules)
