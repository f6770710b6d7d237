"""The rules that only calculate, once the digits are known."""

from functools import partial

from ..model.evaluation import is_solution
from ..model.results import Solution
from .board import Row
from .facts import IMPOSSIBLE, Deduction, Knowledge, Settled
from .ways import RowWay
from .wording import choices


def worked_out(row: Row, knowledge: Knowledge) -> Deduction | None:
    """The operands are known, so the row can simply be calculated."""
    way = RowWay(row, knowledge, ())
    if way.free:
        return None
    ways = way.finish({})
    facts = [fact for v in way.forced for fact in knowledge.news(v, [ways[0][v]])] if ways else [IMPOSSIBLE]

    def reason() -> str:
        where = f", where {choices(knowledge, way.forced)}" if way.forced and not ways else ""
        shown = way.shown({})
        return f"{row.name} is false." if shown == row.name else f"{row.name} now reads {shown}{where}."

    return Deduction("work out", (row,), tuple(facts), reason, partial(worked_out, row)) if facts else None


def solution(knowledge: Knowledge) -> Deduction | None:
    """Every digit is known, perhaps in several cases, and each case is a solution."""
    board, cases = knowledge.board, knowledge.table()
    if any(unknown not in knowledge.known and unknown not in cases.variables for unknown in range(board.unknowns)):
        return None
    filled = [knowledge.known | dict(zip(cases.variables, row)) for row in cases.rows]
    found = tuple(dict.fromkeys(bytes(values[unknown] for unknown in range(board.unknowns)) for values in filled))
    if not all(is_solution(board.puzzle, board.masks, digits) for digits in found):
        return None

    def reason() -> str:
        sums = [Solution(board.puzzle, digits).text.replace("*", "×").split("; ") for digits in found]
        texts = ["; ".join([part for part in parts if len(set(part.split(" = "))) > 1] or parts) for parts in sums]
        if len(texts) == 1:
            return f"Every digit is now known, and the arithmetic holds: {texts[0]}."
        return "\n".join(["Every digit is now known, and the arithmetic holds in each case:", *texts])

    return Deduction("solution", (), (Settled(found),), reason, solution, 0, knowledge.live_cases())
