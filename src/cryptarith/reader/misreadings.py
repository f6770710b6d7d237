"""Refuses one-line text that fits the grammar, but that its writer may well have meant otherwise.

Each check names the two readings, and says how to write each.
"""

import re
from itertools import pairwise

from ..model.expressions import Chain, Condition, Expression, Unary, Word
from ..model.symbols import BLANKS
from .alphabet import Alphabet
from .lookalikes import lookalike_pairs, script_of, turkish_pairing
from .source import Source
from .tokens import COMPARISONS, ENDS_CONDITION, WORD, Token

THOUSAND = 3  # places between two commas of a number
SHORTEST_REAL_WORD = 3  # letters
LARGEST_ALPHABET = 36  # letters; a puzzle with more has to draw on several scripts


def refuse_misread_marks(source: Source, tokens: list[Token], alphabet: Alphabet) -> None:
    """Raises PuzzleError if a sign or a blank among the tokens could be punctuation, padding or markup."""
    text = source.text
    for marks, check in _CHECKS:
        if marks in text:
            check(source, tokens, alphabet)
    if "*" in text or "x" in text or "х" in text:
        _times_or_blank(source, tokens, alphabet)


def _commas(source: Source, tokens: list[Token], alphabet: Alphabet) -> None:
    """A comma inside a number, as in `A < 1,000 < BCDE`, would part two conditions."""
    text = source.text
    has_spaces = " " in text.strip()
    for before, (_, sign, index), after in zip(tokens, tokens[1:], tokens[2:]):
        if sign != "," or before[0] != WORD or after[0] != WORD or " " in text[index - 1 : index + 2]:
            continue
        between_digits = before[1][-1].isdigit() and after[1][0].isdigit()
        groups_thousands = len(before[1]) <= THOUSAND == len(after[1])
        if between_digits or (groups_thousands and (has_spaces or not (before[1] + after[1]).isalpha())):
            fault = "this comma could be part of a number; write numbers without commas, and ; between conditions"
            raise source.error(fault, index)


def _dashes(source: Source, tokens: list[Token], alphabet: Alphabet) -> None:
    """A run of dashes is the rule above a total only where nothing else compares. `- A` may be an item of a list."""
    text = source.text
    comparisons: list[Token] = []
    for position, token in enumerate(tokens):
        kind, _, index = token
        if kind == "-" and (position == 0 or tokens[position - 1][0] == "\n") and text[index + 1 : index + 2] == " ":
            raise source.error("this dash could be a minus sign or a bullet; close it up, or remove it", index)
        if kind in COMPARISONS:
            comparisons.append(token)
        elif kind in ENDS_CONDITION and not (kind == "\n" and _is_beside_comparison(tokens, position)):
            rules = [start for _, typed, start in comparisons if "-" in typed]
            if rules and len(comparisons) > 1:
                raise source.error("these dashes could be minus signs or a rule; write one - or =", rules[0])
            comparisons = []


def _is_beside_comparison(tokens: list[Token], position: int) -> bool:
    return tokens[position - 1][0] in COMPARISONS or tokens[position + 1][0] in COMPARISONS


def _underscores(source: Source, tokens: list[Token], alphabet: Alphabet) -> None:
    """Underscores at the edge of a word may indent or underline a row, or mark italics."""
    edged = [(word, index) for kind, word, index in tokens if kind == WORD and word != word.strip("_")]
    if not edged or set(alphabet.symbols) == {"_"}:  # as padding, they would leave nothing to find
        return
    start = edged[0][1]
    lines = source.text[tokens[0][2] : tokens[-1][2]].split("\n")
    is_stacked = any(line.strip() and not re.search(r"[^=<>\s].*[=<>]+ *[^=<>\s]", line) for line in lines)
    is_italic = re.fullmatch(r"(_+)[^_]+\1\.?", "".join(lines).strip()) or all(
        re.fullmatch(r"(_+)[^\W\d_]{2,}\1", word) for word, _ in edged
    )
    if is_stacked or is_italic:
        other = "padding" if is_stacked else "italics"
        raise source.error(f"these underscores could be blanks or {other}; write blanks as ?, or use spaces", start)


def _hashes(source: Source, tokens: list[Token], alphabet: Alphabet) -> None:
    """In `# A + B = C`, the mark would join the first letter as a blank."""
    if not alphabet.letters or re.search(r"\S *#", source.text.replace("\n", " \n")):
        return
    for kind, word, index in tokens:
        if kind == WORD and len(word) > 1 and source.text.startswith("# ", index):
            raise source.error("this # could be a blank or the mark of a comment; write ?, or remove it", index)


def refuse_closing_mark(source: Source, tokens: list[Token], alphabet: Alphabet, is_sentence: bool) -> None:
    """Raises PuzzleError if the last symbol is the only blank, and could be a question mark.

    It could after a word such as `Solve`, and wherever the words are long enough to be those of a language.
    """
    kind, last, index = tokens[len(tokens) - 2]
    if kind != WORD or len(last) < 2 or last[-1] != "?" or len(alphabet.symbols) != len(alphabet.letters) + 1:
        return
    words = [text.removesuffix("?") for kind, text, _ in tokens if kind == WORD]
    if is_sentence or all(len(word) >= SHORTEST_REAL_WORD and word.isalpha() for word in words):
        fault = "the last ? could be a blank or a question mark; write a blank as □ or #, or leave it out"
        raise source.error(fault, source.text.index("?", index))


