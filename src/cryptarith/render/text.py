"""Results as a person reads them in a terminal."""

from collections.abc import Callable

from ..errors import PuzzleError
from ..model.cells import is_unknown
from ..model.numerals import DIGITS, PRINTABLE
from ..model.puzzle import Puzzle
from ..model.results import Result, Solution
from ..model.symbols import width_of
from ..model.writing import write
from ..options.kinds import Digits, Flag, Whole
from ..options.rules import RULES
from .drawing import Drawing, Mark, draw
from .wording.catalogues import catalogue_of

WIDEST = 100  # columns; past it the digits go under the letters, and not beside them
GAP = 5  # columns between the two
CONTEXT = 40  # characters on each side of the place of an error
GREEN, PLAIN = "\x1b[1;32m", "\x1b[0m"


class Report:
    """Prints a result while it is found: the first solution in full, the others a line each, and then the verdict."""

    def __init__(self, print_line: Callable[[str], object], colour: bool = False) -> None:
        self.print_line = print_line
        self.colour = colour
        self.shown = 0

    def add(self, solution: Solution) -> None:
        if self.shown == 1:
            self.print_line("")
        self.print_line(solution_line(solution) if self.shown else solution_text(solution, self.colour))
        self.shown += 1

    def finish(self, result: Result) -> None:
        if not self.shown:
            self.print_line(result.reading)
        if self.shown != 1:
            self.print_line("")
        self.print_line("\n".join(findings(result, self.shown)))


def result_text(result: Result) -> str:
    lines: list[str] = []
    report = Report(lines.append)
    for solution in result.solutions:
        report.add(solution)
    report.finish(result)
    return "\n".join(lines)


def lines_of(drawing: Drawing, colour: bool = False) -> list[str]:
    """Returns the lines as text. With `colour`, whatever stands for a letter or a blank is green."""

    def text_of(mark: Mark) -> str:
        is_coloured = colour and mark.cell is not None and is_unknown(mark.cell)
        return f"{GREEN}{mark.text}{PLAIN}" if is_coloured else mark.text

    return ["".join(map(text_of, line)).rstrip() for line in drawing.lines]


def solution_text(solution: Solution, colour: bool = False) -> str:
    """Returns the puzzle beside its digits, and the key."""
    drawing = draw(solution.puzzle)
    letters = lines_of(drawing)
    digits = lines_of(drawing.with_digits(dict(enumerate(solution.digits))), colour)
    indent = max(map(width_of, letters)) + GAP
    if drawing.wide or 2 * indent - GAP > WIDEST:  # terminals differ on how wide a wide layout is
        lines = [*letters, "", *digits]
    else:
        lines = [f"{left}{' ' * (indent - width_of(left))}{right}" for left, right in zip(letters, digits)]
    if key := key_text(solution):
        lines += ["", key]
    if in_order := solution.key_in_digit_order:
        lines.append(f"In the order of the digits: {in_order}")
    return "\n".join(lines)


def solution_line(solution: Solution) -> str:
    return f"{solution.text}    {key_text(solution)}".rstrip()


def key_text(solution: Solution) -> str:
    key = " ".join([f"{letter}={DIGITS[digit]}" for letter, digit in solution.letters.items()])
    return f"{key} (base {solution.base})".lstrip() if solution.puzzle.rules.bases else key


def findings(result: Result, shown: int) -> list[str]:
    """Returns all that is said of a result apart from its solutions, of which so many were shown."""
    return [verdict_text(result, shown), *rules_text(result.puzzle), *answers_text(result)]


def verdict_text(result: Result, shown: int, lang: str = "en") -> str:
    """Returns how many solutions there are, given that so many were shown."""
    message = f"result {result.status}"
    if result.status == "timeout" and shown:
        message = "result timeout with some"
    elif result.status == "timeout" and result.query.goal and result.optimum is None:
        message = "result timeout before optimum"
    elif result.status == "multiple" and result.count is not None:
        message = "result count"
    return _say(lang, message, reason=result.reason, count=result.count)


def _say(lang: str, message: str, **fields: object) -> str:
    return str(catalogue_of(lang).MESSAGES[message]).format_map(fields)


