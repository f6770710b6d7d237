"""Reasons on a formula from the top digits: a range for each node, in doubles that are always rounded outward."""

from . import machine
from .store import Store
from .tree import Tree


def narrow(store: Store, tree: Tree, formula: int) -> bool:
    """Finds each node's range from the leaves up, then takes the sign that is asked for back down."""
    root = tree.start[formula + 1] - 1
    for node in range(tree.start[formula], root + 1):
        tree.low[node], tree.high[node] = -machine.infinity(), machine.infinity()
        if not upward(store, tree, node):
            return False
        tree.least[node], tree.most[node] = tree.low[node], tree.high[node]
    signs = tree.signs[formula]
    margin = 1.0 if tree.integral[root] and not signs & 2 else 0.0
    low, high = -machine.infinity() if signs & 1 else margin, machine.infinity() if signs & 4 else -margin
    if not limit(tree, root, low, high):
        return False
    for node in range(root, tree.start[formula] - 1, -1):
        narrowed = tree.low[node] > tree.least[node] or tree.high[node] < tree.most[node]
        if narrowed and not downward(store, tree, node):
            return False
    return True


def is_certain(tree: Tree, formula: int) -> bool:
    """After `narrow`: whether the formula holds over its whole range."""
    root = tree.start[formula + 1] - 1
    sign = 1 if tree.most[root] < 0 else 4 if tree.least[root] > 0 else 0
    return tree.total[formula] != 0 and tree.signs[formula] & sign != 0


def upward(store: Store, tree: Tree, node: int) -> bool:
    operator, left, right = tree.operator[node], tree.left[node], tree.right[node]
    if operator == ord("w"):
        least = most = tree.weight[left]
        for term in range(left + 1, right):
            first = tree.weight[term] * machine.lowest(store.domain[tree.variable[term]])
            last = tree.weight[term] * machine.highest(store.domain[tree.variable[term]])
            least, most = least + machine.smaller(first, last), most + machine.larger(first, last)
        tree.low[node], tree.high[node] = least - tree.error[node], most + tree.error[node]
        store.work += 1 + (right - left >> 1)
        return True
    store.work += 3
    low, high = tree.low[left], tree.high[left]
    if operator == ord("+"):
        return limit(tree, node, low + tree.low[right], high + tree.high[right])
    if operator == ord("-"):
        return limit(tree, node, low - tree.high[right], high - tree.low[right])
    if operator == ord("*"):
        return product(tree, node, left, tree.low[right], tree.high[right])
    if operator == ord("/"):
        return quotient(tree, node, left, right)
    if operator == ord("^"):
        return power(tree, node, left, right)
    floor = machine.floor(low)
    if operator == ord("_"):
        return limit(tree, node, floor, machine.floor(high))
    return limit(tree, node, low - floor, high - floor) if floor == machine.floor(high) else limit(tree, node, 0, 1)


def downward(store: Store, tree: Tree, node: int) -> bool:
    operator, left, right = tree.operator[node], tree.left[node], tree.right[node]
    low, high = tree.low[node], tree.high[node]
    store.work += 4
    if operator == ord("w"):
        return narrow_digits(store, tree, node)
    if operator == ord("+"):
        return limit(tree, left, low - tree.high[right], high - tree.low[right]) and limit(
            tree, right, low - tree.high[left], high - tree.low[left]
        )
    if operator == ord("-"):
        return limit(tree, left, low + tree.low[right], high + tree.high[right]) and limit(
            tree, right, tree.low[left] - high, tree.high[left] - low
        )
    if operator == ord("*"):
        return factor(tree, left, node, right) and factor(tree, right, node, left)
    if operator == ord("/"):
        return product(tree, left, right, low, high) and factor(tree, right, left, node)
    if operator == ord("_"):
        return limit(tree, left, low, high + 1)
    if operator == ord("^") and tree.low[left] >= 0 and low >= 0 and 1e-3 < tree.low[right] <= tree.high[right] < 1e3:
        one, other = 1 / tree.low[right], 1 / tree.high[right]
        least = machine.smaller(machine.power(low, one), machine.power(low, other))
        most = machine.larger(machine.power(high, one), machine.power(high, other))
        return limit(tree, left, least * (1 - 1e-11), most * (1 + 1e-11))
    return True


