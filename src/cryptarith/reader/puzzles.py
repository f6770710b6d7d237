"""The one reader of puzzles, and of the expressions that ask about them."""

from ..model.expressions import Condition, Expression
from ..model.puzzle import Puzzle
from ..model.rules import Rules
from .alphabet import Alphabet
from .misreadings import (
    refuse_closing_mark,
    refuse_coefficients,
    refuse_lookalikes,
    refuse_misread_marks,
    refuse_working,
)
from .notation import Parser
from .placeholders import split_placeholder
from .prose import split_prose
from .remainders import has_division, may_have_remainder
from .source import Source
from .tokens import WORD, Token, tokens_of


def read_puzzle(text: str, rules: Rules) -> Puzzle:
    source = Source(text)
    alphabet = Alphabet(source, rules)
    notes: list[str] = []
    conditions: list[Condition] = []
    printed: set[int] = set()
    layout, start = None, 0
    if "\n" in source.text.strip() or may_have_remainder(source.text):
        from .layouts import read_layout  # its patterns are slow to compile, and one line does not need them

        layout, conditions, printed, start = read_layout(source, alphabet, notes)
    rows = len(alphabet.words)
    (start, end), asked_span, lead_in = split_prose(source.text, start)
    opens_with_if = bool(lead_in) and "solve" not in lead_in.lower()
    tokens = tokens_of(source, start, end, notes)
    asked = tokens_of(source, *asked_span, notes) if asked_span else None
    if not asked and (opens_with_if or "?" in source.text):
        tokens, asked = split_placeholder(source, tokens, bool(layout), opens_with_if)
    written = Parser(tokens, alphabet).conditions()
    conditions += written
    if not conditions:
        raise source.error("there is no puzzle here; one looks like SEND + MORE = MONEY", start)
    refuse_misread_marks(source, tokens, alphabet)
    if not asked and "?" in source.text:
        refuse_closing_mark(source, tokens, alphabet, is_sentence=bool(lead_in))
    if source.text.count("=") > 1:
        refuse_working(source, written, start)
    if source.graphemes:
        refuse_lookalikes(source, alphabet)
    if asked:
        refuse_coefficients(source, asked, alphabet)
    alphabet.check_given()
    alphabet.closed = True
    question = Parser(asked, alphabet).expression() if asked else None
    for _, cells in alphabet.words[rows:]:
        if min(cells) < 0 <= max(cells):  # a bare constant is not a printed digit
            printed.update([~cell for cell in cells if cell < 0])
    return Puzzle(
        rules,
        tuple(alphabet.symbols),
        tuple(alphabet.letters.values()),
        tuple(alphabet.words),
        tuple(conditions),
        frozenset(printed),
        question,
        layout,
        tuple(dict.fromkeys(notes + _notes_on_symbols(alphabet))),
        _other_reading([] if asked else tokens, alphabet),
    )


def _notes_on_symbols(alphabet: Alphabet) -> list[str]:
    notes = [f"the puzzle has no {symbol}, though it has a class" for symbol in alphabet.unused_classes()]
    if "□" in alphabet.symbols and any("■" <= alphabet.symbols[i] <= "☆" for i in alphabet.letters.values()):
        notes.append("□ was read as a blank, so two of them may differ; the other shapes are letters")
    return notes


def _other_reading(tokens: list[Token], alphabet: Alphabet) -> str:
    if len(tokens) > 1 and tokens[-2][0] == WORD and tokens[-2][1].endswith("?"):
        return "the last ? was read as a blank: if it is a question mark, leave it out and say what to find"
    if any(text[-1].isdigit() and "x" in text[1:-1].lower() for text, _ in alphabet.words):
        return "x was read as a letter: if it means times, write *"
    if has_division(alphabet.source.text) and any("r" in text[1:-1].lower() for text, _ in alphabet.words[2:]):
        return "R was read as a letter: if it names a remainder, write rem between spaces"
    return ""


def read_expression(text: str, puzzle: Puzzle) -> Expression:
    source = Source(text)
    return Parser(tokens_of(source, 0, len(source.text), []), Alphabet.of(puzzle, source)).expression()
