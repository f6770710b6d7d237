"""Refuses a layout in which something that is no part of the arithmetic would pass for a row or a blank."""

import re
from collections import Counter

from .sheet import Entry, Sheet

RULE_MARKS = ".*#"  # blanks with which people also draw a line
LONGEST_LABEL = 2  # places


def refuse_misread_dots(sheet: Sheet) -> None:
    """Raises PuzzleError if the dots could be decimal points, thousands marks or padding, and not blanks."""
    dotted = [entry for entry in sheet.entries if "." in entry.word.text]
    if not dotted:
        return
    texts = [entry.word.text for entry in dotted]
    # If nothing else is hidden, the dots must be blanks, unless they line up as decimal points do.
    hides_more = set(sheet.alphabet.symbols) != {"."}
    has_one_each = all(text.count(".") == 1 for text in texts)
    if hides_more and all(_is_padded(sheet, entry) for entry in dotted):
        other = "padding; use spaces for that"
    elif hides_more and all(re.fullmatch(r"[^.]{1,3}(\.[^.]{3})+", text) for text in texts):
        other = "a mark between thousands or a decimal point; leave those out"
    elif has_one_each and (_dots_line_up(sheet.entries) or (hides_more and any(text[-1] != "." for text in texts))):
        other = "a decimal point; leave decimal points out"
    else:
        return
    raise sheet.error(f"has a '.' that could be a blank or {other}, and write blanks as ?", dotted[0])


def _is_padded(sheet: Sheet, entry: Entry) -> bool:
    """Tells whether all of the entry's dots come first, with no space between them and the margin or the sign."""
    text = entry.word.text.lstrip(".")
    before = sheet.source.text[entry.start - 1 : entry.start]
    return bool(text) and "." not in text and before != " "


def _dots_line_up(entries: list[Entry]) -> bool:
    if not all("." in entry.word.text for entry in entries):
        return False
    dots = [(entry, entry.word.text.index(".")) for entry in entries]
    on_screen = {entry.edges[min(index, entry.places - 1)] for entry, index in dots}
    from_right = {len(entry.word.text) - index for entry, index in dots}
    return len(on_screen) == 1 or len(from_right) == 1


def refuse_drawn_rules(sheet: Sheet, entries: list[Entry], signs: list[str], has_rule: bool) -> None:
    """Raises PuzzleError if a row of dots, stars or hashes stands where a rule or a border could."""
    marks = [entry.word.text[0] if _is_run_of_marks(entry) else "" for entry in entries]
    others = "".join(entry.word.text for entry, mark in zip(entries, marks) if not mark)
    total = entries[-1]
    for position, (entry, mark, sign) in enumerate(zip(entries[:-1], marks, signs)):
        if not mark or sign or len(entries) < 4:
            continue
        is_foreign = mark not in others and not marks[-1]  # the mark is a blank nowhere else
        is_wide = entry.places >= total.places
        if position == 0:
            is_doubtful = is_foreign and is_wide and bool(sheet.alphabet.letters) and "×" not in signs[:2]
        else:
            is_above_sum = position == len(entries) - 2 and "×" not in signs
            is_doubtful = position > 1 and not has_rule and (mark not in others or is_wide or is_above_sum)
        if is_doubtful and others:
            raise sheet.error("could be blanks or a rule; draw rules with -----, and write blanks as ?", entry)


def _is_run_of_marks(entry: Entry) -> bool:
    text = entry.word.text
    return len(text) > 1 and text[0] in RULE_MARKS and not text.strip(text[0])


def refuse_stray_addends(sheet: Sheet, addends: list[Entry], signs: list[str], total: Entry) -> None:
    """Raises PuzzleError if an addend without a sign could be carries, a label or a title.

    The first line of a paste has often lost its indentation, so being out of line is not enough to make it doubtful.
    """
    if len(addends) < 3:
        return
    rows = [*addends, total]
    ((ones_column, _),) = Counter(row.right for row in reversed(rows)).most_common(1)
    for entry, sign in zip(addends, signs):
        others = [row for row in rows if row is not entry]
        if sign:
            continue
        if _may_be_carries(entry, others, ones_column):
            raise sheet.error("could be carries or a number to add; leave carries out, or line it up", entry)
        if _may_be_label(entry, others, ones_column, is_first=entry is addends[0]):
            raise sheet.error("could be a label or a number to add; leave a label out, or line it up", entry)


def refuse_carries_of_product(sheet: Sheet, entries: list[Entry]) -> None:
    """Raises PuzzleError if the row between the multiplier and the first rule could be carries."""
    top, multiplier, row, *_ = entries
    if row.word.text.isdigit() and row.right < multiplier.right == top.right:
        raise sheet.error("could be carries or a partial product; leave carries out, or line it up", row)


def _may_be_carries(entry: Entry, others: list[Entry], ones_column: int) -> bool:
    text = entry.word.text
    if not text.isdigit():
        return False
    pitches = [row.edges[1] - row.edges[0] for row in others if row.places > 1]
    has_gaps = entry.places > 1 and bool(pitches) and entry.edges[1] - entry.edges[0] > max(pitches)
    is_small = int(max(text)) < len(others)  # a carry is below the number of addends
    return has_gaps or (is_small and entry.right < max(ones_column, others[-1].right))


def _may_be_label(entry: Entry, others: list[Entry], ones_column: int, is_first: bool) -> bool:
    text, rest = entry.word.text, "".join(row.word.text for row in others)
    is_in_words = any(map(str.islower, text)) and not any(map(str.islower, rest))
    is_numbering = bool(re.fullmatch(r"[^.]+\.|#[0-9]+", text)) and not set(text) & set(rest) & set(".#")
    is_out_of_line = entry.right != ones_column and all(row.right == ones_column for row in others)
    is_short = entry.places <= LONGEST_LABEL and bool(re.fullmatch(r"Q?[0-9]+\.?", text))
    is_too_long = entry.places > others[-1].places
    return is_in_words or (is_first and (is_numbering or (is_out_of_line and (is_short or is_too_long))))
