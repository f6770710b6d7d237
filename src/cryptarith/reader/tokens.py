"""Cuts one-line notation into words and signs, and settles the characters that could be read two ways."""

import re
from itertools import groupby

from .remainders import has_division, names_remainder
from .source import RAISED, UNKNOWN, Source

# Anything but white space, controls and signs. The source has already turned what is no letter into UNKNOWN.
SYMBOL = rf"""[^\x00-\x20!"$%&'()*+,\-./:;<=>@[\\\]^`{{|}}~\x7f×÷√‾{RAISED}{UNKNOWN}]"""
_TOKEN = re.compile(rf"({SYMBOL}+(?:'{SYMBOL}+)*)|[-=]{{3,}}|\*\*|//|&&|<>|[<>=!]=|(?:{RAISED}.)+|[^ \t]")

WORD, END = "word", "end"
COMPARISONS = frozenset(("=", "!=", "<", "<=", ">", ">="))
ENDS_CONDITION = frozenset((";", "\n", END))
_KINDS = {
    "**": "^", "×": "*", "÷": "/", "==": "=", "<>": "!=", "&&": ";", ",": ";", "[": "(", "]": ")",
    **{sign: sign for sign in ("+", "-", "*", "/", "//", "%", "^", "√", "(", ")", ";", "\n")},
    **{sign: sign for sign in ("=", "!=", "<", "<=", ">", ">=")},
}  # fmt: skip
_LINKS = ("and", "where")
_TIMES = "xXхХ"  # Latin and Cyrillic
_ENDS_OPERAND, _STARTS_OPERAND = (WORD, ")", RAISED), (WORD, "(", "√")

Token = tuple[str, str, int]  # its kind (WORD, END, RAISED or the plain form of a sign), its text, where it starts


def tokens_of(source: Source, start: int, end: int, notes: list[str]) -> list[Token]:
    """Of source.text[start:end]. Adds to `notes` how it read anything doubtful."""
    tokens: list[Token] = []
    quotes = []
    loose = last_was_word = False
    for match in _TOKEN.finditer(source.text, start, end):
        text = match[0]
        if match.lastindex:
            loose = loose or last_was_word
            tokens.append((WORD, text.replace("'", ""), match.start()))
        elif text in _KINDS:
            tokens.append((_KINDS[text], text, match.start()))
        elif text in "\"'`":
            quotes.append(match.start())
            continue
        else:
            tokens.append((_odd_sign(source, text, match.start()), text, match.start()))
        last_was_word = tokens[-1][0] == WORD
    if len(quotes) % 2:
        raise source.error("this quotation mark has no partner", quotes[-1])
    tokens.append((END, "", len(source.text[:end].rstrip())))
    text = source.text[start:end]
    if has_division(text):
        _refuse_remainders(source, tokens)
    if "ー" in text and not re.search("[ぁ-ゖァ-ヺ]", text):
        notes.append("ー was read as a minus sign")
        tokens = _split_at(tokens, "ー", "-")
    for times in "xх":
        if times in text and _is_times(tokens, times):
            notes.append("x was read as times")
            tokens = _split_at(tokens, times, "*")
    return _join_loose(source, tokens, notes) if loose or "X" in text or "x" in text else tokens


def _odd_sign(source: Source, text: str, index: int) -> str:
    before, after = source.text[index - 1 : index], source.text[index + 1 : index + 2]
    if text[0] == RAISED:
        return RAISED
    if len(text) > 2:  # the rule line of a sum that lost its line ends
        return "="
    if text == ":" and re.match("0[0-9]", source.text[index + 1 : index + 3]):
        raise source.error("':' could mean division or a width, which only a template takes; write / to divide", index)
    if text == ":" and before.isspace() == after.isspace():
        return "/"
    if text == "." and not after.strip("\"'` \t\n"):
        return ";"
    faults = {
        ":": "':' could mean division or end a label; space it alike on both sides, or remove the label",
        ".": "'.' could be a decimal point or a blank; write a fraction with /, or a blank as ?",
        "!": "'!' could be a factorial, which is not supported, or punctuation; remove it",
    }
    raise source.error(faults.get(text) or f"{source.describe(index)} is not a letter, blank or sign", index)


