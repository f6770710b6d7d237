"""The order in which to carry a table of cases through the clues, chosen by a guess at how it will grow."""

from math import prod

from ..model.expressions import Word
from .board import Clue, Column
from .columns import MOST_CASES
from .facts import Knowledge
from .ways import MOST_TRIES

Route = tuple[float, list[Clue]]  # a guess at its steps, and its clues
STARTS = 8


def routes(knowledge: Knowledge) -> list[Route]:
    """One from each likely start, the best first."""
    tied = {relation.x: relation.y for relation in knowledge.relations}
    clues = [(clue, _open_variables(clue, knowledge, tied), _odds(clue, knowledge)) for clue in knowledge.board.clues]
    clues = [entry for entry in clues if entry[1]]
    sizes = [prod(len(knowledge.allowed[v]) for v in variables) / odds for _, variables, odds in clues]
    starts = sorted(range(len(clues)), key=sizes.__getitem__)[: STARTS if len(clues) < 2 * STARTS else 2]
    return sorted((_greedy(knowledge, clues.copy(), start) for start in starts), key=lambda route: route[0])


def _greedy(knowledge: Knowledge, clues: list[tuple[Clue, list[int], float]], chosen: int) -> Route:
    board, listed = knowledge.board, set[int]()
    spare = board.base - len(board.letters & knowledge.known.keys())  # digits that no letter has

    def ways(variables: list[int]) -> float:
        total, left = 1.0, spare - len(listed & board.letters)
        for variable in variables:
            if variable not in listed:
                total *= len(knowledge.allowed[variable])
                if variable in board.letters and board.rivals[variable]:
                    total, left = total * max(left, 1) / max(spare, 1), left - 1
        return total

    cases, steps, order = 1.0, 0.0, []
    while clues:
        clue, variables, odds = clues.pop(chosen)
        before, cases = cases, cases * ways(variables) / odds
        tries = (
            cases * 2 / MOST_TRIES
            if isinstance(clue, Column)
            else max(before, cases * odds / board.base**3) / MOST_CASES
        )
        steps += min(max(before, cases), 1) + 2 * max(cases / MOST_CASES, tries)
        order.append(clue)
        listed.update(variables)
        chosen = min(
            range(len(clues)),
            key=lambda i: (
                ways(clues[i][1]) / clues[i][2]
                if isinstance(clues[i][0], Column)
                else ways(clues[i][1]) / min(clues[i][2], board.base**3)
            ),
            default=0,
        )
    return steps, order


def _open_variables(clue: Clue, knowledge: Knowledge, tied: dict[int, int]) -> list[int]:
    variables = {tied.get(v, v) for v in clue.variables if v not in knowledge.known}
    return sorted(variables, key=knowledge.board.rank.__getitem__)


def _odds(clue: Clue, knowledge: Knowledge) -> float:
    """One choice of digits in this many fits the clue."""
    board = knowledge.board
    if isinstance(clue, Column):
        return board.base * (1.5 if clue.carry_out is None else len(board.start[clue.carry_out]))
    places = [len(side.cells) for side in clue.condition.sides if isinstance(side, Word)]
    return float(board.base ** min(max(places, default=2), 20)) if clue.condition.comparisons == ("=",) else 1.5
