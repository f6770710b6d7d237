"""What counts as one symbol, and when two symbols are the same letter."""

import unicodedata
from functools import lru_cache

BLANKS = "?□#_*."  # the notations decide where the last three are blanks


def graphemes(text: str) -> list[str]:
    if text.isascii():
        return list(text)
    import regex  # slow to import, and plain text does not need it

    return regex.findall(r"\p{Regional_Indicator}{2}|\X", text)  # \X alone takes quadratic time on a run of flags


@lru_cache(maxsize=4096)
def spelling(grapheme: str) -> str:
    """The grapheme composed, without invisible parts, and with mere typography (width, font, ligature) undone.

    Blanket NFKC would go too far: it turns AB² into AB2.
    """
    if grapheme.isascii():
        return grapheme
    import regex

    if len(grapheme) > 1 and regex.match(r"\p{Extended_Pictographic}", grapheme):
        return grapheme.rstrip("\u200c\u200d")  # in an emoji, the invisible parts choose the picture
    plain = ""
    for character in regex.sub(r"\p{Default_Ignorable_Code_Point}", "", grapheme):
        kind = unicodedata.decomposition(character).partition(" ")[0]
        typographic = kind in ("<wide>", "<narrow>", "<font>", "<small>") or "\ufb00" <= character <= "\ufb06"
        plain += unicodedata.normalize("NFKC", character) if typographic and character != "￣" else character
    return unicodedata.normalize("NFC", plain)


def key(letter: str, case_sensitive: bool) -> str:
    """Equal for two spellings of one letter."""
    if len(letter) > 1:
        letter = letter.replace("\ufe0e", "").replace("\ufe0f", "")  # an emoji drawn as text or in colour
    return letter if case_sensitive else letter.casefold()


def keys(text: str, case_sensitive: bool) -> list[str]:
    """The key of each visible symbol in the text."""
    return [key(symbol, case_sensitive) for symbol in map(spelling, graphemes(text)) if symbol]


def is_full_width(grapheme: str) -> bool:
    return unicodedata.east_asian_width(grapheme[0]) in "WF"


def width_of(text: str, wide: bool = False) -> int:
    """In screen columns. Among full-width characters (`wide`), those of ambiguous width, such as □, are wide too."""
    if text.isascii():
        return len(text)
    if len(text) == 1 and not unicodedata.category(text).startswith(("M", "C")):
        return 2 if is_full_width(text) or (wide and unicodedata.east_asian_width(text) == "A") else 1
    from wcwidth import wcswidth  # slow to import

    parts = graphemes(text)
    return sum(width_of(part, wide) for part in parts) if len(parts) > 1 else max(wcswidth(text), 0)
