"""Telling whether an answer is right."""

from typing import Annotated, Any, NamedTuple

from ..model.conditions import unknowns_of
from ..model.domains import domains_of, stated_digits
from ..model.evaluation import is_solution
from ..model.expressions import Word
from ..model.numerals import DIGITS, numeral
from ..model.puzzle import Puzzle
from ..model.results import Record, Result
from ..options.declaring import Option, options_of
from ..options.kinds import Text
from ..options.requests import TimeLimit
from ..reader.answers import conclusions
from ..reader.answers.equations import reading_of_all_numbers, statements_in_equations
from ..reader.answers.keys import statements_in_keys
from ..reader.answers.readings import Reading, reading_of
from ..reader.source import Source
from ..render.faults import first_fault
from ..solver.solving import solutions_of
from ..solver.watch import Watch
from .solving import parse, solve

NO_ANSWER = "no answer was found; write a key such as A=1 B=2, or the puzzle with its digits filled in"


class Verdict(NamedTuple):
    """Whether an answer is right and, if not, its first fault. It is true if the answer is right."""

    right: bool
    reason: str | None = None

    def to_dict(self) -> Record:
        return self._asdict()

    def __bool__(self) -> bool:
        return self.right

    def __str__(self) -> str:
        return "Right." if self.right else f"Wrong: {self.reason}."


RIGHT = Verdict(True)


def verify(
    puzzle: str | Puzzle,
    answer: Annotated[str, Option(Text("ANSWER"), "a key such as S=9 E=5, or the puzzle filled in")],
    *,
    timeout: TimeLimit = None,
    **rules: Any,
) -> Verdict:
    """Tells whether the answer is a solution, and not only whether it is the one that a setter had in mind.

    If the puzzle has a question, the answer may also be its value. All that it states must be true. Raises
    TimeoutError after `timeout` seconds.
    """
    watch = Watch(timeout)
    parsed = parse(puzzle, **rules)
    parsed.require_one_base("verifying")
    said = _read(VERIFY_OPTIONS["answer"].check(answer), parsed)
    if conclusions.denies_any_solution(said.after):
        return RIGHT if _solution_with(parsed, {}, watch) is None else Verdict(False, "the puzzle has a solution")
    if said.reading.fault:
        return Verdict(False, said.reading.fault)
    lacking = _first_lacking(parsed, said.reading.digits)
    fault = _fault_in_digits(parsed, said.reading.digits, watch) if lacking is None else None
    if fault:
        return Verdict(False, fault)
    if parsed.has_question:
        fault = _fault_in_reply(parsed, said, lacking is None, watch)
    elif lacking is not None:
        name = parsed.symbols[lacking] if lacking in parsed.letters else "a blank"
        fault = f"{name} has no digit" if said.reading.digits else NO_ANSWER
    return Verdict(False, fault) if fault else RIGHT


VERIFY_OPTIONS = options_of(verify)


class _Said(NamedTuple):
    """The part of an answer that counts."""

    reading: Reading
    text: str
    before: str  # the text before the first statement that gives digits
    after: str  # the text after the last such statement; the whole text if there is none


def _read(answer: str, puzzle: Puzzle) -> _Said:
    source = Source(conclusions.final_part(answer))
    text = source.text
    statements = [*statements_in_keys(source, puzzle), *statements_in_equations(text, puzzle)]
    reading = reading_of(statements, puzzle)
    if not reading.fault and _first_lacking(puzzle, reading.digits) is not None:
        in_order = reading_of_all_numbers(text, puzzle)
        # Numbers that do not fit may be the working of a reply, or the digits of a key that is not complete.
        asks_for_number = puzzle.question is not None or puzzle.goal or puzzle.asks_count
        if in_order and (not in_order.fault or not (statements or asks_for_number)):
            return _Said(in_order, text, "", "")
    start = min([statement.span.start for statement in statements], default=0)
    end = max([statement.span.end for statement in statements], default=0)
    return _Said(reading, text, text[:start], source.spell(text[end:]))


def _first_lacking(puzzle: Puzzle, digits: dict[int, int]) -> int | None:
    """Returns an unknown that needs a digit. Given ones do not, and nor do those only in the rows of a working."""
    if len(digits) == len(puzzle.symbols):
        return None
    needed = {unknown for condition in puzzle.conditions_in_brief for unknown in unknowns_of(condition)}
    return min(needed.difference(digits, stated_digits(puzzle)), default=None)


def _solution_with(puzzle: Puzzle, digits: dict[int, int], watch: Watch) -> bytes | None:
    return next(solutions_of(puzzle._replace(entered=tuple(digits.items())), watch), None)


def _fault_in_digits(puzzle: Puzzle, answered: dict[int, int], watch: Watch) -> str | None:
    known = stated_digits(puzzle) | answered
    if len(known) == len(puzzle.symbols):
        digits = bytes([known[unknown] for unknown in range(len(known))])
    elif (completed := _solution_with(puzzle, known, watch)) is not None:
        digits = completed
    else:
        return "those numbers do not fit the rows of the working"
    if not is_solution(puzzle, domains_of(puzzle), digits):
        return first_fault(puzzle, digits)
    if puzzle.goal:
        from ..solver import values  # slow to import

        reached = values.values_in(puzzle, [puzzle.goal.expression], digits)
        if reached is None or numeral(reached[0], puzzle.rules.base) != _solved(puzzle, watch).optimum:
            return f"another solution makes {puzzle.goal.text} {'larger' if puzzle.goal.maximize else 'smaller'}"
    return None


def _fault_in_reply(puzzle: Puzzle, said: _Said, has_solution: bool, watch: Watch) -> str | None:
    """Judges the reply to a question. A whole solution will do in its place, unless the question is how many."""
    if not has_solution and said.reading.digits and _solution_with(puzzle, said.reading.digits, watch) is None:
        return "no solution has those digits"
    result = _solved(puzzle, watch)
    if result.decoded is not None:
        is_spelled = any(conclusions.has_message(said.before + said.after, message) for message in result.decoded)
        is_left_out = has_solution and not conclusions.names_a_message(said.after)
        return None if is_spelled or is_left_out else "that is not what the digits spell"
    if puzzle.asks_count:
        wanted, base = [str(result.count if result.answers is None else len(result.answers))], 10
    else:
        wanted, base = result.answers or [result.optimum or ""], puzzle.rules.base
    values = conclusions.values_in(conclusions.announced_value(said.text) or said.after, base)
    if not values and has_solution and not puzzle.asks_count:
        return None
    values = values or conclusions.values_in(said.before, base) or _value_asked_for(puzzle, said.reading)
    if not values or conclusions.NO_VALUE in values:
        return "the question is not answered"
    if extra := values.difference(wanted):
        return f"{min(extra)} is not the answer"
    return None if len(values) == len(wanted) else "the question has further answers"


def _value_asked_for(puzzle: Puzzle, reading: Reading) -> set[str]:
    """Returns the value of the word that is asked for, if part of a key gives that, as `Y=2` does."""
    asked = puzzle.goal.expression if puzzle.goal and puzzle.question is None else puzzle.question
    if puzzle.asks_count or not isinstance(asked, Word) or not reading.digits.keys() >= set(asked.cells):
        return set()
    return {"".join([DIGITS[reading.digits[cell]] for cell in asked.cells]).lstrip("0") or "0"}


def _solved(puzzle: Puzzle, watch: Watch) -> Result:
    result = solve(puzzle, timeout=watch.deadline)
    if result.status == "timeout":
        raise TimeoutError("the time ran out")
    return result
