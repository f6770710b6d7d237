"""Finds the parts of a division or root, wherever the custom of the country puts them."""

import re
from typing import NamedTuple

from ..prose import asks, is_question
from ..remainders import REMAINDER, is_letter, names_remainder
from .sheet import RULE, WORD, Entry, Line, Sheet

_BESIDE = rf"(?: *+[(=] *+(?P<answer>{WORD})\)?)?"
_HEADS = [
    re.compile(rf" *+[-_]?(?P<divisor>{WORD}) *+(?P<bar>[)|\\])[ _]*+(?P<number>{WORD})_*{_BESIDE}"),
    re.compile(rf" *+(?P<number>{WORD}) *+[÷:/] *+(?P<divisor>{WORD}) *+= *+(?P<answer>{WORD})"),
    re.compile(rf" *+(?P<divisor>{WORD}) *+/ *+(?P<number>{WORD}) *+\\ *+(?P<answer>{WORD})"),  # the Netherlands
    re.compile(rf" *+√ *+(?P<number>{WORD}){_BESIDE}"),
]
_RULE = re.compile(rf"[ |+]*+(?:{RULE}|-)[ |+-]*+")
_ROW = re.compile(rf" *+(?:-\)? *+|_+ *+)?({WORD})[ _]*+")
_ROW_AND_RULE = re.compile(rf" *+-? *+(?:{WORD} ++{RULE}|{RULE} ++{WORD})")
_REMAINDER = re.compile(rf"{REMAINDER} *+(?P<word>{WORD})$")


class Parts(NamedTuple):
    lines: int
    number: Entry  # the dividend or radicand
    divisor: Entry | None  # a root has none
    answer: Entry
    rows: list[Entry]
    remainder: Entry | None  # if it is named


def find_parts(sheet: Sheet) -> Parts | None:
    lines = sheet.lines
    heads = ((i, head) for i, line in enumerate(lines[:3]) for form in _HEADS if (head := form.fullmatch(line.text)))
    top, head = next(heads, (0, None))
    if head is None or not all(map(_belongs, lines[:top])):
        return None
    end = top + 1
    while end < len(lines) and _belongs(lines[end]):
        end += 1
    answer = head.groupdict().get("answer") or ""
    is_short = names_remainder(answer, " " in head["number"], sheet.source.text) and not asks(lines[top].text)
    if end == 1 and not is_short:
        return None
    spans = {name: head.span(name) for name, text in head.groupdict().items() if text and name != "bar"}
    above = [line for line in lines[:top] if not _RULE.fullmatch(line.text)]
    # In France and Russia the divisor is right of the bar, and the quotient under it.
    at_corner = head.groupdict().get("bar") == "|" and not above and "answer" not in spans
    corner = lines[top].edges[head.start("bar")] if at_corner else 0
    if at_corner and any("|" in line.text or "  " in line.text.strip() for line in lines[top + 1 : end]):
        spans = {"number": spans["divisor"], "divisor": spans["number"]}
    else:
        corner = 0
    parts = _Collector(sheet, lines[top], spans["number"], in_pairs="divisor" not in spans)
    for line in above:
        parts.add("answer", line, _span(sheet, line))
    for name, span in sorted(spans.items(), key=lambda item: item[1]):
        parts.add(name, lines[top], span)
    for line in lines[top + 1 : end]:
        split = sum(edge < corner for edge in line.edges) if corner else len(line.text)
        for name, start, stop in (("row", 0, split), ("answer", split, len(line.text))):
            piece = line.text[start:stop]
            if piece.strip(" |") and not _RULE.fullmatch(piece):
                parts.add(name, line, _span(sheet, line, start + len(piece) - len(piece.lstrip(" |")), stop))
    return parts.finish(end)


def _belongs(line: Line) -> bool:
    pieces = [piece for piece in line.text.split("|") if piece.strip()]
    return not is_question(line.text) and all(
        _RULE.fullmatch(p) or _ROW.fullmatch(p) or _ROW_AND_RULE.fullmatch(p) for p in pieces
    )


def _span(sheet: Sheet, line: Line, start: int = 0, stop: int | None = None) -> tuple[int, int]:
    row = _ROW.fullmatch(line.text, start, len(line.text) if stop is None else stop)
    if row is None:
        raise sheet.error("this line is not a row of the working above it", line)
    return row.span(1)


class _Collector:
    """Takes the words in reading order."""

    def __init__(self, sheet: Sheet, head: Line, number: tuple[int, int], in_pairs: bool) -> None:
        self.sheet, self.head, self.in_pairs = sheet, head, in_pairs
        self.spaced = " " in head.text[slice(*number)]
        self.right = head.edges[number[1] - 1]
        self.named: dict[str, Entry] = {}
        self.rows: list[Entry] = []

    def add(self, name: str, line: Line, span: tuple[int, int]) -> None:
        start, end = span
        named = _REMAINDER.search(line.text, start, end) if name in ("answer", "row") else None
        if named and named["letter"] and self._is_letter(line, start, named):
            named = None
        if named:
            end = start + len(line.text[start : named.start()].rstrip())
        if end > start:
            self._keep(name, line, self.sheet.entry(line, (start, end), self.in_pairs))
        if named:
            self._keep("remainder", line, self.sheet.entry(line, named.span("word")))

    def _is_letter(self, line: Line, start: int, name: re.Match[str]) -> bool:
        """Whether an R is part of the word that begins at `start`, and not the name of the remainder."""
        if name.start() == start and line.text[start + 1] != " ":
            return True
        past_the_end = line is not self.head and line.edges[name.start()] > self.right
        return not past_the_end and is_letter(name, self.spaced, self.sheet.source.text)

    def _keep(self, name: str, line: Line, entry: Entry) -> None:
        if name == "row":
            self.rows.append(entry)
        elif self.named.setdefault(name, entry) is not entry:
            raise self.sheet.error(f"there is already a {name.replace('answer', 'result')}", line)

    def finish(self, lines: int) -> Parts:
        named, rows = self.named, self.rows
        if "answer" not in named:
            if len(rows) != 1:
                raise self.sheet.error("the result is missing; write it above this line", self.head)
            named["answer"] = rows.pop()  # short division has it below
        return Parts(lines, named["number"], named.get("divisor"), named["answer"], rows, named.get("remainder"))
