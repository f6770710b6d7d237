"""What someone who is set a puzzle must be told, in plain words."""

from collections.abc import Iterator, Sequence

from ...model.conditions import Comparison, Condition, Not, Property
from ...model.expressions import Chain, Expression, Word, is_constant
from ...model.puzzle import Puzzle
from ...model.working import ZERO
from ...model.writing import write
from ...options.rules import DEFAULT_RULES
from ...proofs.moves import Cast
from ..squares import runs_right_to_left
from .numbers import AS_IN_PRINT
from .speaker import Speaker

SHORTEST_RUN = 4  # digits that are told as a range
FLAGS = ("leading_zeros", "lone_zero", "distinct", "exclusive", "case_sensitive")


def speaker_of(puzzle: Puzzle, lang: str) -> Speaker:
    return Speaker(puzzle, Cast(), lang)


def task_text(puzzle: Puzzle, lang: str = "en") -> list[str]:
    """Returns a sentence for each rule that is not the usual one, and for each question."""
    speaker = speaker_of(puzzle, lang)
    return [*rules_in_words(speaker), *_questions(speaker)]


def condition_in_words(condition: Condition, speaker: Speaker) -> str | None:
    """Returns a sentence for a condition whose notation would mean nothing to a pupil."""
    match condition:
        case Property(name, subject) | Not(Property(name, subject)):
            message = "task lacks" if isinstance(condition, Not) else "task has"
            return speaker.say(message, name=_printed(subject), kind=speaker.say(f"kind {name}"))
        case Comparison((Chain((multiple, divisor), ("%",)), Word(cells=ZERO.cells)), ("=",)) if is_constant(divisor):
            return speaker.say("task multiple", name=_printed(multiple), divisor=_printed(divisor))
    return None


def usual_rules(speaker: Speaker) -> str:
    """Returns the rules that go without saying for all but a newcomer, as far as the puzzle has them."""
    puzzle = speaker.puzzle
    of_letters = bool(puzzle.letters) and puzzle.rules.distinct
    return _usual_rules(speaker, of_letters, of_blanks=bool(puzzle.blanks), of_zeros=not puzzle.rules.leading_zeros)


def usual_rules_of_all(puzzles: Sequence[Puzzle], speaker: Speaker) -> str:
    """Returns the usual rules for a whole worksheet, with a warning if some puzzle departs from them."""
    of_letters = any(puzzle.letters for puzzle in puzzles)
    of_blanks = any(puzzle.blanks for puzzle in puzzles)
    sentences = [_usual_rules(speaker, of_letters, of_blanks, of_zeros=True)]
    if any(puzzle.rules.leading_zeros or not puzzle.rules.distinct for puzzle in puzzles):
        sentences.append(speaker.say("sheet exceptions"))
    return speaker.sentences(sentences)


def decoding_in_words(speaker: Speaker, with_digits: bool) -> list[str]:
    """Returns the sentence that asks for a message to be decoded, if the puzzle has one."""
    digits = speaker.puzzle.to_decode
    if digits is None:
        return []
    sentence = speaker.say("task decode")
    return [f"{sentence} {digits}" if with_digits else sentence]


def mirroring_in_words(speaker: Speaker) -> list[str]:
    """Returns the sentence that says that the puzzle is drawn from right to left, if it is."""
    return [speaker.say("task mirrored")] if runs_right_to_left(speaker.puzzle) else []


def rules_in_words(speaker: Speaker) -> list[str]:
    """Returns a sentence for each rule that is not the usual one."""
    return list(_rules(speaker))


def _usual_rules(speaker: Speaker, of_letters: bool, of_blanks: bool, of_zeros: bool) -> str:
    is_told = {"sheet aim": True, "sheet letters": of_letters, "sheet blanks": of_blanks, "sheet zeros": of_zeros}
    return speaker.sentences([speaker.say(rule) for rule in is_told if is_told[rule]])


def _rules(speaker: Speaker) -> Iterator[str]:
    rules = speaker.puzzle.rules
    if rules.base != DEFAULT_RULES.base:
        yield speaker.say("task base", base=rules.base, highest=rules.base - 1)
    yield from (speaker.say(f"task {flag}") for flag in FLAGS if getattr(rules, flag) != getattr(DEFAULT_RULES, flag))
    if rules.digits:
        yield speaker.say("task digits", digits=_one_of(speaker, rules.digits))
    if rules.blank_digits:
        yield speaker.say("task blank_digits", digits=_one_of(speaker, rules.blank_digits))
    for symbol, digits in rules.classes:
        yield speaker.say("task class", symbol=symbol, digits=_one_of(speaker, digits))
    if rules.given:
        given = [f"{name} = {digit}" for name, digit in rules.given]
        yield speaker.say("task given", digits=speaker.listed(given, "and"))
    if speaker.puzzle.layout and speaker.puzzle.layout.hides_remainder:
        yield speaker.say("task exact")


def _questions(speaker: Speaker) -> Iterator[str]:
    puzzle = speaker.puzzle
    if puzzle.goal:
        message = "task maximize" if puzzle.goal.maximize else "task minimize"
        yield speaker.say(message, expression=_printed(puzzle.goal.expression))
    if puzzle.question is not None:
        yield speaker.say("task find", expression=_printed(puzzle.question))
    if puzzle.asks_count:
        yield speaker.say("task count")


def _one_of(speaker: Speaker, digits: Sequence[int]) -> str:
    if len(digits) >= SHORTEST_RUN and digits[-1] - digits[0] == len(digits) - 1:
        return speaker.say("task run", low=digits[0], high=digits[-1])
    return speaker.listed(map(str, digits), "or")


def _printed(expression: Expression) -> str:
    return write(expression).translate(AS_IN_PRINT)
