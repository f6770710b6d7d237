"""Letters and words with their values: `S=9`, `MONEY is 10652`, `0=O`, `(S, E) = (9, 5)` or a table."""

import re
from collections.abc import Iterator, Sequence

from ...model.numerals import PRINTABLE
from ...model.puzzle import Puzzle
from ...model.symbols import key
from ..source import UNREADABLE, Source, group
from ..tokens import SYMBOL
from .readings import Statement

_LETTER = rf"(?:(?![0-9_]){SYMBOL})"
_NO_PART_OF_A_WORD = r"(?<![^\W_])"
# Quotes and emphasis may surround it. An arrow is no sign of arithmetic, and so is unreadable.
_STANDS_FOR = rf"""["'`*$}}]*+[ ]*+(?:=++>?|:=?|->|is\b|\||{UNREADABLE})[ ]*+["'`*${{]*+"""
_PAIR = re.compile(
    rf"""{_NO_PART_OF_A_WORD}(?P<name>{_LETTER}++){_STANDS_FOR}
    (?P<number>
        [0-9][0-9A-Za-z]*+(?:,[0-9]{{3}}\b)*+(?:\.[0-9]++|[ ]or[ ][0-9]++)?+  # `2 or 3` must not pass for 2
        | [A-Za-z][0-9A-Za-z]*+(?!{_STANDS_FOR})                             # not the next name, as in `Key: S=9`
    )
    (?![ ]*+[-+*/×÷][ ]*+[0-9])                                               # not the start of a calculation
    """,
    re.VERBOSE,
)
_DIGIT_FIRST = re.compile(rf"{_NO_PART_OF_A_WORD}(?P<number>[0-9]{{1,2}}){_STANDS_FOR}(?P<name>{_LETTER})(?![^\W_])")
_LETTERS_THEN_DIGITS = re.compile(
    rf"""{_NO_PART_OF_A_WORD}(?P<names>{_LETTER}(?:[ ,|\t]++{_LETTER}(?![^\W_])){{1,61}}+)
    \W{{1,999}}+(?:[^\W\d]{{2,9}}\W{{1,9}}+)?  # an equals sign, or the rule of a table and the heading of a row
    (?P<numbers>[0-9]{{1,2}}(?:[ ,|\t]++[0-9]{{1,2}}\b){{1,61}}+)
    """,
    re.VERBOSE,
)
_AFTER_AN_OPERAND = re.compile(r"[\w)] ?[-+*/×÷] ?\Z")
_LOOK_BACK = 4  # characters, which that pattern needs


def statements_in_keys(source: Source, puzzle: Puzzle) -> list[Statement]:
    """Returns what the keys in a text say. The less usual forms are looked for only if the pairs are too few."""
    pairs = list(_pairs(source, puzzle))
    if len(pairs) >= len(puzzle.letters):
        return pairs
    statements = [*pairs, *_lists(source)]
    return statements or list(_digits_first(source))


def _pairs(source: Source, puzzle: Puzzle) -> Iterator[Statement]:
    def folded(symbols: Sequence[str]) -> list[str]:
        return [key(symbol, puzzle.rules.case_sensitive) for symbol in symbols]

    words = None  # by their letters; most keys name no word, so they are listed only when one does
    end = 0  # of the last pair
    for pair in _PAIR.finditer(source.text):
        name, number = source.symbols(pair["name"]), pair["number"]
        if _AFTER_AN_OPERAND.search(source.text, max(pair.start() - _LOOK_BACK, end), pair.start()):
            continue  # It is the end of a line of working, such as `D + E = 12`.
        if not number[0].isdecimal() and (puzzle.rules.base <= PRINTABLE or len(number) > len(name)):
            continue
        end = pair.end()
        if len(name) == 1:
            yield Statement(name[0], number, group(pair))
            continue
        words = words or {tuple(folded(word.symbols)): word for word in puzzle.words}
        if word := words.get(tuple(folded(name))):
            yield Statement(word, number, group(pair))


def _lists(source: Source) -> Iterator[Statement]:
    for lists in _LETTERS_THEN_DIGITS.finditer(source.text):
        names, numbers = re.findall(_LETTER, lists["names"]), re.findall("[0-9]+", lists["numbers"])
        if len(names) == len(numbers):
            yield from (Statement(source.spell(name), number, group(lists)) for name, number in zip(names, numbers))


def _digits_first(source: Source) -> Iterator[Statement]:
    for pair in _DIGIT_FIRST.finditer(source.text):
        yield Statement(source.spell(pair["name"]), pair["number"], group(pair))
