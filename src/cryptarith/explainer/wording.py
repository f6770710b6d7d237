"""Equations and facts in words. Numbers are decimal in any base, so that they cannot be taken for letters."""

from collections.abc import Iterable, Sequence

from ..model.numerals import runs_of
from .board import Board, Term
from .facts import Fact, Knowledge, Range, Relation, Within


def listed(items: Sequence[object], word: str = "and") -> str:
    *others, last = map(str, items)
    return f"{', '.join(others)} {word} {last}" if others else last


def term_text(board: Board, term: Term) -> str:
    factor, variables = term
    return "×".join([str(factor)] * (factor != 1 or not variables) + [board.names[v] for v in variables])


def equation(board: Board, terms: Sequence[Term]) -> str:
    """Terms that add up to 0, each on the side where it is positive."""
    left = " + ".join(term_text(board, term) for term in terms if term[0] > 0)
    right = " + ".join(term_text(board, (-factor, variables)) for factor, variables in terms if factor < 0)
    return f"{left or 0} = {right or 0}"


def sum_text(board: Board, terms: Sequence[Term]) -> str:
    text = " + ".join(term_text(board, term) for term in terms if term[0] > 0) or "0"
    return text + "".join(f" − {term_text(board, (-factor, variables))}" for factor, variables in terms if factor < 0)


def assignment(board: Board, pairs: Iterable[tuple[int, int]]) -> str:
    return " ".join(f"{board.names[variable]}={value}" for variable, value in pairs)


def choices(knowledge: Knowledge, variables: Sequence[int]) -> str:
    """What is left for the variables, such as `D and Y are among 2 to 7`."""
    groups: dict[frozenset[int], list[str]] = {}
    for variable in variables:
        groups.setdefault(knowledge.allowed[variable], []).append(knowledge.board.names[variable])
    return "; ".join(f"{listed(names)} can be {values_text(values)}" for values, names in groups.items())


def values_text(values: frozenset[int]) -> str:
    runs = runs_of(values)
    pieces = [piece for run in runs for piece in ([f"{run[0]} to {run[-1]}"] if len(run) > 3 else map(str, run))]
    return listed(pieces, "or") if pieces else "nothing"


def fact_text(knowledge: Knowledge, fact: Fact) -> str:
    """Empty for a table or an ending, which the reason itself tells."""
    board = knowledge.board
    if isinstance(fact, Relation):
        return f"{board.names[fact.x]} = {sum_text(board, [(fact.factor, (fact.y,)), (fact.constant, ())])}"
    if isinstance(fact, Range):
        word = board.spell(fact.cells)
        if fact.low == fact.high:
            return f"{word} = {fact.low}"
        return f"{word} ≥ {fact.low}" if fact.high >= board.base ** len(fact.cells) else f"{word} ≤ {fact.high}"
    return _within_text(board, fact) if isinstance(fact, Within) else ""


def _within_text(board: Board, fact: Within) -> str:
    name, values, start = board.names[fact.variable], fact.values, board.start[fact.variable]
    if len(values) == 1:
        return f"{name} = {min(values)}"
    if len(values & start) > 2:
        shapes = {
            f"{name} ≤ {max(values)}": {value for value in start if value <= max(values)},
            f"{name} ≥ {min(values)}": {value for value in start if value >= min(values)},
            f"{name} is even": {value for value in start if value % 2 == 0},
            f"{name} is odd": {value for value in start if value % 2},
        }
        for text, shape in shapes.items():
            if shape == values & start:
                return text
    return f"{name} is {values_text(values & start)}"


def why_not(knowledge: Knowledge, variable: int, lost: set[int]) -> str:
    """Why a variable cannot have some values."""
    board = knowledge.board
    owners = {
        knowledge.known[rival]: board.names[rival] for rival in board.rivals[variable] if rival in knowledge.known
    }
    parts = [f"{owners[value]} is already {value}" for value in sorted(lost) if value in owners]
    if others := sorted(lost - owners.keys()):
        parts.append(f"{board.names[variable]} cannot be {listed(others, 'or')}")
    return listed(parts)
