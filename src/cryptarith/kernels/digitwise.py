"""The constraints that reason digit by digit. Each narrows domains, and returns False if it cannot hold."""

from . import machine
from .store import Store


def distinct(store: Store, scope: list[int], size: int, letters: int, among_letters: bool) -> bool:
    """The first `letters` variables differ from the rest, and from each other if `among_letters`."""
    again = True
    while again:
        store.work += 1 + (size >> 1)
        fixed = once = twice = unfixed = 0
        for i in range(letters):
            domain = store.domain[scope[i]]
            if not machine.single(domain):
                twice |= once & domain
                once |= domain
                unfixed += 1
            elif fixed & domain and among_letters:
                return False
            else:
                fixed |= domain
        gone = fixed if among_letters else 0
        for i in range(letters, size):
            if not store.narrow(scope[i], ~fixed):
                return False
            gone |= store.domain[scope[i]] if machine.single(store.domain[scope[i]]) else 0
        spare = machine.size(once & ~gone) - unfixed if among_letters else 1
        if spare < 0:
            return False
        needed = 0 if spare else once & ~twice & ~gone  # with no digit to spare, each must go to some letter
        again = False
        for i in range(letters):
            domain = store.domain[scope[i]]
            if domain & (gone | needed) and not machine.single(domain):
                if not store.narrow(scope[i], needed if domain & needed else ~gone):
                    return False
                again = again or machine.single(store.domain[scope[i]])
    return True


def column(store: Store, scope: list[int], size: int, coefficients: list[int], target: int) -> bool:
    """sum(coefficient * variable) = target, where no variable stands twice."""
    mark = -1
    while mark != store.mark:
        mark = store.mark
        above, below, widest = target, -target, 0  # how far the target is above the least sum, and below the most
        wide = 0  # three variables with many values reach every sum in their range
        for i in range(size):
            wide += 1 if machine.size(store.domain[scope[i]]) > 12 else 0
            first = coefficients[i] * machine.lowest(store.domain[scope[i]])
            last = coefficients[i] * machine.highest(store.domain[scope[i]])
            above -= min(first, last)
            below += max(first, last)
            widest = max(widest, abs(last - first))
        store.work += 1 + (size >> 2)
        if above < 0 or below < 0:
            return False
        if not widest:
            return True
        if min(above, below) < 62 and wide < 3:
            return subset_sum(store, scope, size, coefficients, 1 if above < below else -1, min(above, below))
        if widest > min(above, below):
            for i in range(size):
                domain, step = store.domain[scope[i]], abs(coefficients[i])
                rise, fall = (above, below) if coefficients[i] > 0 else (below, above)
                low, high = machine.lowest(domain), machine.highest(domain)
                within = machine.between(max(low, high - fall // step), min(high, low + rise // step))
                if not store.narrow(scope[i], within):
                    return False
    return True


def subset_sum(store: Store, scope: list[int], size: int, coefficients: list[int], sign: int, gap: int) -> bool:
    """Keeps exactly the values that can close the gap from the extreme sum, holding sets of sums as masks."""
    reached = store.scratch[0]
    reached[0] = 1
    for i in range(size):
        domain, step = store.domain[scope[i]], sign * coefficients[i]
        end = machine.lowest(domain) if step > 0 else machine.highest(domain)
        sums = 0
        store.work += machine.size(domain) >> 2
        while domain:
            share = step * (machine.lowest(domain) - end)
            sums |= reached[i] << share if share <= gap else 0
            domain &= domain - 1
        reached[i + 1] = sums & machine.between(0, gap)
    wanted = reached[size] & machine.bit(gap)
    store.work += size + (size >> 1)
    if not wanted:
        return False
    for i in range(size - 1, -1, -1):
        domain, step = store.domain[scope[i]], sign * coefficients[i]
        if machine.single(domain):
            continue
        end = machine.lowest(domain) if step > 0 else machine.highest(domain)
        before = kept = 0
        while domain:
            share = step * (machine.lowest(domain) - end)
            sums = wanted >> share & reached[i] if share <= gap else 0
            before |= sums
            kept |= domain & -domain if sums else 0
            domain &= domain - 1
        store.narrow(scope[i], kept)
        wanted = before
    return True


def row(store: Store, scope: list[int], size: int) -> bool:
    """A word times one digit is another word.

    The scope is the multiplier, and then for each place from the units, the word's digit and the product's.
    """
    places = size >> 1
    multipliers = store.domain[scope[0]]
    store.work += 2
    if not store.thorough and not machine.single(multipliers) and not has_clue(store, scope, places):
        return True
    kept = store.scratch[1]
    for i in range(size):
        kept[i] = 0
    while multipliers:
        multiplier = machine.lowest(multipliers)
        multipliers &= multipliers - 1
        reached = carry_forward(store, scope, size >> 1, multiplier)
        if reached:
            kept[0] |= machine.bit(multiplier)
            carry_back(store, scope, reached, multiplier)
            places = min(places, reached)
    for i in range(2 * places + 1):
        if store.domain[scope[i]] & ~kept[i] and not store.narrow(scope[i], kept[i]):
            return False
    return True


def has_clue(store: Store, scope: list[int], places: int) -> bool:
    """Whether anything is known of the product in the low places, as far as the word is known."""
    for place in range(places):
        if not machine.single(store.domain[scope[2 * place + 1]]):
            return False
        if store.domain[scope[2 * place + 2]] != machine.between(0, store.base - 1):
            return True
    return True


def carry_forward(store: Store, scope: list[int], places: int, multiplier: int) -> int:
    """Finds the carries that can enter each place. Returns how many places it covered, or 0 at a dead end."""
    carries, base = store.scratch[0], store.base
    carries[0] = 1
    for place in range(places):
        digits, product = store.domain[scope[2 * place + 1]], store.domain[scope[2 * place + 2]]
        onward = 0
        while digits:
            high = machine.lowest(digits) * multiplier // base
            low = machine.lowest(digits) * multiplier - high * base
            onward |= machine.bit(high) if carries[place] & product >> low else 0
            onward |= machine.bit(high + 1) if carries[place] & product << base - low else 0
            digits &= digits - 1
            store.work += 1
        carries[place + 1] = onward = onward & 1 if place == places - 1 else onward
        if not onward:
            return 0
        if not store.thorough and not machine.single(onward):
            return place + 1
    return places


def carry_back(store: Store, scope: list[int], places: int, multiplier: int) -> None:
    """Notes the digits that lie on some path through the carries that `carry_forward` found."""
    carries, kept, base = store.scratch[0], store.scratch[1], store.base
    onward = carries[places]
    for place in range(places - 1, -1, -1):
        digits, product = store.domain[scope[2 * place + 1]], store.domain[scope[2 * place + 2]]
        inward = 0
        while digits:
            high = machine.lowest(digits) * multiplier // base
            low = machine.lowest(digits) * multiplier - high * base
            under = carries[place] & product >> low if onward >> high & 1 else 0
            over = carries[place] & product << base - low if onward >> high & 2 else 0
            inward |= under | over
            kept[2 * place + 1] |= digits & -digits if under | over else 0
            kept[2 * place + 2] |= under << low | over >> base - low
            digits &= digits - 1
        onward = inward