def _colon(source: Source, tokens: list[Token], alphabet: Alphabet) -> None:
    """In `Q1 : A + B = C`, the colon ends a label."""
    if len(tokens) > 2 and tokens[1][1] == ":":
        label, rest = tokens[0][1], source.text[tokens[1][2] : tokens[-1][2]]
        is_title = len(label) > 1 and label.istitle() and label[1].islower() and rest.isupper()
        if is_title or re.fullmatch("Q[0-9]+", label):
            raise source.error("':' could mean division or end a label; write /, or remove the label", tokens[1][2])


def _times_or_blank(source: Source, tokens: list[Token], alphabet: Alphabet) -> None:
    """In `3*4 + 25 = 3*9` the stars hide digits. That shows if nothing else is hidden, or if × is used too."""
    text = source.text
    has_cross = any(kind == "*" and "*" not in sign for kind, sign, _ in tokens)
    for kind, sign, index in tokens:
        if kind not in ("*", "^") or sign in ("×", "^"):
            continue
        neighbours = text[index - 1 : index] + text[index + len(sign) : index + len(sign) + 1]
        if " " in neighbours or not any(symbol.isdigit() for symbol in neighbours):
            continue
        if not alphabet.symbols or (has_cross and sign == "*"):
            raise source.error(f"this {sign[0]} could be times or a blank; write × for times, and ? for a blank", index)


_CHECKS = ((",", _commas), ("-", _dashes), ("_", _underscores), ("#", _hashes), (":", _colon))


def refuse_working(source: Source, conditions: list[Condition], start: int) -> None:
    """Raises PuzzleError if the conditions are the working of a long multiplication or division, on one line."""
    is_working = any(_is_worked_product(condition) or _is_worked_quotient(condition) for condition in conditions)
    if is_working or _has_subtracted_rows(conditions):
        fault = (
            "this could be long multiplication or division with its working on one line; write the working out in "
            "rows, or write each equation on its own, with ; between them"
        )
        raise source.error(fault, start)


def _words_joined_by(operator: str, expression: Expression) -> list[Word]:
    """Returns the words of an expression such as `A + B + C`, and none if it has any other form."""
    if not isinstance(expression, Chain) or set(expression.operators) != {operator}:
        return []
    words = [operand for operand in expression.operands if isinstance(operand, Word)]
    return words if len(words) == len(expression.operands) else []


def _is_worked_product(condition: Condition) -> bool:
    """Tells whether it has the form `top * multiplier = row + row = result`, with rows as long as partial products."""
    if condition.comparisons != ("=", "=") or not isinstance(condition.sides[2], Word):
        return False
    factors, rows = _words_joined_by("*", condition.sides[0]), _words_joined_by("+", condition.sides[1])
    if len(factors) != 2 or not rows or min(len(factor.cells) for factor in factors) < 2:
        return False
    return any(
        len(rows) <= len(multiplier.cells) and all(len(row.cells) - len(top.cells) in (0, 1) for row in rows)
        for top, multiplier in (factors, factors[::-1])
    )


def _is_worked_quotient(condition: Condition) -> bool:
    """Tells whether it has the form `dividend / divisor = quotient - row = rest - row = remainder`."""
    first, *middle, last = condition.sides
    is_division = len(_words_joined_by("/", first)) == 2 and isinstance(last, Word)
    return is_division and bool(middle) and all(len(_words_joined_by("-", side)) == 2 for side in middle)


def _has_subtracted_rows(conditions: list[Condition]) -> bool:
    """Tells whether a division or root is followed by `-row = rest`, which no two numbers above 0 can meet."""
    for before, (sides, comparisons) in pairwise(conditions):
        match sides:
            case (Unary("-", Word()), Word()) if comparisons == ("=",):
                return bool(_words_joined_by("/", before.sides[0])) or _is_root(before.sides[0])
    return False


def _is_root(expression: Expression) -> bool:
    return isinstance(expression, Unary) and expression.operator == "√"


def refuse_coefficients(source: Source, question: list[Token], alphabet: Alphabet) -> None:
    """Raises PuzzleError if a question has a word such as `5G`, which in a sentence may be 5 times G."""
    known = {word.text.casefold() for word in alphabet.words}
    for kind, word, index in question:
        match = re.fullmatch(rf"([0-9]+)([^0-9{BLANKS}]+)", word) if kind == WORD else None
        if match and source.spell(word).casefold() not in known:
            number, letters = match[1], source.spell(match[2])
            fault = (
                f"{number}{letters} could be {number} times {letters} or one number; write {number} * {letters} for "
                "times, or ask for the number with the option find"
            )
            raise source.error(fault, index)


def refuse_lookalikes(source: Source, alphabet: Alphabet) -> None:
    """Raises PuzzleError if two letters of the puzzle would pass for one. The rarer is named as the fault."""
    text, case_sensitive = source.text, alphabet.rules.case_sensitive
    typed = dict.fromkeys(symbol for word in alphabet.words for symbol in word.text)
    if len(alphabet.letters) <= LARGEST_ALPHABET:
        for pair in lookalike_pairs(typed, case_sensitive):
            rare, usual = sorted(pair, key=text.count)
            fault = f"{script_of(rare)} looks like {script_of(usual)}, but is another letter; use only one of the two"
            raise source.error(fault, text.find(rare))
    if not case_sensitive:
        for capital, small in turkish_pairing(typed).items():
            fault = f"{capital} is the capital of {small} in Turkish only; write the puzzle all in capitals or without"
            raise source.error(fault, text.find(capital))
