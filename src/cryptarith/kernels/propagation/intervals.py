"""Reasons on a formula from the top digits, by interval arithmetic in doubles that are always rounded outward.

Each function here that cuts a range returns False if it leaves none, in which case the formula cannot hold.
"""

from .. import machine
from . import nodes
from .forest import Forest
from .store import Store

RELATIVE_ERROR = 2e-15  # This covers the few roundings of one operation.
ABSOLUTE_ERROR = 1e-300  # This covers an underflow.
HUGE = 1e308  # A bound that has overflowed is at least this large, but is not infinite.
DIGIT_MARGIN = 1e-9  # This keeps a quotient that should be a whole digit from being rounded to just below.
# A root magnifies the error of its exponent, so it is taken only for moderate exponents, and with a wider margin.
LEAST_EXPONENT = 1e-3
MOST_EXPONENT = 1e3
ROOT_ERROR = 1e-11  # This also covers the many roundings of a factorial.
E = 2.718281828459045
LARGEST_FACTORIAL = 170  # whose value a double holds


def bound(store: Store, forest: Forest, formula: int) -> bool:
    """Finds each node's range from the leaves up."""
    for node in range(forest.first_node[formula], forest.first_node[formula + 1]):
        forest.low[node] = -machine.infinity()
        forest.high[node] = machine.infinity()
        if not cut_by_operands(store, forest, node):
            return False
        forest.possible_low[node] = forest.low[node]
        forest.possible_high[node] = forest.high[node]
    return True


def narrow(store: Store, forest: Forest, formula: int) -> bool:
    """Bounds the nodes, and then takes the sign that is asked for back down to the digits."""
    first = forest.first_node[formula]
    root = forest.first_node[formula + 1] - 1
    if not bound(store, forest, formula):
        return False
    if not cut_to_signs(forest, root, forest.signs[formula]):
        return False
    for node in range(root, first - 1, -1):
        was_cut = forest.low[node] > forest.possible_low[node] or forest.high[node] < forest.possible_high[node]
        if was_cut and not cut_operands(store, forest, node):
            return False
    return True


def is_certain(forest: Forest, formula: int) -> bool:
    """Tells, after `bound`, whether the formula holds over the whole of its range."""
    if not forest.always_has_value[formula]:
        return False
    root = forest.first_node[formula + 1] - 1
    signs = nodes.ZERO if forest.possible_low[root] <= 0 <= forest.possible_high[root] else 0
    signs |= nodes.NEGATIVE if forest.possible_low[root] < 0 else 0
    signs |= nodes.POSITIVE if forest.possible_high[root] > 0 else 0
    return signs & ~forest.signs[formula] == 0


def cut_to_signs(forest: Forest, node: int, signs: int) -> bool:
    least_size = 1.0 if forest.integral[node] and not signs & nodes.ZERO else 0.0
    low = -machine.infinity() if signs & nodes.NEGATIVE else least_size
    high = machine.infinity() if signs & nodes.POSITIVE else -least_size
    return cut(forest, node, low, high)


def cut_by_operands(store: Store, forest: Forest, node: int) -> bool:
    """Cuts a node's range to what its operands allow."""
    operator = forest.operator[node]
    if operator == nodes.LEAF:
        bound_leaf(store, forest, node)
        return True
    store.work += 3
    left = forest.left[node]
    right = forest.right[node]
    low = forest.low[left]
    high = forest.high[left]
    if operator == nodes.ADD:
        return cut(forest, node, low + forest.low[right], high + forest.high[right])
    if operator == nodes.SUBTRACT:
        return cut_to_difference(forest, node, left, right)
    if operator == nodes.MULTIPLY:
        return cut_to_product(forest, node, left, forest.low[right], forest.high[right])
    if operator == nodes.DIVIDE:
        return cut_to_quotient(forest, node, left, right)
    if operator == nodes.POWER:
        return cut_to_power(forest, node, left, right)
    if operator == nodes.LARGER:
        return cut(forest, node, machine.larger(low, forest.low[right]), machine.larger(high, forest.high[right]))
    if operator == nodes.GCD:
        return cut(forest, node, 0, machine.smaller(gcd_limit(forest, left, right), gcd_limit(forest, right, left)))
    if operator == nodes.FACTORIAL:
        return high >= 0 and cut(forest, node, factorial(low) * (1 - ROOT_ERROR), factorial(high) * (1 + ROOT_ERROR))
    if operator == nodes.MODULAR_POWER:
        return cut(forest, node, 0, forest.high[node - 1])
    if operator == nodes.LOGARITHM:
        store.work += 2
        return high >= 1 and cut(forest, node, machine.log(machine.larger(low, 1.0)), machine.log(high))
    floor = machine.floor(low)
    if operator == nodes.FLOOR:
        return cut(forest, node, floor, machine.floor(high))
    # What remains is the fractional part, which follows its operand only between two integers.
    if floor == machine.floor(high):
        return cut(forest, node, low - floor, high - floor)
    return cut(forest, node, 0, 1)