def _refuse_remainders(source: Source, tokens: list[Token]) -> None:
    """Only the reader of layouts takes them."""
    divides = is_result = spaced = False
    for is_word, group in groupby(tokens, key=lambda token: token[0] == WORD):
        run = list(group)
        if is_word:
            words, *linked = re.split(f"(?i) (?:{'|'.join(_LINKS)}) ", " ".join([text for _, text, _ in run]))
            if is_result and names_remainder(words, spaced, source.text):
                fault = "a division with a remainder must be the first line, with nothing else on it"
                raise source.error(fault, run[0][2])
            spaced = spaced or (" " in words and not divides)
            kinds = [";"] if linked else []
        else:
            kinds = [kind for kind, _, _ in run if kind != "\n"] or [";"]
        for kind in kinds:
            divides = kind in ("/", "√") or (divides and kind != ";")
            is_result = divides and (is_result or kind == "=")


def _is_times(tokens: list[Token], times: str) -> bool:
    """Whether it is the only lower-case letter, and always sits between operands."""
    for i, (kind, text, _) in enumerate(tokens):
        if kind != WORD or text in _LINKS:
            continue
        if times * 2 in text or any(symbol.islower() for symbol in text.replace(times, "")):
            return False
        if text[0] == times and (tokens[i - 1][0] not in _ENDS_OPERAND or tokens[i - 1][1].endswith(times)):
            return False
        if text[-1] == times and tokens[i + 1][0] not in _STARTS_OPERAND:
            return False
    return True


def _split_at(tokens: list[Token], letter: str, sign: str) -> list[Token]:
    split: list[Token] = []
    for kind, text, index in tokens:
        if kind == WORD:
            pieces = re.finditer(f"{letter}|[^{letter}]+", text)
            split += [(sign if piece[0] == letter else WORD, piece[0], index + piece.start()) for piece in pieces]
        else:
            split.append((kind, text, index))
    return split


def _join_loose(source: Source, tokens: list[Token], notes: list[str]) -> list[Token]:
    """Words with only spaces between them are spaced letters, or have `x` or `and` among them."""
    if tokens[-2][1] == "?" and len(tokens) > 2 and tokens[-3][0] == WORD and len(tokens[-3][1]) > 1:
        del tokens[-2]  # it cannot be a blank
    for i in range(len(tokens) - 1):
        _, text, index = tokens[i]
        follows_condition = tokens[i - 1][0] in (*_ENDS_OPERAND, ";", "\n") and tokens[i - 1][1] not in _TIMES
        starts = _STARTS_OPERAND + ("-",) * (tokens[i - 1][0] in _ENDS_OPERAND)
        if text.lower() in _LINKS and follows_condition and tokens[i + 1][0] in starts:
            is_factor = (
                tokens[i - 1][0] not in _ENDS_OPERAND and tokens[i + 1][1] in _TIMES and tokens[i + 2][0] == WORD
            )
            tokens[i] = (WORD if is_factor else ";", text, index)
    runs = [list(run) for _, run in groupby(tokens, key=lambda token: token[0] == WORD)]
    spaced = any(_is_spaced(run) and not any(text in _TIMES for _, text, _ in run[1:-1]) for run in runs)
    joined: list[Token] = []
    for i, run in enumerate(runs):
        if run[0][0] != WORD:
            joined += run
            continue
        first = 0 if joined and joined[-1][0] in _ENDS_OPERAND else 1
        last = len(run) if runs[i + 1][0][0] in _STARTS_OPERAND else len(run) - 1
        crosses = [j for j in range(first, last) if run[j][1] in _TIMES]
        if _is_spaced(run) and crosses and first and last < len(run):
            _, text, index = run[crosses[0]]
            if not spaced:
                raise source.error(f"{text} could be times or a letter; write * for times, or close up the word", index)
            notes.append(f"{text} was read as a letter")
            crosses = []
        start = 0
        for j in crosses:
            if j > start or j == 0:
                joined += [*_join(source, run[start:j]), ("*", *run[j][1:])]
                start = j + 1
        joined += _join(source, run[start:])
    return joined


def _is_spaced(run: list[Token]) -> bool:
    return len(run) > 1 and all(kind == WORD and len(text) == 1 for kind, text, _ in run)


def _join(source: Source, run: list[Token]) -> list[Token]:
    if len(run) < 2:
        return run
    if not _is_spaced(run):
        one, other = source.spell(run[0][1]), source.spell(run[1][1])
        raise source.error(f"a sign is missing between {one} and {other}, or a word has a space in it", run[1][2])
    return [(WORD, "".join(text for _, text, _ in run), run[0][2])]
