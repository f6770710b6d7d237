"""The rules on which digits are left, and on relations found earlier."""

from collections.abc import Iterator
from functools import partial

from ..model.evaluation import Evaluation
from ..model.expressions import Word
from .board import Row
from .facts import IMPOSSIBLE, Deduction, Knowledge, Relation, Within, projections
from .wording import assignment, choices, fact_text, listed, values_text, why_not

FEW_PAIRS = 3


def by_digits(knowledge: Knowledge) -> Iterator[Deduction | None]:
    board = knowledge.board
    for variable in board.order:
        if len(knowledge.allowed[variable]) <= (variable not in knowledge.known):
            yield digits_left_over(variable, knowledge)
    for relation in knowledge.relations:
        yield known_relation(relation, knowledge)
    yield only_place(None, knowledge)


def stated(row: Row, knowledge: Knowledge) -> Deduction | None:
    """The puzzle compares one unknown with a digit, as in D = 5."""
    if len(row.variables) != 1 or not all(
        isinstance(side, Word) and len(side.cells) == 1 for side in row.condition.sides
    ):
        return None
    board, (variable,) = knowledge.board, row.variables
    values = [d for d in range(board.base) if Evaluation(board.base, [d] * board.unknowns).holds(row.condition)]
    if not (facts := knowledge.news(variable, values)):
        return None

    def reason() -> str:
        clash = f", but {choices(knowledge, [variable])}" if IMPOSSIBLE in facts else ""
        return f"The puzzle requires {row.name}{clash}."

    return Deduction("given", (row,), tuple(facts), reason, partial(stated, row))


def digits_left_over(variable: int, knowledge: Knowledge) -> Deduction | None:
    """A letter has one digit left, or none."""
    board, left = knowledge.board, knowledge.allowed[variable]
    if len(left) > 1:
        return None

    def reason() -> str:
        name, shown = board.names[variable], knowledge.shown[variable]
        if shown == left:
            source = "The rules" if shown == board.start[variable] else "Together, the steps cited"
            return f"{source} leave {values_text(left)} for {name}."
        if len(shown - left) > 3:
            return f"{name} can be {values_text(shown)}, but other letters already have {listed(sorted(shown - left))}."
        return f"{name} can be {values_text(shown)}, but {why_not(knowledge, variable, set(shown - left))}."

    fact = Within(variable, left) if left else IMPOSSIBLE
    return Deduction("digits left over", (), (fact,), reason, partial(digits_left_over, variable))


def known_relation(relation: Relation, knowledge: Knowledge) -> Deduction | None:
    """One side of a relation is known, or so few pairs of digits fit it that they can be listed."""
    x, factor, y, constant = relation
    board, known, allowed = knowledge.board, knowledge.known, knowledge.allowed
    if relation not in knowledge.relations or (x in known and y in known and known[x] == factor * known[y] + constant):
        return None
    pairs = [(factor * value + constant, value) for value in sorted(allowed[y])]
    pairs = [pair for pair in pairs if pair[0] in allowed[x] and (pair[0] != pair[1] or y not in board.rivals[x])]
    facts = projections(knowledge, [x, y], pairs) if len(pairs) <= FEW_PAIRS else []
    if not facts:
        return None

    def reason() -> str:
        text = fact_text(knowledge, relation)
        source, target = (y, x) if y in known else (x, y)
        if source not in known:
            fitting = listed([assignment(board, zip((x, y), pair)) for pair in pairs], "or") if pairs else ""
            return f"{text}, where {choices(knowledge, [x, y])}. That leaves {fitting or 'no pair of digits'}."
        text += f", and {board.names[source]} = {known[source]}."
        values = {factor * known[y] + constant} if y in known else {(known[x] - constant) / factor}
        if pairs:
            return text
        if not values <= set(range(board.base)):
            return f"{text} No digit for {board.names[target]} fits that."
        value = int(min(values))
        return f"{text} That needs {board.names[target]} = {value}, but {why_not(knowledge, target, {value})}."

    return Deduction("known relation", (), tuple(facts), reason, partial(known_relation, relation))


def only_place(digit: int | None, knowledge: Knowledge) -> Deduction | None:
    """There are too few digits for the letters, or just enough, and one of them fits only one letter."""
    board = knowledge.board
    letters = [
        v for v in board.order if v in board.letters and v not in knowledge.known and board.puzzle.rules.distinct
    ]
    left = frozenset().union(*(knowledge.allowed[letter] for letter in letters))
    if len(left) > len(letters):
        return None

    def counts() -> str:
        names = ", ".join(board.names[letter] for letter in letters)
        return f"The {len(letters)} letters {names} have only {len(left)} digits to share ({values_text(left)})"

    if len(left) < len(letters):
        return Deduction("only place", (), (IMPOSSIBLE,), lambda: f"{counts()}.", partial(only_place, None))
    places = ((value, [v for v in letters if value in knowledge.allowed[v]]) for value in sorted(left))
    value, takers = next(((v, takers) for v, takers in places if len(takers) == 1 and digit in (None, v)), (0, []))
    if not takers:
        return None
    return Deduction(
        "only place",
        (),
        (Within(takers[0], frozenset([value])),),
        lambda: f"{counts()}, so each is used, and no letter but {board.names[takers[0]]} can be {value}.",
        partial(only_place, value),
    )
