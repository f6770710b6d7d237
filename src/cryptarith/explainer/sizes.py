"""The rule on the size of whole numbers, such as the length of a partial product."""

from bisect import bisect_left
from functools import partial
from math import prod

from ..algebra.expansion import Polynomial
from ..model.cells import Cells, all_printed, is_unknown, printed_digit
from .board import Row
from .facts import IMPOSSIBLE, Deduction, Fact, Knowledge, Range

Span = tuple[int, int]
LONGEST = 18  # places; longer numbers are no help by hand
WORTHWHILE = 8  # a bound that settles no digit must cut off at least 1/8 of a range, or bounds would creep


def by_size(row: Row, knowledge: Knowledge) -> Deduction | None:
    words = dict.fromkeys(word for _, factors in row.polynomial or () for word in factors if not all_printed(word))
    if row.condition.comparisons == ("!=",) or any(len(word) > LONGEST for word in words):
        return None
    ordered = sorted(words, key=lambda word: [knowledge.board.rank.get(cell, cell) for cell in word])
    deductions = (size(row, word, upper, False, knowledge) for word in ordered for upper in (True, False))
    return next(filter(None, deductions), None)


def size(row: Row, word: Cells, upper: bool, any_gain: bool, knowledge: Knowledge) -> Deduction | None:
    """The word cannot be as large (or as small) as it might seem, or one side would outgrow the other."""
    polynomial, (comparison,) = row.polynomial or [], row.condition.comparisons
    spans = {other: span_of(other, knowledge) for _, factors in polynomial for other in factors}
    low, high = spans[word]

    def clash(cut: int) -> tuple[Span, Span] | None:
        """The ranges of the two sides, if the word cannot be `cut` or beyond."""
        left, right = _sides(polynomial, spans | {word: (cut, high) if upper else (low, cut)})
        too_large = left[0] - right[1] >= (comparison != "<") and comparison in ("=", "<", "<=")
        too_small = right[0] - left[1] >= (comparison != ">") and comparison in ("=", ">", ">=")
        return (left, right) if too_large or too_small else None

    values = range(low, high + 1) if upper else range(high, low - 1, -1)
    if not values or not clash(values[-1]):
        return None
    kept = bisect_left(values, True, key=lambda cut: clash(cut) is not None)
    facts: list[Fact] = [IMPOSSIBLE]
    if kept:
        edge = values[kept - 1]
        facts = _digits(word, (low, edge) if upper else (edge, high), knowledge)
        if not facts and not any_gain and (len(values) - kept) * WORTHWHILE < len(values):
            return None
        if len(word) > 1 and IMPOSSIBLE not in facts:
            facts.insert(0, Range(word, 0, edge) if upper else Range(word, edge, knowledge.board.base ** len(word)))

    def reason() -> str:
        left, right = clash(values[kept]) or ((0, 0), (0, 0))
        larger = left[0] >= right[1] and comparison not in (">", ">=")
        sides = (
            f"at least {left[0]} and the right at most {right[1]}"
            if larger
            else f"at most {left[1]} and the right at least {right[0]}"
        )
        spell = knowledge.board.spell
        ranges = [f"{spell(w)} is {a}" + f" to {b}" * (a < b) for w, (a, b) in spans.items() if not all_printed(w)]
        supposing = f"If {spell(word)} were {values[kept]} or {'more' if upper else 'less'}, the" if kept else "The"
        cleared = ", multiplied out," if any(sign in row.name for sign in "/-(") else ""
        return f"In {row.name}, so far {', '.join(ranges)}. {supposing} left side{cleared} would be {sides}."

    facts = [IMPOSSIBLE] if IMPOSSIBLE in facts else facts
    return Deduction("size", (row,), tuple(facts), reason, partial(size, row, word, upper, True))


def span_of(word: Cells, knowledge: Knowledge) -> Span:
    low = high = 0
    for cell in word:
        digits = knowledge.allowed[cell] if is_unknown(cell) else [printed_digit(cell)]
        low, high = low * knowledge.board.base + min(digits), high * knowledge.board.base + max(digits)
    least, most = knowledge.ranges.get(word, (low, high))
    return max(low, least), min(high, most)


def _sides(polynomial: Polynomial, spans: dict[Cells, Span]) -> tuple[Span, Span]:
    left, right = (
        [
            sum(sign * k * prod(spans[w][end] for w in words) for k, words in polynomial if sign * k > 0)
            for end in (0, 1)
        ]
        for sign in (1, -1)
    )
    return (left[0], left[1]), (right[0], right[1])


def _digits(word: Cells, span: Span, knowledge: Knowledge) -> list[Fact]:
    """The digits that both ends of the range share, and the range of the next."""
    facts: list[Fact] = []
    base = knowledge.board.base
    for place, cell in enumerate(word):
        first, last = (end // base ** (len(word) - 1 - place) % base for end in span)
        if is_unknown(cell):
            facts += knowledge.news(cell, range(first, last + 1))
            knowledge = knowledge.after(facts)
        if first != last or IMPOSSIBLE in facts:
            break
    return facts
