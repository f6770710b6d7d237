"""Cheap arguments that a problem has no solution. Each returns its reason in words, or an empty string."""

from ..algebra.divisibility import refuting_divisor, with_known_total
from ..algebra.weights import span_of, weights_of
from ..model.domains import digits_in_mask
from .problem import Problem

LARGEST_QUOTED_NUMBER = 10**30  # A reason with a larger one would be unreadable.


def by_pigeonhole(problem: Problem) -> str:
    """Finds too few digits for the unknowns, or a constant without a value. The searches assume neither."""
    if problem.impossible:
        return problem.impossible
    if 0 in problem.domains:
        return f"the rules and conditions leave no digit for {problem.puzzle.symbols[problem.domains.index(0)]}"
    letters = len(problem.all_different)
    if letters > problem.base:
        return f"{letters} different letters, but base {problem.base} has {problem.base} digits"
    digits = problem.digits_open_to(problem.all_different).bit_count()
    if letters > digits:
        return f"{letters} different letters, but only {digits} of the digits are open to them"
    return ""


def by_divisibility(problem: Problem) -> str:
    """Finds an equation whose sides leave different remainders.

    If every digit is used, their sum is known, and that can fix a remainder. No search sees this.
    """
    digits = problem.digits_open_to(problem.all_different)
    all_used = 0 < len(problem.all_different) == digits.bit_count()
    for terms in problem.equations:
        weights = weights_of(terms, problem.base)
        if all_used:
            weights = with_known_total(weights, problem.puzzle.letters, sum(digits_in_mask(digits)))
        divisor = refuting_divisor(weights)
        if divisor and divisor < LARGEST_QUOTED_NUMBER:
            reason = f"the two sides always leave different remainders when divided by {divisor}"
            return f"every digit is used once, so {reason}" if all_used else reason
    return ""


def by_size(problem: Problem) -> str:
    """Finds an equation with a side that is always the larger. The searches see that at once, but cannot say it."""
    for terms in problem.equations:
        weights, constant = weights_of(terms, problem.base)
        least, most = span_of(weights, problem.domains)
        if not least <= -constant <= most:
            where = "" if len(problem.puzzle.conditions) == 1 else "in one equation, "
            return f"{where}the left side is always {'larger' if least > -constant else 'smaller'} than the right"
    return ""
