"""The smallest hint: where to look and what to notice, with no digit."""

from ...proofs import reasons
from ...proofs.moves import Deduction, Proof
from .numbers import number_name
from .speaker import Speaker

UNPLACED = ("given", "no row", "brought down")


def nudge_text(speaker: Speaker, proof: Proof) -> str | None:
    """Returns a nudge towards the first move of a hint, or None if the hint leads to no digit."""
    if proof.ending == "copy":
        return speaker.say("nudge brought down")
    if proof.ending in ("offer", "choose"):
        return speaker.say("nudge guess", name=speaker.name(proof.digits[0].variable))
    if not proof.moves:
        return None
    first = proof.moves[0]
    if first.choices:
        return speaker.say("nudge cases", name=speaker.name(first.choices.variable))
    if not first.deductions:
        return None
    deduction = first.deductions[0]
    place = None if deduction.technique in UNPLACED else _place(speaker, deduction)
    name = speaker.name(next(iter(deduction.before))) if isinstance(deduction.reason, reasons.LeftOver) else ""
    advice = speaker.say(f"nudge {deduction.technique}", name=name)
    return speaker.sentences([speaker.say("look at", place=place) if place else "", advice])


def _place(speaker: Speaker, deduction: Deduction) -> str | None:
    match deduction.reason:
        case reasons.Column() as column:
            return speaker.column(column.equation, column.place)
        case reasons.ColumnPair(lower, upper):
            return speaker.listed([speaker.column(each.equation, each.place) for each in (lower, upper)], "and")
        case reasons.Sizes(_, number) | reasons.Calculation(_, number) | reasons.LeadingDigits(number):
            return number_name(speaker, number, {})
    return None
