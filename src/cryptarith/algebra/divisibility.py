"""What divisibility says about a weighted sum of digits."""

from collections.abc import Sequence
from math import gcd

from .weights import Weights


def refuting_divisor(weights: Weights) -> int | None:
    """Returns a number that divides every weight but not the constant, so that the sum is never 0, or None."""
    divisor = gcd(*weights.by_unknown.values())
    return divisor if divisor > 1 and weights.constant % divisor else None


def with_known_total(weights: Weights, unknowns: Sequence[int], total: int) -> Weights:
    """Returns the same sum without the first of the unknowns, given that their digits add up to `total`.

    The differences of the weights are left, and may have a divisor that the weights lack. This is casting out nines.
    """
    common = weights.by_unknown.get(unknowns[0], 0)
    differences = {unknown: weights.by_unknown.get(unknown, 0) - common for unknown in unknowns}
    return Weights(weights.by_unknown | differences, weights.constant + common * total)
