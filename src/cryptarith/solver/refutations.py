"""Cheap arguments that a problem has no solution. Each gives its reason in words, or an empty string."""

from math import gcd

from ..model.domains import digits_in_mask
from .linear import weights_of
from .problem import Problem

LONGEST_QUOTED_NUMBER = 10**30


def by_counting(problem: Problem) -> str:
    """Before any search: the kernels take it that every unknown has a digit."""
    puzzle = problem.puzzle
    if problem.undefined:
        return problem.undefined
    if 0 in problem.domains:
        return f"the rules and conditions leave no digit for {puzzle.symbols[problem.domains.index(0)]}"
    letters = len(problem.rivals)
    if letters > problem.base:
        return f"{letters} different letters, but base {problem.base} has {problem.base} digits"
    if letters > (digits := problem.pool(problem.rivals).bit_count()):
        return f"{letters} different letters, but only {digits} of the digits are open to them"
    return ""


def by_divisibility(problem: Problem) -> str:
    """If every digit is used, their sum is known, and with it the sum's remainder. No search sees that."""
    puzzle, pool = problem.puzzle, problem.pool(problem.rivals)
    all_used = 0 < len(problem.rivals) == pool.bit_count()
    for terms in problem.equations:
        weights, constant = weights_of(terms, problem.base)
        if all_used:
            common = weights.get(puzzle.letters[0], 0)
            weights |= {letter: weights.get(letter, 0) - common for letter in puzzle.letters}
            constant += common * sum(digits_in_mask(pool))
        divisor = gcd(*weights.values())
        if 1 < divisor < LONGEST_QUOTED_NUMBER and constant % divisor:
            reason = f"the two sides always leave different remainders when divided by {divisor}"
            return f"every digit is used once, so {reason}" if all_used else reason
    return ""


def by_size(problem: Problem) -> str:
    """The searches see this at once; it is here to be told."""
    for terms in problem.equations:
        weights, constant = weights_of(terms, problem.base)
        least, most = problem.range_of(weights)
        if not least <= -constant <= most:
            where = "" if len(problem.puzzle.conditions) == 1 else "in one equation, "
            return f"{where}the left side is always {'larger' if least > -constant else 'smaller'} than the right"
    return ""