def rules_text(puzzle: Puzzle) -> list[str]:
    """Returns a line with every rule that is not at its default, and one for each doubt and each idle sentence."""
    phrases, has_digits = [], False
    for option, value in zip(RULES.values(), puzzle.rules):
        if option.name == "base" and puzzle.rules.bases:
            phrases.append(f"base {Digits().write(puzzle.rules.bases)} (values in decimal)")
            continue
        if value == option.default:
            continue
        name = option.name.replace("_", " ")
        if isinstance(option.kind, Flag):
            phrases.append(name if value else f"{'no' if ' ' in name else 'not'} {name}")
        else:
            phrases.append(f"{name} {option.kind.write(value)}")
            has_digits |= not isinstance(option.kind, Whole)
    decimal = " (values in decimal)" if has_digits and puzzle.rules.base > PRINTABLE and not puzzle.rules.bases else ""
    lines = [f"Rules: {'; '.join(phrases)}{decimal}."] if phrases else []
    lines += [f"Note: {note}." for note in puzzle.notes]
    return lines + [f"Set aside: {sentence}" for sentence in puzzle.set_aside]


def answers_text(result: Result, lang: str = "en", with_decoded: bool = True) -> list[str]:
    """Returns what `maximize`, `minimize`, `find`, `decode` and `fill` gave."""
    lines, query = [], result.query
    if result.optimum is not None and (goal := query.goal):
        message = "result largest" if goal.maximize else "result smallest"
        lines.append(_say(lang, message, expression=goal.text, value=result.optimum))
    if query.question is not None and result.answers is not None and result.status != "none":
        lines.append(_values_text(result, query.question_text or write(query.question), result.answers, lang))
    if result.decoded and with_decoded:
        texts = _say(lang, "result or").join(result.decoded)
        lines.append(_say(lang, "result decoded", digits=query.to_decode, texts=texts))
    if result.filled:
        lines += result.filled
        if result.status == "multiple" and len(result.filled) == 1 and result.optimum is None:
            lines.append(_say(lang, "result only filling"))
    return lines


def _values_text(result: Result, asked: str, values: list[str], lang: str) -> str:
    if not values:
        return _say(lang, "result no value", expression=asked)
    answer = f"{asked} = {_say(lang, 'result or').join(values)}"
    if len(values) > 1 and result.puzzle.asks_count and result.status != "timeout":
        return _say(lang, "result values", answer=answer, count=len(values))
    if len(values) == 1 and result.status == "multiple":
        return _say(lang, "result only value" if result.optimum is None else "result at optimum", answer=answer)
    return answer


def repair_text(result: Result, given: dict[str, int], added: int) -> str:
    """Returns what repairing gave: so many more digits, of which those of letters are `given`."""
    if result.status != "unique":
        return verdict_text(result, 0) if result.status == "none" else "Timed out."
    stated = [f"{letter} = {digit}" for letter, digit in given.items() if digit < PRINTABLE]
    lines = [("\n" if result.puzzle.layout else "; ").join([result.reading, *stated]), ""]  # ready to be set
    if added:
        letters = f": {', '.join(f'{letter}={digit}' for letter, digit in given.items())}" if given else ""
        lines.append(f"One solution is left with {added} more given {'digit' if added == 1 else 'digits'}{letters}")
        lines.append(result.solutions[0].text)
    else:
        lines.append("This already has exactly one solution.")
    return "\n".join(lines + answers_text(result))


def error_text(error: PuzzleError) -> str:
    """Returns the message, and the line of the error with a caret under its place."""
    if error.column is None:
        return error.message
    place = error.column - 1
    before = _printable(error.source[max(place - CONTEXT, 0) : place])
    after = _printable(error.source[place : place + CONTEXT])
    if place > CONTEXT:
        before = f"...{before}"
    if len(error.source) > place + CONTEXT:
        after = f"{after}..."
    return f"{error}\n  {before}{after}\n  {' ' * width_of(before)}^"


def _printable(text: str) -> str:
    """Returns the text with a space for each control character."""
    return "".join(character if character.isprintable() or character > "\x9f" else " " for character in text)
