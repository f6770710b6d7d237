"""Lists of words as people save them."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from ..model.symbols import BLANKS, key
from .source import Source
from .tokens import SYMBOL

LONGEST_ENTRY = 100  # characters
_ENTRY = re.compile(r"[^\s,;|、，；]+")


class Listed(NamedTuple):
    text: str
    letters: tuple[str, ...]  # the key of each place


def read_words(lines: Iterable[str], case_sensitive: bool, most_letters: int) -> tuple[list[Listed], Counter[str]]:
    """Each word once, in its first spelling; and how many entries could not be used, by reason.

    A line may hold several words, and # starts a comment.
    """
    words: dict[tuple[str, ...], Listed] = {}
    unused: Counter[str] = Counter()
    for line in (line for text in lines for line in text.splitlines()):
        for entry in _ENTRY.findall(line.partition("#")[0]):
            word = _word(entry, case_sensitive) if len(entry) <= LONGEST_ENTRY else None
            if word is None:
                unused["with something other than letters, or far too long"] += 1
            elif len(set(word.letters)) > most_letters:
                unused[f"with more than {most_letters} different letters"] += 1
            elif word.letters:
                words.setdefault(word.letters, word)
    return list(words.values()), unused


def _word(entry: str, case_sensitive: bool) -> Listed | None:
    if entry.isascii() and entry.isalpha():
        text, letters = entry, tuple(entry if case_sensitive else entry.lower())
    else:
        source = Source(entry)
        plain = source.text.strip("\"' ")
        if not re.fullmatch(f"(?:(?![0-9{BLANKS}]){SYMBOL})*", plain):
            return None
        text, letters = source.spell(plain), tuple(key(source.spell(symbol), case_sensitive) for symbol in plain)
    if "x" in text[1:-1] and text.replace("x", "").isupper():  # as in TAxI, which would be read as a product
        return None if case_sensitive else Listed(text.replace("x", "X"), letters)
    return Listed(text, letters)
