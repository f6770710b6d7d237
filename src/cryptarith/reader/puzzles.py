"""The one reader of puzzles, and of the expressions that ask about them.

The text is made plain (`source`). A layout is taken from its start (`layouts`), and the sentences around the rest are
set aside (`prose`). That rest is cut into tokens (`tokens`, `disguised_signs`), parted from a closing `= ?`
(`placeholders`) and parsed (`notation`). Last, whatever could have been meant otherwise is refused (`misreadings`).
"""

from ..model.building import Alphabet
from ..model.expressions import Expression
from ..model.layouts import Layout
from ..model.puzzle import Puzzle
from ..options.rules import Rules
from .disguised_signs import tokens_of
from .misreadings import Parsed, may_be_misread, refuse_misreadings
from .notation import Parser
from .placeholders import ANSWER_LINE, split_placeholder
from .prose import split_prose
from .remainders import has_division, may_have_remainder
from .source import Source
from .tokens import WORD, Token


def read_puzzle(text: str, rules: Rules) -> Puzzle:
    """Returns the puzzle in the text, or raises PuzzleError."""
    source, alphabet = Source(text), Alphabet(rules)
    notes: list[str] = []
    layout, start = _read_layout(source, alphabet, notes)
    prose = split_prose(source.text, start)
    tokens = tokens_of(source, *prose.conditions, notes)
    asked = tokens_of(source, *prose.asked, notes) if prose.asked else None
    if not asked and (prose.promises_question or "?" in source.text or ANSWER_LINE in source.text):
        tokens, asked = split_placeholder(source, tokens, bool(layout), prose.promises_question)
    conditions = Parser(source, tokens, alphabet).conditions()
    if not conditions and not layout:
        raise source.error("there is no puzzle here; one looks like SEND + MORE = MONEY", prose.conditions.start)
    puzzle = alphabet.puzzle(layout, conditions)
    if asked or may_be_misread(source.text):
        refuse_misreadings(Parsed(source, tokens, asked, prose.has_lead_in, puzzle))
    if asked:
        puzzle = puzzle._replace(question=Parser(source, asked, alphabet).whole_expression())
    notes += _notes_on_symbols(alphabet)
    other_reading = _other_reading(source, tokens, puzzle)
    if notes or other_reading:
        return puzzle._replace(notes=tuple(dict.fromkeys(notes)), other_reading=other_reading)
    return puzzle


def read_expression(text: str, puzzle: Puzzle) -> Expression:
    """Returns an expression in the puzzle's letters, or raises PuzzleError."""
    source = Source(text)
    return Parser(source, tokens_of(source, 0, len(source.text), []), Alphabet.of(puzzle)).whole_expression()


def _read_layout(source: Source, alphabet: Alphabet, notes: list[str]) -> tuple[Layout | None, int]:
    """Returns the layout that the text starts with, if any, and where the rest of the text starts."""
    if "\n" not in source.text.strip() and not may_have_remainder(source.text):
        return None, 0
    from .layouts import read_layout  # its patterns are slow to compile, and one line does not need them

    return read_layout(source, alphabet, notes)


def _notes_on_symbols(alphabet: Alphabet) -> list[str]:
    notes = []
    if alphabet.rules.classes:
        notes += [f"the puzzle has no {symbol}, though it has a class" for symbol in alphabet.unused_classes()]
    if "□" in alphabet.symbols and any("■" <= letter <= "☆" for letter in alphabet.letters):
        notes.append("□ was read as a blank, so two of them may differ; the other shapes are letters")
    return notes


def _other_reading(source: Source, tokens: list[Token], puzzle: Puzzle) -> str:
    """Returns what to say if the puzzle has no solution, where the text has a less likely reading too."""
    text = source.text
    if puzzle.question is None and len(tokens) > 1 and tokens[-2].kind == WORD and tokens[-2].text.endswith("?"):
        return "the last ? was read as a blank: if it is a question mark, leave it out and say what to find"
    if puzzle.printed and any(word[-1].isdigit() and "x" in word[1:-1].lower() for word, _ in puzzle.words):
        return "x was read as a letter: if it means times, write *"
    if has_division(text) and any("r" in word[1:-1].lower() for word, _ in puzzle.words[2:]):
        return "R was read as a letter: if it names a remainder, write rem between spaces"
    return ""
