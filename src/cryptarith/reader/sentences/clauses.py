"""Covers a paragraph with clauses. Nothing may be left over, since a word that is skipped could be a condition."""

import re
from typing import NamedTuple

from ..source import Span
from .grammar import UNSPACED, Grammar, Matcher, Meanings
from .meanings import Mark, Question, Statement
from .slots import Paragraph

_SENTENCE_END = re.compile(r"\n|[.?!]+(?=\s|$)|[.?!](?=[^\x00-\x7f])")
_UNSPACED = re.compile(f"[{UNSPACED}]")
_DANGLING = re.compile(r"\b(?:of|in)\Z")  # The phrase goes on in the next line.


class Clause(NamedTuple):
    span: Span
    meanings: Meanings


class _Cost(NamedTuple):
    """Of two ways to cover a text, the one that understands more of it is taken."""

    set_aside: int = 0  # characters
    unspaced_letters: int = 0  # that are taken for the puzzle's
    blank_marks: int = 0  # question marks that are taken for blanks, or the reverse, against the look of the sentence
    clauses: int = 0


class _Cover(NamedTuple):
    cost: _Cost
    clauses: tuple[Clause, ...]


class Uncovered(Exception):
    """No clause fits at the position, and none that comes before it leads further."""

    def __init__(self, position: int) -> None:
        self.position = position


def clauses_of(paragraph: Paragraph, start: int, grammar: Grammar) -> tuple[Clause, ...]:
    """Returns the best cover of the paragraph from the start, or raises Uncovered. The gaps are clauses too."""
    matcher, text = Matcher(grammar, paragraph), paragraph.text
    # The cheapest cover that ends at each position, with a gap and with a clause
    after_gap = {start: _Cover(_Cost(), ())}
    after_clause: dict[int, _Cover] = {}
    finished = []
    for position in range(start, len(text) + 1):
        if position not in after_gap and position not in after_clause:
            continue
        following = paragraph.skip(position)
        if position in after_clause and "\n" in text[position:following] and not _DANGLING.search(text[:position][-3:]):
            _offer(after_gap, position, after_clause[position])
        for covers in (after_gap, after_clause):
            if position not in covers:
                continue
            cover = covers[position]
            if following == len(text):
                finished.append(cover)
            for end, meanings in matcher.named("gap", position).items():
                _offer(after_gap, end, cover._replace(clauses=(*cover.clauses, Clause(Span(end, end), meanings))))
            # A question starts with a word of its own, and so needs no gap before it.
            for end, meanings in matcher.named("clause" if covers is after_gap else "prompt", position).items():
                _offer(after_clause, end, _with_clause(cover, Clause(Span(following, end), meanings), text))
    if not finished:
        raise Uncovered(paragraph.skip(max(after_gap)))
    return min(finished, key=lambda cover: cover.cost).clauses


def sentence_around(text: str, position: int) -> Span:
    """Returns the sentence in which a position is. A line end is taken to end one."""
    start = text.rfind("\n", 0, len(text[:position].rstrip())) + 1
    for stop in _SENTENCE_END.finditer(text, start):
        if stop.end() > position and text[start : stop.start()].strip():
            return _stripped(text, start, stop.end())
        start = stop.end()
    return _stripped(text, start, len(text))


def unspaced_letters(clause: Clause, text: str) -> list[str]:
    """Returns the Chinese or Japanese characters that the clause takes for letters of the puzzle."""
    notations = [meaning.condition for meaning in clause.meanings if isinstance(meaning, Statement)]
    notations += [each.expression for each in clause.meanings if isinstance(each, Question) and each.expression]
    spans = {part for notation in notations for part in notation.parts if isinstance(part, Span)}
    return [letter for span in spans for letter in _UNSPACED.findall(text, *span)]


def _stripped(text: str, start: int, end: int) -> Span:
    sentence = text[start:end]
    return Span(end - len(sentence.lstrip()), start + len(sentence.rstrip()))


def _offer(covers: dict[int, _Cover], end: int, cover: _Cover) -> None:
    if end not in covers or cover.cost < covers[end].cost:
        covers[end] = cover


def _with_clause(cover: _Cover, clause: Clause, text: str) -> _Cover:
    start, end = clause.span
    adds_nothing = all(meaning is Mark.ASKING for meaning in clause.meanings)
    cost = _Cost(
        cover.cost.set_aside + (end - start if adds_nothing else 0),
        cover.cost.unspaced_letters + len(unspaced_letters(clause, text)),
        cover.cost.blank_marks + _misplaces_mark(cover, clause, text),
        cover.cost.clauses + 1,
    )
    return _Cover(cost, (*cover.clauses, clause))


def _misplaces_mark(cover: _Cover, clause: Clause, text: str) -> bool:
    """Tells whether an equation leaves out a ? that is its blank, or takes in the one that ends a question."""
    start, end = clause.span
    if "?" not in text[end - 1 : end + 1] or not any(isinstance(each, Statement) for each in clause.meanings):
        return False
    sentence = sentence_around(text, start)
    earlier = [
        meaning for each in (*cover.clauses, clause) if each.span.start >= sentence.start for meaning in each.meanings
    ]
    is_asking = any(meaning is Mark.ASKING or isinstance(meaning, Question) for meaning in earlier)
    ends_sentence = not text[end:].lstrip("?")[:1].strip()
    leaves_mark_out = text.startswith("?", end)
    return leaves_mark_out != (is_asking and ends_sentence)
