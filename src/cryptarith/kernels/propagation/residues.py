"""Reasons on an equation from the bottom digits: with fractions cleared, it holds modulo each power of the base."""

from .. import machine
from . import nodes
from .forest import Forest
from .store import Store


def narrow(store: Store, forest: Forest, formula: int) -> bool:
    """Checks the places that are known, and solves the next if it has one unknown. Returns False on a failure."""
    place_value = forest.modulus  # of the lowest place that has an open variable
    unknown = -1  # that variable, if there is only one
    first_term = forest.first_term[forest.first_node[formula]]
    end_term = forest.first_term[forest.first_node[formula + 1]]
    for term in range(first_term, end_term):
        variable = forest.variable[term]
        if variable < 0 or forest.place_value[term] > place_value or machine.is_single(store.domain[variable]):
            continue
        if forest.place_value[term] < place_value:
            place_value = forest.place_value[term]
            unknown = variable
        elif variable != unknown:
            unknown = -1
    if unknown < 0:
        return place_value == 1 or residue(store, forest, formula, place_value, -1, 0) == 0
    if place_value == 1:
        return solve_units(store, forest, formula, unknown)
    return solve_place(store, forest, formula, unknown, place_value)


def solve_units(store: Store, forest: Forest, formula: int, unknown: int) -> bool:
    """Keeps the digits that make the units right, by trying each. Returns False if there is none."""
    digits = store.domain[unknown]
    supported = 0
    while digits:
        digit = machine.lowest(digits)
        if residue(store, forest, formula, forest.base, unknown, digit) == 0:
            supported |= machine.bit(digit)
        digits &= digits - 1
    return store.narrow(unknown, supported)


def solve_place(store: Store, forest: Forest, formula: int, unknown: int, place_value: int) -> bool:
    """Keeps the digits that make a higher place right, and those below it. Returns False if there is none."""
    # The square of the unknown's weight vanishes at this modulus, so the residue is linear in it (Hensel lifting).
    modulus = place_value * forest.base
    at_zero = residue(store, forest, formula, modulus, unknown, 0)
    if at_zero % place_value:
        return False
    at_one = residue(store, forest, formula, modulus, unknown, 1)
    slope = (at_one - at_zero) // place_value
    intercept = at_zero // place_value
    digits = store.domain[unknown]
    supported = 0
    while digits:
        digit = machine.lowest(digits)
        supported |= 0 if (intercept + slope * digit) % forest.base else machine.bit(digit)
        digits &= digits - 1
    return store.narrow(unknown, supported)


def residue(store: Store, forest: Forest, formula: int, modulus: int, unknown: int, digit: int) -> int:
    """Returns the residue of the formula's numerator, with `digit` for `unknown`.

    No other open variable may matter at this modulus.
    """
    numerator = forest.numerator
    denominator = forest.denominator
    root = forest.first_node[formula + 1] - 1
    for node in range(forest.first_node[formula], root + 1):
        store.work += 1
        operator = forest.operator[node]
        if operator == nodes.LEAF:
            constant = forest.first_term[node]
            total = forest.residue[constant]
            for term in range(constant + 1, forest.first_term[node + 1]):
                variable = forest.variable[term]
                value = digit if variable == unknown else machine.lowest(store.domain[variable])
                total += forest.residue[term] * value
            numerator[node] = total % modulus
            denominator[node] = 1
            continue
        # The operands are a/b and c/d.
        a = numerator[forest.left[node]]
        b = denominator[forest.left[node]]
        c = numerator[forest.right[node]]
        d = denominator[forest.right[node]]
        if operator == nodes.DIVIDE:
            c, d = d, c
        denominator[node] = machine.multiply_modulo(b, d, modulus)
        if operator == nodes.ADD or operator == nodes.SUBTRACT:
            one = machine.multiply_modulo(a, d, modulus)
            other = machine.multiply_modulo(c, b, modulus)
            numerator[node] = (one + other if operator == nodes.ADD else one - other) % modulus
        else:
            numerator[node] = machine.multiply_modulo(a, c, modulus)
    return numerator[root]
