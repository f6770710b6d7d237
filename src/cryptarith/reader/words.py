"""Reads the words of a text, and gives any fault in one its place."""

from ..model.building import Alphabet, BadSymbol
from ..model.expressions import Word
from ..model.symbols import graphemes
from .source import Source

LONGEST_WORD = 2000  # places


def read_word(source: Source, alphabet: Alphabet, plain: str, start: int) -> Word:
    """Returns the word whose plain form, without spaces, starts at an index of the source."""
    if len(plain) > LONGEST_WORD:
        raise source.error(f"this word has {len(plain):,} places; the limit is {LONGEST_WORD:,}", start)
    symbols = source.symbols(plain)
    try:
        word = alphabet.word(symbols)
    except BadSymbol as error:
        index = source.text.find(plain[symbols.index(error.symbol)], start)
        raise source.error(error.message, max(index, start)) from None
    if not plain.isascii() and len(graphemes(word.text)) != len(plain):  # such as the two halves of a flag
        raise source.error("two symbols of this word would join into one; take out what parts them", start)
    return word
