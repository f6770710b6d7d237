"""Decides a formula whose digits are all known, in fractions of machine words."""

from . import machine
from .store import Store
from .tree import Tree

# The functions here answer 1 for yes, 0 for no and -1 for "too large to tell".


def decide(store: Store, tree: Tree, formula: int) -> int:
    root = tree.start[formula + 1] - 1
    for node in range(tree.start[formula], root + 1):
        store.work += 1
        has_value = evaluate(store, tree, node)
        if has_value != 1:
            return has_value
    return tree.signs[formula] >> (1 + (tree.top[root] > 0) - (tree.top[root] < 0)) & 1


def evaluate(store: Store, tree: Tree, node: int) -> int:
    """Sets the node to top / bottom, with bottom > 0, and tells whether it has a value."""
    operator, left, right = tree.operator[node], tree.left[node], tree.right[node]
    if operator == ord("w"):
        total = tree.exact[left]
        for term in range(left + 1, right):
            total += tree.exact[term] * machine.lowest(store.domain[tree.variable[term]])
        tree.top[node], tree.bottom[node] = total, 1
        return 1 if tree.fits[node] else -1
    a, b, c, d = tree.top[left], tree.bottom[left], tree.top[right], tree.bottom[right]
    if operator == ord("_"):
        tree.top[node], tree.bottom[node] = a // b, 1
    elif operator == ord("."):
        tree.top[node], tree.bottom[node] = a % b, b
    elif operator == ord("^"):
        return power(tree, node, a // gcd(a, b), b // gcd(a, b), c // gcd(c, d), d // gcd(c, d))
    elif operator == ord("*") or operator == ord("/"):
        if operator == ord("/"):
            if not c:
                return 0
            c, d = d if c > 0 else -d, abs(c)
        if overflows(a, c) or overflows(b, d):
            return -1
        tree.top[node], tree.bottom[node] = a * c, b * d
    else:
        if overflows(a, d) or overflows(c, b) or overflows(b, d):
            return -1
        tree.top[node], tree.bottom[node] = a * d + c * b if operator == ord("+") else a * d - c * b, b * d
    return 1


def power(tree: Tree, node: int, top: int, bottom: int, exponent: int, degree: int) -> int:
    """(top / bottom) ^ (exponent / degree), both in lowest terms."""
    if (top < 0 and degree % 2 == 0) or (top == 0 and exponent < 0):
        return 0
    if overflows(top, 1):  # a sum of two products; `root` could not confirm it
        return -1
    negative = top < 0 and exponent % 2 == 1
    top, bottom = root(abs(top), degree), root(bottom, degree)
    if top < 0 or bottom < 0:
        return 0
    if exponent < 0:
        top, bottom = bottom, top
    top, bottom = raised(top, abs(exponent)), raised(bottom, abs(exponent))
    tree.top[node], tree.bottom[node] = -top if negative else top, bottom
    return -1 if top < 0 or bottom < 0 else 1


def raised(number: int, exponent: int) -> int:
    """Of numbers that are not negative; -1 if it is too large."""
    if number <= 1:
        return number if exponent else 1
    result = number
    for _ in range(1, exponent):
        if overflows(result, number):
            return -1
        result *= number
    return result if exponent else 1


def root(number: int, degree: int) -> int:
    """-1 if it is not an integer."""
    if degree == 1:
        return number
    guess = machine.whole(machine.power(number, 1.0 / degree) + 0.5)
    return guess if raised(guess, degree) == number else -1


def gcd(left: int, right: int) -> int:
    while right:
        left, right = right, left % right
    return abs(left)


def overflows(left: int, right: int) -> bool:
    """Leaves room to add two such products."""
    return abs(1.0 * left * right) > 4.5e18