def cut_operands(store: Store, forest: Forest, node: int) -> bool:
    """Cuts the ranges of a node's operands to what its own range allows."""
    store.work += 4
    operator = forest.operator[node]
    if operator == nodes.LEAF:
        return narrow_digits(store, forest, node)
    left = forest.left[node]
    right = forest.right[node]
    low = forest.low[node]
    high = forest.high[node]
    if operator == nodes.ADD:
        return cut_to_difference(forest, left, node, right) and cut_to_difference(forest, right, node, left)
    if operator == nodes.SUBTRACT:
        if not cut(forest, left, low + forest.low[right], high + forest.high[right]):
            return False
        return cut_to_difference(forest, right, left, node)
    if operator == nodes.MULTIPLY:
        return cut_to_factor(forest, left, node, right) and cut_to_factor(forest, right, node, left)
    if operator == nodes.DIVIDE:
        return cut_to_product(forest, left, right, low, high) and cut_to_factor(forest, right, left, node)
    if operator == nodes.FLOOR:
        return cut(forest, left, low, high + 1)
    if operator == nodes.POWER:
        return cut_to_root(forest, left, node, right)
    if operator == nodes.LARGER:
        return cut_to_contender(forest, left, node, right) and cut_to_contender(forest, right, node, left)
    if operator == nodes.GCD:
        return cut_to_multiple(forest, left, low) and cut_to_multiple(forest, right, low)
    if operator == nodes.FACTORIAL:
        return cut_to_factorial_of(forest, left, low, high)
    if operator == nodes.LOGARITHM:
        return cut(forest, left, machine.power(E, low) * (1 - ROOT_ERROR), machine.power(E, high) * (1 + ROOT_ERROR))
    return True


def bound_leaf(store: Store, forest: Forest, leaf: int) -> None:
    """Sets a leaf's range from the domains of its variables."""
    constant = forest.first_term[leaf]
    end = forest.first_term[leaf + 1]
    least = most = forest.weight[constant]
    for term in range(constant + 1, end):
        domain = store.domain[forest.variable[term]]
        at_lowest = forest.weight[term] * machine.lowest(domain)
        at_highest = forest.weight[term] * machine.highest(domain)
        least += machine.smaller(at_lowest, at_highest)
        most += machine.larger(at_lowest, at_highest)
    forest.low[leaf] = least - forest.error[leaf]
    forest.high[leaf] = most + forest.error[leaf]
    store.work += 1 + ((end - constant) >> 1)


def narrow_digits(store: Store, forest: Forest, leaf: int) -> bool:
    """Keeps the digits with which a leaf can stay in its range, and returns False if a variable has none."""
    if forest.error[leaf] == machine.infinity():
        return True
    above_least = forest.high[leaf] - forest.possible_low[leaf]
    below_most = forest.possible_high[leaf] - forest.low[leaf]
    for term in range(forest.first_term[leaf] + 1, forest.first_term[leaf + 1]):
        variable = forest.variable[term]
        step = abs(forest.weight[term])
        # A sibling leaf may have narrowed this variable since the range was found; that only widens what is kept.
        low = machine.lowest(store.domain[variable])
        high = machine.highest(store.domain[variable])
        if step * (high - low) > machine.smaller(above_least, below_most):
            rise = above_least if forest.weight[term] > 0 else below_most
            fall = below_most if forest.weight[term] > 0 else above_least
            first = max(low, high - whole_steps(fall, step))
            last = min(high, low + whole_steps(rise, step))
            if not store.narrow(variable, machine.between(first, last)):
                return False
    return True


def whole_steps(distance: float, step: float) -> int:
    """Returns how many steps fit in the distance, up to more than any digit can take."""
    return machine.truncate(machine.smaller(distance / step + DIGIT_MARGIN, machine.MASK_BITS))


def cut(forest: Forest, node: int, low: float, high: float) -> bool:
    """Cuts a node's range to low..high, which may carry a few rounding errors."""
    low = machine.smaller(low, HUGE)
    high = machine.larger(high, -HUGE)
    low = low - abs(low) * RELATIVE_ERROR - ABSOLUTE_ERROR
    high = high + abs(high) * RELATIVE_ERROR + ABSOLUTE_ERROR
    if forest.integral[node]:
        low = -machine.floor(-low)
        high = machine.floor(high)
    low = machine.larger(low, forest.low[node])
    high = machine.smaller(high, forest.high[node])
    forest.low[node] = low
    forest.high[node] = high
    return low <= high


def cut_to_difference(forest: Forest, node: int, left: int, right: int) -> bool:
    """Cuts a node's range to that of left - right."""
    return cut(forest, node, forest.low[left] - forest.high[right], forest.high[left] - forest.low[right])


