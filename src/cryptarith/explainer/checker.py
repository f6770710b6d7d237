"""Confirms each line of a proof from only the lines that it cites. It knows none of the rules: it looks for a
counterexample, by trying digits.
"""

from collections.abc import Callable, Iterator, Sequence
from math import prod

from ..model.cells import is_unknown, printed_digit, unknowns_in
from ..model.evaluation import Evaluation, is_solution
from .board import Board, Clue, Column
from .facts import Cases, Fact, Range, Relation, Settled, Within
from .trimming import Line

Domains = dict[int, set[int]]
Test = Callable[[Domains], bool]  # False if no choice from the domains can pass; exact once all are single


class Unsound(Exception):
    pass


def check(board: Board, lines: Sequence[Line]) -> None:
    """Raises Unsound at the first line that does not follow."""
    scopes: list[tuple[int, ...]] = []  # of each line: the positions of the assumptions that are open
    for position, line in enumerate(lines):
        outer = scopes[-1] if scopes else ()
        scopes.append((*outer[: line.depth - 1], position) if line.rule == "suppose" else outer[: line.depth])
        if len(scopes[-1]) != line.depth or any(not 0 <= used < position for used in line.uses):
            raise Unsound(f"line {position + 1} is out of place")
        visible = [used for used in line.uses if scopes[used] == scopes[position][: len(scopes[used])]]
        premises = [fact for used in visible for fact in lines[used].facts]
        tests = [_holds(board, clue) for clue in line.clues]
        for used in set(line.uses) - set(visible):
            *around, assumption = scopes[used]
            if tuple(around) != scopes[position]:
                raise Unsound(f"line {position + 1} cites the inside of a case")
            for end in lines[used].facts:
                # A case that was settled may be set aside, if its solutions are handed on.
                handed_on = {digits for fact in line.facts if isinstance(fact, Settled) for digits in fact.solutions}
                if isinstance(end, Settled) and handed_on.issuperset(end.solutions):
                    premises += [_opposite(board, fact) for fact in lines[assumption].facts]
        if line.rule == "suppose" and len(line.facts) == 1 and isinstance(line.facts[0], Within):
            continue
        if len(line.clues) > 2 or any(isinstance(fact, Cases) and len(fact.rows) > 12 for fact in line.facts):
            raise Unsound(f"line {position + 1} is too much to check by hand")
        for fact in line.facts:
            if not _follows(board, line, premises, tests, fact):
                raise Unsound(f"line {position + 1} does not follow: {line.text}")
            premises.append(fact)


def _opposite(board: Board, fact: Fact) -> Fact:
    assert isinstance(fact, Within)
    return Within(fact.variable, board.start[fact.variable] - fact.values)


def _follows(board: Board, line: Line, premises: list[Fact], tests: list[Test], claim: Fact) -> bool:
    domains = {variable: set(values) for variable, values in enumerate(board.start)}
    for fact in premises:
        if isinstance(fact, Within):
            domains[fact.variable] &= fact.values
    ranges = [fact for fact in premises if isinstance(fact, Range)]
    variables = [v for fact in premises if isinstance(fact, Cases) for v in fact.variables]
    variables += [v for clue in line.clues for v in clue.variables]
    variables += [v for fact in (*premises, claim) for v in _variables(board, fact)]
    variables += [] if line.clues else sorted(board.letters)
    tests = tests + [_test(board, fact) for fact in premises if isinstance(fact, Relation | Cases | Range)]
    outside: list[list[Range]] = [[]]
    if isinstance(claim, Within):
        domains[claim.variable] -= claim.values
    elif isinstance(claim, Range):
        outside = [
            [Range(claim.cells, 0, claim.low - 1)],
            [Range(claim.cells, claim.high + 1, board.base ** len(claim.cells))],
        ]
    elif isinstance(claim, Settled) and not all(is_solution(board.puzzle, board.masks, d) for d in claim.solutions):
        return False
    for beyond in outside:
        sized = [_sized(board, clue, ranges + beyond) for clue in line.clues] + [_test(board, fact) for fact in beyond]
        for found in _fillings(board, list(dict.fromkeys(variables)), domains, tests + sized):
            if isinstance(claim, Within | Range) or not _test(board, claim)(found):
                return False
    return True


