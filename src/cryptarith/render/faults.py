"""Why some digits are no solution, in words."""

from collections.abc import Iterator, Mapping, Sequence

from ..model.arithmetic import NoValue
from ..model.conditions import Comparison, Condition
from ..model.domains import domains_of, given_digits
from ..model.evaluation import Evaluation
from ..model.expressions import Word
from ..model.numerals import DIGITS, numeral
from ..model.puzzle import Puzzle
from ..model.results import Solution
from ..model.writing import write


def first_fault(puzzle: Puzzle, digits: Sequence[int]) -> str:
    """Returns the first rule or condition that digits break, given that they are no solution."""
    match next(broken_rules(puzzle, dict(enumerate(digits))), None):
        case [unknown]:
            return _outside_domain(puzzle, unknown, digits[unknown])
        case [letter, other] if other in puzzle.letters:
            return f"{puzzle.symbols[letter]} and {puzzle.symbols[other]} are both {DIGITS[digits[letter]]}"
        case [letter, _]:
            return f"a blank is {DIGITS[digits[letter]]}, which is the digit of {puzzle.symbols[letter]}"
    evaluation = Evaluation(puzzle.rules.base, digits)
    broken = next(each for each in puzzle.working.summary + puzzle.conditions if not evaluation.holds(each))
    return f"{write(broken, Solution(puzzle, bytes(digits)).spell)} is false{_worked_out(broken, evaluation)}"


def broken_rules(puzzle: Puzzle, digits: Mapping[int, int]) -> Iterator[list[int]]:
    """Yields each unknown that may not have its digit, and each letter with another unknown that may not share it."""
    domains = domains_of(puzzle)
    yield from ([unknown] for unknown in sorted(digits) if not domains[unknown] >> digits[unknown] & 1)
    owners: dict[int, int] = {}
    for letter in filter(digits.__contains__, puzzle.letters):
        owner = owners.setdefault(digits[letter], letter)
        if puzzle.rules.distinct and owner != letter:
            yield [owner, letter]
    if puzzle.rules.exclusive:
        yield from ([owners[digits[blank]], blank] for blank in puzzle.blanks if digits.get(blank) in owners)


def _outside_domain(puzzle: Puzzle, unknown: int, digit: int) -> str:
    name = puzzle.symbols[unknown] if unknown in puzzle.letters else "a blank"
    given = given_digits(puzzle).get(unknown, digit)
    if given != digit:
        return f"{name} is given as {DIGITS[given]}, not {DIGITS[digit]}"
    if digit == 0:
        for word in puzzle.words:
            if word.cells[0] == unknown and not puzzle.rules.may_start_with_zero(len(word.cells) - word.decimals):
                return f"{word.text} starts with 0"
    return f"the rules do not let {name} be {DIGITS[digit]}"


def _worked_out(condition: Condition, evaluation: Evaluation) -> str:
    if not isinstance(condition, Comparison) or isinstance(condition.sides[0], Word):
        return ""
    try:
        return f": the left side is {numeral(evaluation.value(condition.sides[0]), evaluation.base)}"
    except NoValue:
        return ": the left side has no value"
