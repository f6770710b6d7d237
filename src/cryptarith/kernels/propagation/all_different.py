"""The constraint that letters take different digits, and that blanks take none of theirs."""

from .. import machine
from .store import Store


def narrow(store: Store, scope: list[int], arity: int, letters: int, letters_differ: bool) -> bool:
    """Narrows the domains to a fixed point, and returns False if the constraint cannot hold.

    The first `letters` variables differ from the rest, and from each other if `letters_differ`. It removes the digits
    that are taken and counts those that are left, which is much cheaper than a matching.
    """
    has_fixed_more = True
    while has_fixed_more:
        store.work += 1 + (arity >> 1)
        fixed = 0  # the digits of the letters that have only one
        open_letters = 0
        once = 0  # the digits that at least one open letter may take
        twice = 0  # and those that at least two may
        for i in range(letters):
            domain = store.domain[scope[i]]
            if not machine.is_single(domain):
                twice |= once & domain
                once |= domain
                open_letters += 1
            elif fixed & domain and letters_differ:
                return False
            else:
                fixed |= domain

        taken = fixed if letters_differ else 0  # the digits that no open letter may take
        for i in range(letters, arity):
            if not store.narrow(scope[i], ~fixed):
                return False
            if machine.is_single(store.domain[scope[i]]):
                taken |= store.domain[scope[i]]

        needed = 0  # the digits that must be used, and that only one letter may take
        if letters_differ:
            spare = machine.popcount(once & ~taken) - open_letters
            if spare < 0:
                return False
            if spare == 0:
                needed = once & ~twice & ~taken

        has_fixed_more = False
        for i in range(letters):
            domain = store.domain[scope[i]]
            if domain & (taken | needed) and not machine.is_single(domain):
                if not store.narrow(scope[i], needed if domain & needed else ~taken):
                    return False
                has_fixed_more = has_fixed_more or machine.is_single(store.domain[scope[i]])
    return True
