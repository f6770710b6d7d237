"""Restates the kernel's facts as a reader needs them: from what, by which technique, to what."""

from collections.abc import Collection, Mapping, Sequence
from typing import assert_never

from ..algebra.weights import Span
from ..kernels.proving.codes import DIVISIBILITY, NONE
from ..kernels.proving.facts import Fact, Justifier
from ..proofs import reasons
from ..proofs.claims import Bound, Claim, shortest_claim
from ..proofs.moves import Deduction, Technique
from .board import Board
from .relations import form_of, form_of_column
from .techniques import calculation, columns, trial


def deduction_of(
    board: Board, justifier: Justifier, facts: list[Fact], known: list[Fact], fresh: Collection[Fact]
) -> Deduction:
    """Returns the deduction that gives some facts of one revision.

    `known` are the values to put into its reason. `fresh` are the facts that the reader has just been told.
    """
    clue, method = facts[0].clue, facts[0].method
    assert clue is not None
    reason = clue.source if isinstance(clue.source, reasons.Reason) else reasons.LeftOver()
    restatement = justifier.restate(facts, known)
    before = {each: tuple(board.values_in(each, mask)) for each, mask in zip(clue.variables, restatement.before)}
    after = dict(zip(clue.variables, restatement.after))
    words = list(board.numbers)
    extremes = {words[number]: Span(*span) for number, span in zip(clue.number_list, restatement.extremes)}
    claims = [_claim(board, fact, after[fact.variable]) for fact in facts if fact.variable != NONE]
    premises = [premise for fact in facts for premise in fact.premises or () if premise.variable != NONE]
    taken = {
        premise.mask.bit_length() - 1 for premise in premises if premise.settles and premise.variable not in before
    }
    deduction = Deduction(
        _technique(reason, method, before),
        reason,
        before,
        extremes,
        _recalled(board, premises, before, () if isinstance(reason, reasons.LeftOver) else fresh),
        tuple(sorted(taken)),
        tuple(sorted(claims, key=lambda claim: claim.variable)),
        _bound(board, facts),
    )
    return _with_numbers(deduction, method, board.base)


def _claim(board: Board, fact: Fact, after: int) -> Claim:
    possible = board.values_in(fact.variable, fact.mask if fact.settles else fact.mask & after or fact.mask)
    return shortest_claim(fact.variable, possible, board.values_in(fact.variable, ~fact.mask))


def _recalled(
    board: Board, premises: list[Fact], before: Mapping[int, Sequence[int]], fresh: Collection[Fact]
) -> tuple[Claim, ...]:
    """Returns what the premises say of each digit that is not put in as a number, unless that has just been said."""
    claims = []
    for variable in dict.fromkeys(premise.variable for premise in premises):
        own = [premise for premise in premises if premise.variable == variable]
        is_shown = variable not in before or (len(before[variable]) == 1 and own[0].settles)
        if not is_shown and not all(premise in fresh for premise in own):
            mask = board.start[variable]
            for premise in own:
                mask &= premise.mask
            if mask:
                claims.append(
                    shortest_claim(variable, board.values_in(variable, mask), board.values_in(variable, ~mask))
                )
    return tuple(claims)


def _bound(board: Board, facts: list[Fact]) -> Bound | None:
    bounds = [fact for fact in facts if fact.number != NONE]
    if not bounds:
        return None
    number = list(board.numbers)[bounds[0].number]
    low, high = max(fact.low for fact in bounds), min(fact.high for fact in bounds)
    return Bound(number, low or None, high if high < board.base ** len(number) - 1 else None)


def _with_numbers(deduction: Deduction, method: int, base: int) -> Deduction:
    """Returns the deduction with the numbers that its argument works out on the way."""
    reason, before = deduction.reason, deduction.before
    if isinstance(reason, reasons.Calculation) and calculation.is_worked_out(reason, before):
        return deduction._replace(value=calculation.value_of_target(reason, before, base))
    if isinstance(reason, reasons.Trial):
        still_open = [unknown for unknown in trial.inputs_of(reason.condition) if len(before[unknown]) > 1]
        return deduction._replace(tried=still_open[0] if still_open else None)
    if isinstance(reason, reasons.Column):
        form = form_of_column(reason, base)
    elif isinstance(reason, reasons.ColumnPair | reasons.AskedSum | reasons.PlaceValues):
        form = form_of(reason.relation)
    else:
        return deduction
    if method != DIVISIBILITY:
        return deduction
    subject = deduction.claims[0].variable if len(deduction.claims) == 1 else None
    return deduction._replace(divisor=columns.common_divisor(form, before, subject))


def _technique(reason: reasons.Reason, method: int, before: Mapping[int, Sequence[int]]) -> Technique:
    match reason:
        case reasons.Column():
            return columns.technique_of(reason, method, before)
        case reasons.Calculation():
            if reason.equation.label == reasons.Label("block"):
                return "common block"
            return "work out" if calculation.is_worked_out(reason, before) else "trial"
        case reasons.ColumnPair():
            return "two columns"
        case reasons.AskedSum():
            return "asked sum"
        case reasons.PlaceValues():
            return "place values"
        case reasons.Remainders():
            return "remainders"
        case reasons.Sizes():
            return "size"
        case reasons.LeadingDigits():
            return "leading digits"
        case reasons.RowLengths():
            return "row lengths"
        case reasons.PrimeFactor() | reasons.FactorPairs():
            return "factors"
        case reasons.Trial():
            return "trial"
        case reasons.OnlyPlace():
            return "only place"
        case reasons.LeftOver():
            return "digits left over"
        case _:
            assert_never(reason)
