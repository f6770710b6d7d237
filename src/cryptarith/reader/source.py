"""Text as people type it, reduced to a plain form with one character for each symbol."""

import unicodedata
from functools import lru_cache

from ..model.errors import PuzzleError
from ..model.symbols import graphemes, spelling

LONGEST_TEXT = 100_000  # characters

RAISED = "\ufdd0"  # marks the next character as a superscript
UNKNOWN = "\ufffd"
FIRST_STAND_IN = 0xF0000  # private characters stand for letters that have several code points

_SIGNS = {
    "×": "×✕✖⨯⨉·⋅∙•・", "*": "∗⁎✱", "÷": "÷➗", "/": "∕⁄", "+": "➕", "=": "═🟰゠", ":": "∶", "√": "√", "□": "□☐◻▢",
    "-": "‐‑‒–—―−➖─━┄┈╌⎯⸺⸻", "‾": "‾¯￣▔", "_": "▁", " ": "↓", "|": "│┃∣", ")": "⟌", ",": "、", ".": "。", "!=": "≠",
    "<=": "≤≦⩽", ">=": "≥≧⩾", '"': "“”„«»「」『』", "'": "‘’‚′´",
}  # fmt: skip
_PLAIN = {typed: plain for plain, forms in _SIGNS.items() for typed in forms}


class Source:
    """In `text`, signs are ASCII or one of × ÷ √ □ ‾, lines end in a line feed, and nothing is invisible."""

    def __init__(self, typed: str) -> None:
        if len(typed) > LONGEST_TEXT:
            raise PuzzleError(f"the text has {len(typed):,} characters; the limit is {LONGEST_TEXT:,}")
        self.typed = self.text = typed if typed.isprintable() else "\n".join(typed.splitlines())
        self.spellings: dict[int, str] = {}  # of the stand-ins
        self.graphemes: list[str] = []  # as typed, and
        self.plain: list[str] = []  # what each became; both empty for ASCII
        if not typed.isascii():
            self.graphemes = graphemes(self.typed)
            self.plain = list(map(_plain, self.graphemes))
            self.text = "".join(self.plain)
            if "\0" in self.text:
                self._name_long_letters()

    def _name_long_letters(self) -> None:
        stand_ins: dict[str, str] = {}
        for i, plain in enumerate(self.plain):
            if plain == "\0":
                self.plain[i] = stand_ins.setdefault(spelling(self.graphemes[i]), chr(FIRST_STAND_IN + len(stand_ins)))
        self.spellings = {ord(stand_in): letter for letter, stand_in in stand_ins.items()}
        self.text = "".join(self.plain)

    def spell(self, plain: str) -> str:
        return plain.translate(self.spellings) if self.spellings else plain

    def error(self, message: str, index: int) -> PuzzleError:
        """At an index of `text`."""
        offset = self._offset(index)
        start = self.typed.rfind("\n", 0, offset) + 1
        line = self.typed[start:].partition("\n")[0]
        return PuzzleError(message, self.typed.count("\n", 0, start) + 1, offset - start + 1, line)

    def describe(self, index: int) -> str:
        """Names the character at an index of `text`."""
        character = self.typed[self._offset(index)]
        if character.isprintable() and character != UNKNOWN and not unicodedata.combining(character):
            return f"'{character}'"
        return f"U+{ord(character):04X} ({unicodedata.name(character, 'a control character').lower()})"

    def _offset(self, index: int) -> int:
        if not self.plain:
            return min(index, len(self.typed))
        offset = 0
        for grapheme, plain in zip(self.graphemes, self.plain):
            index -= len(plain)
            if index < 0:
                break
            offset += len(grapheme)
        return offset


@lru_cache(maxsize=4096)
def _plain(grapheme: str) -> str:
    """A null character asks for a stand-in."""
    symbol = spelling(grapheme)
    if symbol.isascii():
        return symbol.replace("\0", UNKNOWN)
    first, category = symbol[0], unicodedata.category(symbol[0])
    if first in _PLAIN and symbol[1:] in ("", "\ufe0e", "\ufe0f"):
        return _PLAIN[first]
    if category == "Nd" and symbol[1:] in ("", "\u20e3"):  # of any script, or on an emoji key
        return str(unicodedata.digit(first))
    if symbol.isspace():
        return " "
    kind, _, code = unicodedata.decomposition(first).partition(" ")
    if kind == "<super>" and len(symbol) == 1 and " " not in code:
        return RAISED + _plain(chr(int(code, 16)))
    is_shape = "■" <= first <= "◿" or "⊕" <= first <= "⊡" or (category == "Cn" and "\U0001f000" <= first < "\U0001ffff")
    is_letter = category[0] == "L" or category in ("So", "Co", "Nl") or kind == "<circle>" or is_shape
    if not is_letter or kind in ("<sub>", "<super>") or "─" <= first <= "╿" or first == UNKNOWN:
        return UNKNOWN
    return symbol if len(symbol) == 1 and ord(symbol) < FIRST_STAND_IN else "\0"
