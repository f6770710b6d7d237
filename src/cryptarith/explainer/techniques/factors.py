"""The factors of a product that is known, or is known to be a multiple of a large prime, as DDD is of 37."""

from collections.abc import Iterator
from functools import partial
from math import gcd, isqrt

from ...algebra.weights import Term, weights_of
from ...kernels.proving.clue import Clue, OutsideClue
from ...kernels.proving.codes import ALGEBRA, GLANCE
from ...model.cells import all_printed, value_of
from ...proofs.reasons import Equation, FactorPairs, PrimeFactor
from ..board import Board
from ..patterns import fitted, united

COST = 22
LARGEST_FACTORED = 10**8  # Up to here a reader can check the factors with a calculator.


def clues(board: Board) -> Iterator[Clue]:
    base = board.base
    for equation in board.equations + board.restated.summaries:
        match equation:
            case Equation(_, ((1, (one, other)),), "=", ((1, (product,)),)):
                if all_printed(one) or all_printed(other):
                    continue
            case _:
                continue
        weights, constant = weights_of([Term(1, product)], base)
        divisor = gcd(constant, *weights.values())
        if not 1 < divisor <= LARGEST_FACTORED:
            continue
        scope = board.unknowns_of([one, other])
        if all_printed(product):
            pairs = _pairs(value_of(product, (), base), base ** len(one), base ** len(other))
            if len(pairs) <= GLANCE:
                known = FactorPairs((one, other), divisor, pairs)
                yield OutsideClue(known, scope, COST, ALGEBRA, partial(_narrow_by_pairs, board, known, scope))
            continue
        prime, limit = _largest_prime(divisor), base ** max(len(one), len(other))
        has_few_multiples = prime * GLANCE >= limit
        if prime > base and has_few_multiples:
            domains = {unknown: board.start[unknown] for unknown in scope}
            may_be_zero = any(fitted(board, word, 0, domains) is not None for word in (one, other))
            multiples = range(0 if may_be_zero else prime, limit, prime)
            reason = PrimeFactor((one, other), product, prime, tuple(multiples))
            yield OutsideClue(reason, scope, COST, ALGEBRA, partial(_narrow_by_prime, board, reason, scope))


def _pairs(product: int, first_limit: int, second_limit: int) -> tuple[tuple[int, int], ...]:
    small = [divisor for divisor in range(1, isqrt(product) + 1) if product % divisor == 0]
    divisors = sorted({*small, *[product // divisor for divisor in small]})
    return tuple((each, product // each) for each in divisors if each < first_limit and product // each < second_limit)


def _largest_prime(number: int) -> int:
    divisor = 2
    while divisor * divisor <= number:
        if number % divisor:
            divisor += 1
        else:
            number //= divisor
    return number


def _narrow_by_pairs(board: Board, reason: FactorPairs, scope: list[int], masks: list[int]) -> list[int] | None:
    one, other = reason.factors
    options = []
    for first, second in reason.pairs:
        with_first = fitted(board, one, first, dict(zip(scope, masks)))
        options.append(with_first and fitted(board, other, second, with_first))
    return united(scope, options)


def _narrow_by_prime(board: Board, reason: PrimeFactor, scope: list[int], masks: list[int]) -> list[int] | None:
    domains = dict(zip(scope, masks))
    return united(scope, [fitted(board, word, each, domains) for word in reason.factors for each in reason.multiples])
