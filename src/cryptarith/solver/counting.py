"""Counts without visiting a result that is all blanks, or the idle unknowns, on which no condition depends."""

from collections import Counter
from math import perm, prod

from ..algebra.weights import Span, weights_of
from ..model.cells import is_unknown
from ..model.conditions import Comparison, unknowns_of, words_of
from ..model.domains import ONLY_ZERO, digits_in_mask
from ..model.expressions import Word, constant
from ..model.numerals import runs_of
from ..model.operations import is_whole
from ..model.puzzle import Puzzle
from .portfolio import Portfolio
from .problem import Problem
from .watch import Watch


def count_solutions(puzzle: Puzzle, watch: Watch) -> int:
    """Returns the number of solutions."""
    portfolio = Portfolio(puzzle, watch)
    return portfolio.count(lambda: _by_shortcut(portfolio.problem, watch))


def _by_shortcut(problem: Problem, watch: Watch) -> int | None:
    if simpler := with_range_for_result(problem):
        return count_solutions(simpler, watch)
    return count_around_idle(problem, watch)


def with_range_for_result(problem: Problem) -> Puzzle | None:
    """Returns a puzzle with as many solutions, in which a range stands for a word that is only the result of a product.

    So `?? * ?? = ????` becomes `1000 <= ?? * ?? <= 9999`, whose solutions come in runs.
    """
    puzzle, base = problem.puzzle, problem.base
    if not problem.nonlinear or puzzle.where or problem.blanks_avoid_letters:
        return None
    for equation in filter(puzzle.conditions.__contains__, problem.nonlinear):
        for value, result in (equation.sides, equation.sides[::-1]):
            if isinstance(result, Word) and is_whole(value) and (span := _free_range(result, problem)):
                in_range = Comparison((constant(span.least, base), value, constant(span.most, base)), ("<=", "<="))
                conditions = [in_range if each == equation else each for each in puzzle.conditions]
                fixed = tuple((cell, max(digits_in_mask(problem.rule_domains[cell]))) for cell in result.cells)
                return puzzle._replace(conditions=tuple(conditions), entered=puzzle.entered + fixed)
    return None


def _free_range(word: Word, problem: Problem) -> Span | None:
    """Returns the range of a word that can be any number in one, and whose unknowns stand nowhere else."""
    puzzle, base = problem.puzzle, problem.base
    if not all(is_unknown(cell) and cell not in problem.all_different for cell in word.cells):
        return None
    uses = Counter(cell for condition in puzzle.conditions for each in words_of(condition) for cell in each.cells)
    if any(uses[cell] > 1 for cell in word.cells):
        return None
    first, *others = [digits_in_mask(problem.rule_domains[cell]) for cell in word.cells]
    if len(runs_of(first)) != 1 or any(len(digits) < base for digits in others):
        return None
    place_value = base ** len(others)
    return Span(first[0] * place_value, (first[-1] + 1) * place_value - 1)


def count_around_idle(problem: Problem, watch: Watch) -> int | None:
    """Returns the count of the other unknowns times the choices for the idle ones, or None if none is idle."""
    idle = _idle_unknowns(problem)
    if not idle:
        return None
    domains = problem.domains
    letters = [unknown for unknown in idle if unknown in problem.all_different]
    independent_choices = prod(domains[unknown].bit_count() for unknown in idle if unknown not in letters)
    rest = _without(problem, idle)
    total = Portfolio(rest, watch).count()
    return independent_choices * (_with_idle_letters(problem, rest, total, letters, watch) if letters else total)


def _with_idle_letters(problem: Problem, rest: Puzzle, total: int, letters: list[int], watch: Watch) -> int:
    """Returns the ways to extend the `total` solutions of the rest by different digits for the idle letters."""
    digits = problem.digits_open_to(problem.all_different)
    spare = digits.bit_count() - len(rest.letters)  # digits that each solution of the rest leaves
    leading = len([letter for letter in letters if not problem.domains[letter] & ONLY_ZERO])
    if not leading or not digits & ONLY_ZERO:
        return total * perm(spare, len(letters))
    # Where the other letters leave 0 spare, it is of no use to those that lead a word.
    rules_without_zero = rest.rules._replace(digits=tuple(digits_in_mask(digits & ~ONLY_ZERO)))
    solutions_without_zero = Portfolio(rest._replace(rules=rules_without_zero), watch).count()
    choices_if_zero_spare = perm(spare - 1, leading) * perm(spare - leading, len(letters) - leading)
    choices_if_zero_taken = perm(spare, len(letters))
    return solutions_without_zero * choices_if_zero_spare + (total - solutions_without_zero) * choices_if_zero_taken


def _idle_unknowns(problem: Problem) -> list[int]:
    """Returns the idle unknowns whose choices are easy to count.

    A letter that must differ from the others is among them only if it may take any digit, or any but 0.
    """
    rules = problem.puzzle.rules
    if problem.short_products or problem.formulas or problem.puzzle.where:  # Any unknown may matter to those.
        return []
    if rules.exclusive or rules.blank_digits or rules.classes:  # They would not allow a letter to become a blank.
        return []
    busy = _busy_unknowns(problem)
    digits = problem.digits_open_to(problem.all_different)
    idle = []
    for unknown, domain in enumerate(problem.domains):
        is_easy = unknown not in problem.all_different or (domain | ONLY_ZERO) == (digits | ONLY_ZERO)
        if unknown not in busy and domain.bit_count() > 1 and is_easy:
            idle.append(unknown)
    return idle


def _busy_unknowns(problem: Problem) -> set[int]:
    """Returns the unknowns that an equation, a table or an opaque condition depends on."""
    busy: set[int] = set()
    for terms in problem.equations:
        busy.update(unknown for unknown, weight in weights_of(terms, problem.base).by_unknown.items() if weight)
    for condition in problem.opaque:
        busy.update(unknowns_of(condition))
    for table in problem.tables:
        busy.update(table.scope)
    return busy


def _without(problem: Problem, idle: list[int]) -> Puzzle:
    """Returns the puzzle with each idle unknown made into a blank that has only its highest digit."""
    puzzle = problem.puzzle
    fixed = tuple((unknown, max(digits_in_mask(problem.domains[unknown]))) for unknown in idle)
    letters = tuple(letter for letter in puzzle.letters if letter not in idle)
    return puzzle._replace(letters=letters, entered=puzzle.entered + fixed)