def cut_to_product(forest: Forest, node: int, other: int, low: float, high: float) -> bool:
    """Cuts a node's range to that of the other node times low..high."""
    other_low = forest.low[other]
    other_high = forest.high[other]
    if other_low > 0 and low > 0:
        return cut(forest, node, other_low * low, other_high * high)
    a = times(other_low, low)
    b = times(other_low, high)
    c = times(other_high, low)
    d = times(other_high, high)
    return cut(forest, node, least_of(a, b, c, d), most_of(a, b, c, d))


def cut_to_quotient(forest: Forest, node: int, dividend: int, divisor: int) -> bool:
    """Cuts a node's range to that of dividend / divisor, where the divisor is not 0."""
    low = forest.low[divisor]
    high = forest.high[divisor]
    if forest.integral[divisor]:
        if low == 0:
            low = 1.0
        if high == 0:
            high = -1.0
        if low < 0 < high:
            return cut_to_product(forest, node, dividend, -1.0, 1.0)
    if low > high:
        return False
    if low <= 0 <= high:  # Near 0, a divisor allows any quotient.
        return True
    return cut_to_product(forest, node, dividend, 1 / high, 1 / low)


def cut_to_factor(forest: Forest, node: int, product: int, other: int) -> bool:
    """Cuts a node's range to the values for which node * other = product."""
    if forest.low[product] <= 0 <= forest.high[product] and forest.low[other] <= 0 <= forest.high[other]:
        return True  # Anything times 0 is 0.
    return cut_to_quotient(forest, node, product, other)


def cut_to_power(forest: Forest, node: int, base: int, exponent: int) -> bool:
    """Cuts a node's range to that of base ^ exponent."""
    # The size of a power is monotone in the exponent and in the size of the base, so its extremes are at the corners.
    small = machine.larger(machine.larger(forest.low[base], -forest.high[base]), 0.0)
    large = machine.larger(forest.high[base], -forest.low[base])
    a = machine.power(small, forest.low[exponent])
    b = machine.power(small, forest.high[exponent])
    c = machine.power(large, forest.low[exponent])
    d = machine.power(large, forest.high[exponent])
    most = most_of(a, b, c, d)
    least = least_of(a, b, c, d) if forest.low[base] >= 0 else -most
    return cut(forest, node, least, most)


def cut_to_root(forest: Forest, node: int, power: int, exponent: int) -> bool:
    """Cuts a node's range to the values for which node ^ exponent = power, if none of the three can be negative."""
    low = forest.low[power]
    high = forest.high[power]
    if forest.low[node] < 0 or low < 0:
        return True
    if not LEAST_EXPONENT < forest.low[exponent] <= forest.high[exponent] < MOST_EXPONENT:
        return True
    one = 1 / forest.low[exponent]
    other = 1 / forest.high[exponent]
    least = machine.smaller(machine.power(low, one), machine.power(low, other))
    most = machine.larger(machine.power(high, one), machine.power(high, other))
    return cut(forest, node, least * (1 - ROOT_ERROR), most * (1 + ROOT_ERROR))


def cut_to_contender(forest: Forest, node: int, larger: int, other: int) -> bool:
    """Cuts a node's range to the values for which max(node, other) = larger."""
    low = forest.low[larger] if forest.high[other] < forest.low[larger] else -machine.infinity()
    return cut(forest, node, low, forest.high[larger])


def gcd_limit(forest: Forest, node: int, other: int) -> float:
    """Returns the most that a common divisor can be. It is no larger than the node, unless that is 0."""
    size = machine.larger(forest.high[node], -forest.low[node])
    if forest.low[node] <= 0 <= forest.high[node]:
        return machine.larger(size, machine.larger(forest.high[other], -forest.low[other]))
    return size


def cut_to_multiple(forest: Forest, node: int, least_divisor: float) -> bool:
    return forest.low[node] <= 0 or cut(forest, node, least_divisor, machine.infinity())


def factorial(bound: float) -> float:
    """Returns the factorial of the bound, rounded down first, or infinity if that is too large."""
    if bound > LARGEST_FACTORIAL:
        return machine.infinity()
    product = 1.0
    for factor in range(2, machine.truncate(machine.larger(bound, 0.0)) + 1):
        product *= factor
    return product


def cut_to_factorial_of(forest: Forest, node: int, low: float, high: float) -> bool:
    """Cuts a node's range to the numbers whose factorial is in low..high."""
    first = 0.0
    product = 1.0
    for number in range(1, LARGEST_FACTORIAL + 1):
        if product * (1 + ROOT_ERROR) < low:
            first = number
        product *= number
        if product * (1 - ROOT_ERROR) > high:
            return cut(forest, node, first, number - 1)
    return cut(forest, node, first, machine.infinity())


def times(left: float, right: float) -> float:
    """Returns the product of two bounds, which is 0 if one is 0, even when the other is infinite."""
    return left * right if left and right else 0.0


def least_of(a: float, b: float, c: float, d: float) -> float:
    return machine.smaller(machine.smaller(a, b), machine.smaller(c, d))


def most_of(a: float, b: float, c: float, d: float) -> float:
    return machine.larger(machine.larger(a, b), machine.larger(c, d))
