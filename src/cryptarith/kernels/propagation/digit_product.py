"""The constraint that a word times one digit, the multiplier, is another word, the product.

Its scope is the multiplier, and then for each place from the units up, the word's digit and the product's. For one
multiplier, the carries form a layered graph. A digit is supported if it lies on a path through that graph.

In one place, let digit * multiplier = high * base + low. A carry c then gives the product the digit low + c and
passes on `high`, or if that digit would reach the base, gives it c - (base - low) and passes on `high + 1`. So to
shift a mask takes all the carries at once to the product's digits, or back.
"""

from .. import machine
from .store import Store

DEAD_END = -1
INVERSE_BITS = 20  # With so many, to multiply by the inverse of the base is an exact division, and much quicker.


def narrow(store: Store, scope: list[int], arity: int) -> bool:
    """Keeps the digits that some multiplier supports, and returns False if the constraint cannot hold."""
    places = arity >> 1
    multipliers = store.domain[scope[0]]
    known = 0  # the low places in which the word has only one digit left
    while known < places and machine.is_single(store.domain[scope[word_at(known)]]):
        known += 1
    store.work += 2
    if not store.thorough and not machine.is_single(multipliers) and not may_narrow(store, scope, known, places):
        return True
    supported = store.supported
    for i in range(arity):
        supported[i] = 0
    covered_by_all = places
    inverse = machine.bit(INVERSE_BITS) // store.base + 1
    while multipliers:
        multiplier = machine.lowest(multipliers)
        multipliers &= multipliers - 1
        if not multiply_known(store, scope, known, multiplier, inverse):
            continue
        covered = carry_forward(store, scope, known, places, multiplier, inverse)
        if covered == DEAD_END:
            continue
        supported[0] |= machine.bit(multiplier)
        for place in range(known):
            supported[product_at(place)] |= store.reachable[place]
        carry_back(store, scope, known, covered, multiplier, inverse)
        covered_by_all = min(covered_by_all, covered)
    if not keep_supported(store, scope, 0):
        return False
    for place in range(known):
        if not keep_supported(store, scope, product_at(place)):
            return False
    for i in range(word_at(known), word_at(covered_by_all)):
        if not keep_supported(store, scope, i):
            return False
    return True


def keep_supported(store: Store, scope: list[int], i: int) -> bool:
    """Narrows one variable of the scope to its supported digits, and tells whether it has any."""
    return not store.domain[scope[i]] & ~store.supported[i] or store.narrow(scope[i], store.supported[i])


def may_narrow(store: Store, scope: list[int], known: int, places: int) -> bool:
    """Tells whether the word is all known, or anything is known of the product as far up as the word is."""
    for place in range(known):
        if store.domain[scope[product_at(place)]] != machine.between(0, store.base - 1):
            return True
    return known == places


def multiply_known(store: Store, scope: list[int], known: int, multiplier: int, inverse: int) -> bool:
    """Multiplies out the known places, which have only one path, and tells whether the product allows it.

    It leaves the product's digit for each in `store.reachable`, and after them the carry, as masks.
    """
    base = store.base
    carry = 0
    store.work += known >> 1
    for place in range(known):
        total = machine.lowest(store.domain[scope[word_at(place)]]) * multiplier + carry
        carry = (total * inverse) >> INVERSE_BITS
        digit = machine.bit(total - carry * base)
        if not store.domain[scope[product_at(place)]] & digit:
            return False
        store.reachable[place] = digit
    store.reachable[known] = machine.bit(carry)
    return True


def carry_forward(store: Store, scope: list[int], known: int, places: int, multiplier: int, inverse: int) -> int:
    """Finds the carries that can enter each further place. Returns how many places are covered, or DEAD_END."""
    base = store.base
    carries = store.reachable
    every_digit = machine.between(0, base - 1)
    for place in range(known, places):
        digits = store.domain[scope[word_at(place)]]
        product = store.domain[scope[product_at(place)]]
        if not store.thorough and product == every_digit and not machine.is_single(digits):
            return place  # Each of the digits would fit.
        entering = carries[place]
        onward = 0
        store.work += machine.popcount(digits)
        while digits:
            partial = machine.lowest(digits) * multiplier
            high = (partial * inverse) >> INVERSE_BITS
            low = partial - high * base
            stays_under = (entering & (product >> low)) != 0
            goes_over = ((entering >> (base - low)) & product) != 0
            onward |= (stays_under + 2 * goes_over) * machine.bit(high)
            digits &= digits - 1
        carries[place + 1] = onward
        if not onward:
            return DEAD_END
        if not store.thorough and not machine.is_single(onward) and place + 1 < places:
            return place + 1
    carries[places] &= machine.bit(0)  # Nothing may be carried out of the top.
    return places if carries[places] else DEAD_END


def carry_back(store: Store, scope: list[int], known: int, places: int, multiplier: int, inverse: int) -> None:
    """Adds to `store.supported` the digits that lie on some path through the carries that `carry_forward` found."""
    base = store.base
    carries = store.reachable
    supported = store.supported
    onward = carries[places]
    for place in range(places - 1, known - 1, -1):
        digits = store.domain[scope[word_at(place)]]
        product = store.domain[scope[product_at(place)]]
        entering = carries[place]
        inward = 0
        in_word = 0
        in_product = 0
        while digits:
            partial = machine.lowest(digits) * multiplier
            high = (partial * inverse) >> INVERSE_BITS
            low = partial - high * base
            # These are the product's digits that can result, without and with an overflow of the base.
            under = ((entering & (product >> low)) << low) & -((onward >> high) & 1)
            over = (entering >> (base - low)) & product & -((onward >> (high + 1)) & 1)
            inward |= (under >> low) | (over << (base - low))
            in_word |= digits & -digits if under | over else 0
            in_product |= under | over
            digits &= digits - 1
        supported[word_at(place)] |= in_word
        supported[product_at(place)] |= in_product
        onward = inward


def word_at(place: int) -> int:
    """Returns where in the scope the word's digit in a place is."""
    return 2 * place + 1


def product_at(place: int) -> int:
    """Returns where in the scope the product's digit in a place is."""
    return 2 * place + 2
