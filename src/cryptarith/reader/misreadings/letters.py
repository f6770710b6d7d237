"""Letters that could be meant otherwise: look-alikes, and a letter with a coefficient."""

import re

from ..lookalikes import lookalike_pairs, script_of, turkish_pairing
from ..tokens import WORD
from . import Parsed

LARGEST_ALPHABET = 36  # letters; a puzzle with more has to draw on several scripts


def refuse(parsed: Parsed) -> None:
    if parsed.source.graphemes and parsed.puzzle.letters:
        _lookalikes(parsed)
    if parsed.asked:
        _coefficients(parsed)


def _lookalikes(parsed: Parsed) -> None:
    """Refuses two letters that would pass for one. The rarer is named as the fault."""
    source, puzzle = parsed.source, parsed.puzzle
    typed = dict.fromkeys("".join([word.text for word in puzzle.words]))
    if len(puzzle.letters) <= LARGEST_ALPHABET:
        for pair in lookalike_pairs(typed, puzzle.rules.case_sensitive):
            rare, usual = sorted(pair, key=source.text.count)
            fault = f"{script_of(rare)} looks like {script_of(usual)}, but is another letter; use only one of the two"
            raise source.error(fault, max(source.text.find(rare), 0))
    if not puzzle.rules.case_sensitive:
        for capital, small in turkish_pairing(typed).items():
            fault = f"{capital} is the capital of {small} in Turkish only; write the puzzle all in capitals or without"
            raise source.error(fault, max(source.text.find(capital), 0))


def _coefficients(parsed: Parsed) -> None:
    """Refuses a word such as `5G` in the question, where it may be 5 times G, unless the puzzle has that word."""
    source = parsed.source
    known = {word.text.casefold() for word in parsed.puzzle.words}
    for token in parsed.asked or ():
        match = re.fullmatch("([0-9]+)([^0-9]+)", token.text) if token.kind == WORD else None
        if match and source.spell(token.text).casefold() not in known:
            number, letters = match[1], source.spell(match[2])
            fault = (
                f"{number}{letters} could be {number} times {letters} or one number; write {number} * {letters} for "
                "times, or ask for the number with the option find"
            )
            raise source.error(fault, token.start)
