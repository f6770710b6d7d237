"""Finds the paragraphs of prose in a text, and covers each with clauses."""

import re
from collections import Counter
from functools import cache
from importlib import import_module
from itertools import groupby
from typing import NamedTuple

from ...options.rules import DEFAULT_RULES
from ..source import Source, Span
from .advice import refusal
from .clauses import Clause, Uncovered, clauses_of, unspaced_letters
from .grammar import UNSPACED, Grammar
from .lines import Line, Verdict
from .puzzle_words import PuzzleWords
from .slots import Paragraph

LONGEST_PROSE = 5000  # characters, in all the lines that have sentences

# Each language, and the characters by which it shows.
_SCRIPTS = {"en": "[A-Za-z]", "ru": "[А-Яа-я]", "zh": "[\u3400-\u9fff]", "ja": f"[{UNSPACED}]"}


class Prose(NamedTuple):
    """A paragraph that was understood."""

    span: Span
    clauses: tuple[Clause, ...]


@cache
def grammar_of(languages: tuple[str, ...]) -> Grammar:
    return Grammar(import_module(f"{__package__}.wordings.{name}").TABLES for name in ("common", *languages))


class ProseFinder:
    """Settles which of the doubtful lines are prose, and covers each run of prose with clauses."""

    def __init__(self, source: Source, lines: list[Line]) -> None:
        self.source, self.lines = source, lines
        self.length = 0  # of the prose so far
        text = self.text = source.text
        self.grammar = grammar_of(tuple(name for name, script in _SCRIPTS.items() if re.search(script, text)))
        arithmetic = [text[slice(*span)] for span, verdict in lines if verdict == Verdict.ARITHMETIC]
        self.words = PuzzleWords(text, arithmetic, self.grammar)

    def paragraphs(self) -> list[Prose]:
        paragraphs = []
        for is_prose, run in groupby(self.lines, key=self._is_prose_within_limit):
            if is_prose:
                lines = list(run)
                span = Span(lines[0].span.start, lines[-1].span.end)
                try:
                    paragraphs.append(Prose(span, self._clauses(span)))
                except Uncovered as uncovered:
                    raise refusal(self.source, uncovered.position, self.grammar) from None
        return paragraphs

    def _is_prose_within_limit(self, line: Line) -> bool:
        is_prose = self._is_prose(line)
        self.length += line.span.end - line.span.start if is_prose else 0
        if self.length > LONGEST_PROSE:
            raise self.source.error(f"the sentences have more than {LONGEST_PROSE:,} characters", line.span.start)
        return is_prose

    def _clauses(self, span: Span) -> tuple[Clause, ...]:
        return clauses_of(Paragraph(self.text[: span.end], self.words), span.start, self.grammar)

    def _is_prose(self, line: Line) -> bool:
        if line.verdict != Verdict.DOUBTFUL or line.span.end - line.span.start > LONGEST_PROSE:
            return line.verdict == Verdict.PROSE
        text = self.text[slice(*line.span)]
        try:
            clauses = self._clauses(line.span)
        except Uncovered:
            return self._has_prose_in_it(text)
        letters = Counter(letter for clause in clauses for letter in unspaced_letters(clause, self.text))
        if not letters or not re.search("[=<>]", text) or _has_loose_phrase(text):
            return True
        # Beside an equation in the same script, one character could as well be a letter of it, as could its own.
        wording = Counter(re.findall(f"[{UNSPACED}]", text)) - letters
        return wording.total() > 1 and not wording.keys() <= letters.keys()

    def _has_prose_in_it(self, line: str) -> bool:
        """Tells whether a doubtful line, which the grammar does not cover by itself, is no arithmetic either."""
        if _has_loose_phrase(line):
            return True
        runs = re.findall(f"[{UNSPACED}]{{4,}}", line)
        if len(set("".join(runs))) > DEFAULT_RULES.base:
            return any(phrase in run for run in runs for phrase in self.grammar.phrases if len(phrase) > 1)
        words = re.findall(r"[^\W\d_]{2,}", line)
        in_a_row = re.search(r"[^\W\d_]{2,} +[^\W\d_]+ +[^\W\d_]{2,}", line)
        loose = [word for word in words if word not in self.words.words]
        has_small_word = any(word != word.upper() and not self.words.may_be_operand(word) for word in loose)
        has_gap = re.search(r"[^-+*/×÷%!=<> ] +[^-+*/×÷%!=<> ]", line)  # that no sign explains
        return bool(has_gap) and (has_small_word or bool(in_a_row)) and not re.search("[√|]", line)


def _has_loose_phrase(line: str) -> bool:
    """Tells whether some Chinese or Japanese stands between marks of punctuation with no sign, as no equation does."""
    pieces = re.split(r",|\. |\.$|(?<=[多少几吗か])\?", line)
    return len(pieces) > 1 and any(re.fullmatch(f' *["{UNSPACED}]{{2,}} *', piece) for piece in pieces)
