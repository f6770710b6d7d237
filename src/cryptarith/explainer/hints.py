"""The way to one more digit, from those that are given or entered."""

from ..kernels.proving.planning import Case, Planner
from ..model.domains import given_digits
from ..model.puzzle import Puzzle
from ..model.results import Result
from ..proofs.claims import Claim
from ..proofs.moves import Proof
from ..proofs.reasons import Calculation
from ..solver.solving import solutions_of
from ..solver.watch import Watch
from .board import Board
from .goals import KnownSolutions, deciding_unknowns
from .narration import moves_of
from .planning import Workshop, first_plan, is_too_large
from .proving import proof_of

MOST_HINT_COST = 130  # about its words
MOST_PLANNED_COST = 2000  # of a way that a hint only starts on
MOST_TRIED = 10  # digits to which a way is planned

Guess = tuple[int, int]  # an unknown, and the digit that it was given


def hint_of(result: Result, watch: Watch) -> Proof:
    """Returns a hint. The result has some of the puzzle's solutions, and `count` if those are all."""
    puzzle = result.puzzle
    if not result.solutions:
        return _correction(puzzle, watch) or (Proof("none") if is_too_large(puzzle) else proof_of(result, watch))
    given = given_digits(puzzle)
    still_open = [unknown for unknown in range(len(puzzle.symbols)) if unknown not in given]
    if not still_open:
        return Proof("all right")
    if is_too_large(puzzle):
        return _offer(result, still_open[0])
    workshop = Workshop(puzzle, watch)
    for clue in workshop.clues:  # To work a whole number out would give several digits away.
        clue.is_last_resort |= isinstance(clue.source, Calculation)
    board = workshop.board
    if copies := [unknown for unknown in still_open if board.restated.twins.get(unknown, unknown) in board.given]:
        return _offer(result, copies[0])._replace(ending="copy")
    planner = workshop.planner(KnownSolutions([], []))
    if way := _way_without_split(board, planner):
        return Proof("digit", moves_of(board, planner.justifier, way, None), board.cast)
    return _hint_by_cases(workshop, result)


def _way_without_split(board: Board, planner: Planner) -> Case | None:
    ways = [planner.way_to([fact]) for fact in board.facts_of_digits(planner.facts_without_split())[:MOST_TRIED]]
    to_one_digit = [way for way in ways if len(board.facts_of_digits(way.facts)) == 1]
    return min(to_one_digit, key=lambda way: way.cost, default=None)


def _hint_by_cases(workshop: Workshop, result: Result) -> Proof:
    """Returns the shortest way to a digit that all solutions share, or the start of that, or just a digit."""
    board, solutions = workshop.board, result.solutions
    still_open = [unknown for unknown in deciding_unknowns(board) + board.unknowns if unknown not in board.given]
    shared = [unknown for unknown in still_open if len({each.digits[unknown] for each in solutions}) == 1]
    best, most_cost = None, MOST_PLANNED_COST
    # Without a count there are further solutions, which may not share these digits.
    targets = list(dict.fromkeys(shared))[:MOST_TRIED] if result.count else []
    for unknown in targets:
        planner = workshop.planner(KnownSolutions([unknown], solutions))
        if plan := first_plan(planner, most_cost):
            best, most_cost = (unknown, planner, plan), plan.cost
    if best is None:
        return _offer(result, (shared or still_open)[0])
    unknown, planner, plan = best
    if plan.cost <= MOST_HINT_COST and _reveals_one_digit(board, plan):
        return Proof("digit", moves_of(board, planner.justifier, plan, None), board.cast)
    moves = moves_of(board, planner.justifier, _first_case(planner, plan), None)
    if plan.choices and plan.choices.variable in shared:
        unknown = plan.choices.variable
    return _offer(result, unknown)._replace(ending="go on", moves=moves, cast=board.cast)


def _reveals_one_digit(board: Board, plan: Case) -> bool:
    facts, case = list(plan.facts), plan
    while alive := [branch for branch in case.branches if branch.is_alive]:
        case = alive[0]
        if len(alive) > 1 or case.assumption is None:
            return False
        facts += [case.assumption, *case.facts]
    return len(board.facts_of_digits(facts)) == 1


def _first_case(planner: Planner, plan: Case) -> Case:
    """Returns the plan's split with only its shortest case that fails, or with none if that is long too."""
    assert plan.choices is not None
    failing = [branch for branch in plan.branches if not branch.is_alive and branch.cost <= MOST_HINT_COST]
    shortest = sorted(failing, key=lambda branch: branch.cost)[:1]
    start = planner.way_to([*(plan.choices.premises or ()), *[fact for branch in shortest for fact in branch.needs]])
    start.choices = plan.choices
    start.branches = shortest
    return start


def _offer(result: Result, unknown: int) -> Proof:
    digits = {solution.digits[unknown] for solution in result.solutions}
    is_certain = result.count is not None and len(digits) == 1
    claim = Claim(unknown, "among", (result.solutions[0].digits[unknown],))
    return Proof("offer" if is_certain else "choose", digits=(claim,))


def _correction(puzzle: Puzzle, watch: Watch) -> Proof | None:
    """Returns the guesses that no solution has or, if each is possible alone, a least set of them that clash."""
    if _are_wrong(puzzle, [], watch):
        return None
    guesses = list(given_digits(puzzle).items())
    if alone := [guess for guess in guesses if _are_wrong(puzzle, [guess], watch)]:
        return Proof("wrong", digits=tuple(Claim(unknown, "except", (digit,)) for unknown, digit in alone))
    for guess in guesses:
        others = [other for other in guesses if other != guess]
        if _are_wrong(puzzle, others, watch):
            guesses = others
    return Proof("clash", digits=tuple(Claim(unknown, "among", (digit,)) for unknown, digit in guesses))


def _are_wrong(puzzle: Puzzle, guesses: list[Guess], watch: Watch) -> bool:
    trial = puzzle._replace(rules=puzzle.rules._replace(given=()), entered=tuple(guesses))
    return next(solutions_of(trial, watch), None) is None