def _fillings(board: Board, variables: list[int], domains: Domains, tests: list[Test]) -> Iterator[Domains]:
    taken = {v: values for v, values in domains.items() if len(values) == 1}
    domains = {v: values.difference(*(taken.get(r, ()) for r in board.rivals[v])) for v, values in domains.items()}
    letters = [domains[letter] for letter in board.letters]
    crowded = board.puzzle.rules.distinct and len(set().union(*letters)) < len(letters)
    if crowded or not all(domains.values()) or not all(test(domains) for test in tests):
        return
    open_ = next((v for v in variables if len(domains[v]) > 1), None)
    if len(taken) < sum(len(values) == 1 for values in domains.values()):
        yield from _fillings(board, variables, domains, tests)
    elif open_ is None:
        yield domains
    else:
        for value in domains[open_]:
            yield from _fillings(board, variables, domains | {open_: {value}}, tests)


def _variables(board: Board, fact: Fact) -> Sequence[int]:
    if isinstance(fact, Settled):
        return range(board.unknowns if fact.solutions else 0)
    if isinstance(fact, Relation):
        return fact.x, fact.y
    if isinstance(fact, Range):
        return unknowns_in(fact.cells)
    return fact.variables if isinstance(fact, Cases) else []


def _test(board: Board, fact: Fact) -> Test:
    def test(domains: Domains) -> bool:
        if isinstance(fact, Relation):
            return any(fact.factor * y + fact.constant in domains[fact.x] for y in domains[fact.y])
        if isinstance(fact, Range):
            low, high = _span(board, fact.cells, domains, [fact])
            return low <= high
        rows = fact.rows if isinstance(fact, Cases) else fact.solutions if isinstance(fact, Settled) else ()
        return any(all(value in domains[v] for v, value in zip(_variables(board, fact), row)) for row in rows)

    return test


def _holds(board: Board, clue: Clue) -> Test:
    def test(domains: Domains) -> bool:
        if isinstance(clue, Column):
            ends = [[k * prod(end(domains[v]) for v in variables) for end in (min, max)] for k, variables in clue.terms]
            return sum(map(min, ends)) <= 0 <= sum(map(max, ends))
        if any(len(domains[v]) > 1 for v in clue.variables):
            return True
        return Evaluation(board.base, [min(domains[v]) for v in range(board.unknowns)]).holds(clue.condition)

    return test


def _sized(board: Board, clue: Clue, ranges: list[Range]) -> Test:
    """Spares the search the digits of numbers that are plainly too large or too small."""

    def test(domains: Domains) -> bool:
        if isinstance(clue, Column) or not clue.polynomial:
            return True
        ends = [
            [k * prod(_span(board, word, domains, ranges)[end] for word in words) for end in (0, 1)]
            for k, words in clue.polynomial
        ]
        least, most = sum(map(min, ends)), sum(map(max, ends))
        possible = {"=": least <= 0 <= most, "<": least < 0, "<=": least <= 0, ">": most > 0, ">=": most >= 0}
        return possible.get(clue.condition.comparisons[0], True)

    return test


def _span(board: Board, cells: tuple[int, ...], domains: Domains, ranges: list[Range]) -> tuple[int, int]:
    low, high = (
        sum(
            (end(domains[cell]) if is_unknown(cell) else printed_digit(cell)) * board.base**i
            for i, cell in enumerate(reversed(cells))
        )
        for end in (min, max)
    )
    own = [fact for fact in ranges if fact.cells == cells]
    return max([low, *(fact.low for fact in own)]), min([high, *(fact.high for fact in own)])