def narrow_digits(store: Store, tree: Tree, leaf: int) -> bool:
    if tree.error[leaf] == machine.infinity():
        return True
    rise, fall = tree.high[leaf] - tree.least[leaf], tree.most[leaf] - tree.low[leaf]
    for term in range(tree.left[leaf] + 1, tree.right[leaf]):
        variable, step = tree.variable[term], abs(tree.weight[term])
        first, last = machine.lowest(store.domain[variable]), machine.highest(store.domain[variable])
        if step * (last - first) > machine.smaller(rise, fall):
            # A sibling leaf may have narrowed this variable since the range was found; that only widens what is kept.
            up = machine.whole(machine.smaller((rise if tree.weight[term] > 0 else fall) / step + 1e-9, 62.0))
            down = machine.whole(machine.smaller((fall if tree.weight[term] > 0 else rise) / step + 1e-9, 62.0))
            if not store.narrow(variable, machine.between(max(first, last - down), min(last, first + up))):
                return False
    return True


def limit(tree: Tree, node: int, low: float, high: float) -> bool:
    """Cuts a node's range down to low..high, which may carry a few rounding errors."""
    low, high = machine.smaller(low, 1e308), machine.larger(high, -1e308)  # an overflow is large, not infinite
    low, high = low - abs(low) * 2e-15 - 1e-300, high + abs(high) * 2e-15 + 1e-300
    if tree.integral[node]:
        low, high = -machine.floor(-low), machine.floor(high)
    tree.low[node], tree.high[node] = machine.larger(low, tree.low[node]), machine.smaller(high, tree.high[node])
    return tree.low[node] <= tree.high[node]


def product(tree: Tree, node: int, other: int, low: float, high: float) -> bool:
    """node = other * (low..high)"""
    least, most = tree.low[other], tree.high[other]
    if least > 0 and low > 0:
        return limit(tree, node, least * low, most * high)
    a, b, c, d = times(least, low), times(least, high), times(most, low), times(most, high)
    least = machine.smaller(machine.smaller(a, b), machine.smaller(c, d))
    return limit(tree, node, least, machine.larger(machine.larger(a, b), machine.larger(c, d)))


def times(left: float, right: float) -> float:
    return left * right if left and right else 0.0  # also when the other is unbounded


def quotient(tree: Tree, node: int, dividend: int, divisor: int) -> bool:
    """node = dividend / divisor, where the divisor is not 0."""
    low, high = tree.low[divisor], tree.high[divisor]
    if tree.integral[divisor]:
        low, high = low if low else 1.0, high if high else -1.0
        if low < 0 < high:
            return product(tree, node, dividend, -1.0, 1.0)
    return low <= high and (low <= 0 <= high or product(tree, node, dividend, 1 / high, 1 / low))


def factor(tree: Tree, node: int, result: int, other: int) -> bool:
    """node * other = result"""
    anything = tree.low[result] <= 0 <= tree.high[result] and tree.low[other] <= 0 <= tree.high[other]
    return anything or quotient(tree, node, result, other)


def power(tree: Tree, node: int, base: int, exponent: int) -> bool:
    """The size of a power is monotone in each argument, so its extremes are at the corners."""
    small = machine.larger(machine.larger(tree.low[base], -tree.high[base]), 0.0)
    large = machine.larger(tree.high[base], -tree.low[base])
    a, b = machine.power(small, tree.low[exponent]), machine.power(small, tree.high[exponent])
    c, d = machine.power(large, tree.low[exponent]), machine.power(large, tree.high[exponent])
    most = machine.larger(machine.larger(a, b), machine.larger(c, d))
    least = machine.smaller(machine.smaller(a, b), machine.smaller(c, d))
    return limit(tree, node, least if tree.low[base] >= 0 else -most, most)
