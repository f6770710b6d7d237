"""Reasons on an equation from the bottom digits: with fractions cleared, it holds modulo each power of the base."""

from . import machine
from .store import Store
from .tree import Tree


def narrow(store: Store, tree: Tree, formula: int) -> bool:
    """Checks the places that are known, and solves the next one if it has a single unknown."""
    place, unknown = tree.modulus, -1
    for term in range(tree.left[tree.start[formula]], tree.end[formula]):
        variable = tree.variable[term]
        if variable >= 0 and tree.place[term] <= place and not machine.single(store.domain[variable]):
            unknown = variable if tree.place[term] < place or unknown == variable else -1
            place = tree.place[term]
    if unknown < 0 or place == tree.modulus:
        return place == 1 or residue(store, tree, formula, place, -1, 0) == 0
    modulus, digits, kept = place * tree.base, store.domain[unknown], 0
    at_zero = slope = 0
    if place > 1:  # the square of the unknown's weight vanishes, so the residue is linear in it
        at_zero = residue(store, tree, formula, modulus, unknown, 0)
        if at_zero % place:
            return False
        slope = (residue(store, tree, formula, modulus, unknown, 1) - at_zero) // place
        at_zero //= place
    while digits:
        digit = machine.lowest(digits)
        digits &= digits - 1
        if place > 1:
            kept |= 0 if (at_zero + slope * digit) % tree.base else machine.bit(digit)
        else:
            kept |= 0 if residue(store, tree, formula, modulus, unknown, digit) else machine.bit(digit)
    return store.narrow(unknown, kept)


def residue(store: Store, tree: Tree, formula: int, modulus: int, unknown: int, digit: int) -> int:
    """The formula's numerator, with `digit` for `unknown`. No other open variable matters at this modulus."""
    top, bottom = tree.top, tree.bottom
    for node in range(tree.start[formula], tree.start[formula + 1]):
        operator, left, right = tree.operator[node], tree.left[node], tree.right[node]
        store.work += 1
        if operator == ord("w"):
            total = tree.residue[left]
            for term in range(left + 1, right):
                variable = tree.variable[term]
                total += tree.residue[term] * (digit if variable == unknown else machine.lowest(store.domain[variable]))
            top[node], bottom[node] = total % modulus, 1
        elif operator == ord("/"):
            top[node] = times(top[left], bottom[right], modulus)
            bottom[node] = times(bottom[left], top[right], modulus)
        else:
            bottom[node] = times(bottom[left], bottom[right], modulus)
            if operator == ord("*"):
                top[node] = times(top[left], top[right], modulus)
            else:
                one, other = times(top[left], bottom[right], modulus), times(top[right], bottom[left], modulus)
                top[node] = (one + other if operator == ord("+") else one - other) % modulus
    return top[tree.start[formula + 1] - 1]


def times(left: int, right: int, modulus: int) -> int:
    """For a modulus below 2^50. Both products may wrap when compiled, but their difference is small and exact."""
    if right == 1:
        return left
    return (left * right - machine.whole(1.0 * left * right / modulus) * modulus) % modulus
