"""Turns a plan into numbered lines that cite just the premises they need, and drops the lines that nothing needs."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from ..solver.watch import Watch
from .board import Board, Clue
from .facts import IMPOSSIBLE, Cases, Deduction, Fact, Knowledge, Range, Relation, Within, is_digit
from .planner import Plan, Split
from .wording import fact_text, listed, values_text

Premise = tuple[int, Fact]  # a line's position, and one of its facts

SHOWING_CHOICES = ("table", "trial", "relation", "bounds", "parity")


class Line(NamedTuple):
    rule: str
    clues: tuple[Clue, ...]
    facts: tuple[Fact, ...]
    uses: tuple[int, ...]
    depth: int
    text: str
    cases: int


class _Draft(NamedTuple):
    step: Deduction
    depth: int
    available: tuple[Premise, ...]
    rests_on: tuple[Premise, ...] = ()  # whatever else is cited: the starts and ends of cases


def write_lines(board: Board, plan: Plan, goal: Callable[[Fact], bool], watch: Watch) -> list[Line]:
    """The lines that lead to the facts outside any case that `goal` picks."""
    drafts: list[_Draft] = []
    _lay_out(plan, 0, (), drafts)
    needed: dict[int, list[Fact]] = {
        position: wanted
        for position, draft in enumerate(drafts)
        if draft.depth == 0 and (wanted := list(filter(goal, draft.step.facts)))
    }
    lines: dict[int, Line] = {}
    for position in reversed(range(len(drafts))):
        if position in needed:
            draft = drafts[position]
            facts = [fact for fact in draft.step.facts if fact in needed[position]]
            if draft.step.cases and not isinstance(draft.step.facts[0], Cases):  # its one case is told in full
                facts = list(draft.step.facts)
            premises, step, knowledge = _least_premises(board, draft, facts, watch)
            for earlier, fact in (*premises, *draft.rests_on):
                needed.setdefault(earlier, []).append(fact)
            if step.rule == "size":  # its digits follow from its range
                facts = [fact for fact in step.facts if isinstance(fact, Range) and fact not in facts] + facts
            uses = tuple(sorted({earlier for earlier, _ in (*premises, *draft.rests_on)}))
            lines[position] = Line(
                step.rule, step.clues, tuple(facts), uses, draft.depth, _text(step, facts, knowledge), step.cases
            )
    number = {position: i for i, position in enumerate(sorted(lines))}
    return [line._replace(uses=tuple(number[used] for used in line.uses)) for _, line in sorted(lines.items())]


def _lay_out(plan: Plan, depth: int, available: tuple[Premise, ...], drafts: list[_Draft]) -> None:
    for move in plan.moves:
        rests_on: list[Premise] = []
        if isinstance(move, Split):
            for values, branch in move.branches:
                supposed = Within(move.variable, values)
                rests_on.append((len(drafts), supposed))
                drafts.append(_Draft(_suppose(supposed), depth + 1, ()))
                _lay_out(branch, depth + 1, (*available, rests_on[-1]), drafts)
                rests_on.append((len(drafts) - 1, drafts[-1].step.facts[0]))
            move = Deduction("cases", (), move.facts, str, partial(_cases, move), 0, move.table_before)
        drafts.append(_Draft(move, depth, available, tuple(rests_on)))
        available = (*available, *((len(drafts) - 1, fact) for fact in move.facts))


def _suppose(fact: Within) -> Deduction:
    return Deduction("suppose", (), (fact,), lambda: "", lambda _: _suppose(fact))


def _cases(split: Split, knowledge: Knowledge) -> Deduction | None:
    """Holds if the cases, with the value that is left, cover all that the variable can be."""
    covered, possible = frozenset().union(*(values for values, _ in split.branches)), knowledge.possible(split.variable)
    if not possible <= covered | split.rest:
        return None

    def reason() -> str:
        opening = f"{knowledge.board.names[split.variable]} can be {values_text(possible)}"
        if split.rest:
            return f"{opening}, and {values_text(covered)} led to a contradiction."
        return f"{opening}, and " + (
            "every case fails." if IMPOSSIBLE in split.facts else "each case is settled above."
        )

    return Deduction("cases", (), split.facts, reason, partial(_cases, split))


def _least_premises(
    board: Board, draft: _Draft, facts: list[Fact], watch: Watch
) -> tuple[list[Premise], Deduction, Knowledge]:
    """Leaves out each premise in turn, the latest first, and sees whether the same argument still gives the facts."""

    def redo(premises: list[Premise]) -> tuple[Deduction, Knowledge] | None:
        watch.check()
        knowledge = Knowledge(board, [fact for _, fact in premises])
        step = draft.step.redo(knowledge)
        return (step, knowledge) if step and all(_implied(fact, step.facts) for fact in facts) else None

    premises = [premise for premise in draft.available if not isinstance(premise[1], Cases)]
    listed_: tuple[int, ...] = ()
    if table := draft.step.table_before:
        premises.append(next(premise for premise in reversed(draft.available) if premise[1] is table))
        listed_ = table.variables
    read = {variable for clue in draft.step.clues for variable in clue.variables}
    near = read | {v for _, fact in premises if isinstance(fact, Relation) for v in (fact.x, fact.y)}
    within = [(premise, fact) for premise in premises if isinstance(fact := premise[1], Within)]
    # A known value in the clue is always put in: the line reads better so.
    kept = [premise for premise, fact in within if len(fact.values) == 1 and fact.variable in read]
    if draft.step.rule in SHOWING_CHOICES:  # and a digit that is taken is never shown as a choice
        kept += [p for p, fact in within if is_digit(board, fact) and not read.isdisjoint(board.rivals[fact.variable])]
    # Most premises have nothing to do with this line, so they are first left out in groups.
    idle = [
        premise
        for premise, fact in within
        if (
            premise[0] <= premises[-1][0]
            if fact.variable in listed_
            else fact.variable not in near and not is_digit(board, fact)
        )
    ]
    outcome = None
    for group in [idle, *([premise] for premise in reversed(premises) if not isinstance(premise[1], Cases))]:
        fewer = [premise for premise in premises if premise not in group or premise in kept]
        if len(fewer) < len(premises) and (attempt := redo(fewer)):
            premises, outcome = fewer, attempt
    outcome = outcome or redo(premises)
    if outcome is None:
        raise AssertionError(f"the rule {draft.step.rule!r} did not repeat on {board.puzzle!r}")
    return premises, *outcome


def _implied(fact: Fact, facts: tuple[Fact, ...]) -> bool:
    return any(type(other) is type(fact) and other == fact for other in facts)


def _text(step: Deduction, facts: list[Fact], knowledge: Knowledge) -> str:
    said = [text for fact in facts if (text := fact_text(knowledge, fact))]
    if step.rule == "suppose":
        return f"Suppose {said[0]}."
    reason = step.reason()
    if len(said) == 1 and reason.endswith((f" is {said[0]}.", f" says {said[0]}.", f" requires {said[0]}.")):
        return reason
    ending = f"So {listed(said)}." if said else "That is a contradiction." if IMPOSSIBLE in facts else ""
    return reason + ("\n" if "\n" in reason else " ") + ending if ending else reason
