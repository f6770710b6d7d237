"""Random puzzles as Python trees, and an obvious brute force on them that shares nothing with the product."""

import itertools
import operator
import string
from fractions import Fraction

COMPARISONS = {
    "=": operator.eq, "!=": operator.ne, "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge,
}  # fmt: skip
OPERATORS = {
    "+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv, "//": operator.floordiv,
    "%": operator.mod,
}  # fmt: skip
LETTERS = string.ascii_uppercase + string.ascii_lowercase + "αβγδεζηθλμ"


def root(number, degree):
    if number < 0 and degree % 2:
        return -root(-number, degree)
    guess = round(abs(number) ** (1 / degree))
    if guess**degree != number:
        raise ArithmeticError
    return guess


def value(tree, read):
    """A tree is a word, (sign, operand) or (sign, left, right)."""
    if isinstance(tree, str):
        return Fraction(read(tree))
    sign, *operands = tree
    left, right = [*[value(operand, read) for operand in operands], Fraction(1, 2)][:2]
    if len(operands) == 1 and sign == "-":
        return -left
    if sign == "abs":
        return abs(left)
    if sign in "^√":
        return (
            Fraction(root(left.numerator, right.denominator), root(left.denominator, right.denominator))
            ** right.numerator
        )
    return Fraction(OPERATORS[sign](left, right))


def text_of(tree):
    if isinstance(tree, str):
        return tree
    if tree[0] == "abs":
        return f"abs({text_of(tree[1])})"
    if len(tree) == 2:
        return f"({tree[0]}{text_of(tree[1])})"
    return f"({text_of(tree[1])} {tree[0]} {text_of(tree[2])})"


def puzzle_text(conditions):
    text = "; ".join(f"{text_of(left)} {sign} {text_of(right)}" for left, sign, right in conditions)
    return text.replace("?", "#")  # a lone ? could be a question


def words_of(tree):
    return [tree] if isinstance(tree, str) else [word for operand in tree[1:] for word in words_of(operand)]


def brute_force(conditions, base=10, leading_zeros=False, lone_zero=True, distinct=True, exclusive=False, digits=None):
    """Every solution, as the tuple of its words' numerals."""
    words = [word for left, _, right in conditions for word in words_of(left) + words_of(right)]
    letters = sorted({symbol for word in words for symbol in word if symbol.isalpha()})
    printed = {int(symbol) for word in words if not word.isdigit() for symbol in word if symbol.isdigit()}
    found = set()
    for chosen in itertools.product(digits or range(base), repeat=len(letters)):
        if distinct and len(set(chosen)) < len(chosen):
            continue
        for blanks in itertools.product(range(base), repeat="".join(words).count("?")):
            if exclusive and set(chosen) & (printed | set(blanks)):
                continue
            digit, rest = dict(zip(letters, chosen)), iter(blanks)
            numerals = ["".join(str(next(rest) if s == "?" else digit.get(s, s)) for s in word) for word in words]
            may_be_zero = [word[0].isdigit() or (leading_zeros if len(word) > 1 else lone_zero) for word in words]
            if all(may or numeral[0] != "0" for may, numeral in zip(may_be_zero, numerals)):
                numbers = iter([int(numeral, base) for numeral in numerals])
                if _holds(conditions, lambda _, numbers=numbers: next(numbers)):
                    found.add(tuple(numerals))
    return found


def _holds(conditions, read):
    try:
        return all(COMPARISONS[sign](value(left, read), value(right, read)) for left, sign, right in conditions)
    except ArithmeticError:
        return False


def random_puzzle(rng, signs, comparisons="=", most_conditions=1):
    """Small enough for the brute force. Returns its conditions and rules."""
    base = rng.randint(2, 7)
    symbols = "ABCD"[: rng.randint(1, min(base, 4))] * 4 + "01" + str(base - 1)
    blanks = ["?"] * rng.choice([0, 0, 1, 2 if base < 5 else 1])

    def word(longest=3):
        places = range(rng.randint(1, longest))
        return "".join(blanks.pop() if blanks and rng.random() < 0.2 else rng.choice(symbols) for _ in places)

    def tree(depth):
        if depth == 0 or rng.random() < 0.3:
            return word()
        sign = rng.choice(signs)
        if sign in ("√", "negative", "abs"):
            return ("-" if sign == "negative" else sign, tree(depth - 1))
        if sign == "^":
            return (sign, word(2), rng.choice([word(1), ("-", word(1)), ("/", word(1), word(1))]))
        return (sign, tree(depth - 1), tree(depth - 1))

    conditions = [(tree(2), rng.choice(comparisons), tree(1)) for _ in range(rng.randint(1, most_conditions))]
    rules = {"base": base, "leading_zeros": rng.random() < 0.5}
    for name, setting in [("lone_zero", False), ("distinct", False), ("exclusive", True), ("digits", range(1, base))]:
        if rng.random() < 0.15:
            rules[name] = setting
    return conditions, rules


def planted_sum(rng, base, places, addends=2, letters=None):
    """A sum that has a solution, over `letters` of the digits where the total allows. Needs leading zeros."""
    pool = rng.sample(range(base), letters or base)
    rows = [[rng.choice(pool) for _ in range(places)] for _ in range(addends)]
    total, digits = sum(digit * base**i for row in rows for i, digit in enumerate(reversed(row))), []
    while total or not digits:
        total, digit = divmod(total, base)
        digits.insert(0, digit)
    names = rng.sample(LETTERS[:base], base)
    *words, last = ("".join(names[digit] for digit in row) for row in [*rows, digits])
    return " + ".join(words) + " = " + last


# The arguments of `random_puzzle` for each kind.
KINDS = {
    "sums": (["+", "+", "-"], "=", 1),
    "systems": (["+", "-", "negative"], ["=", "=", "<", "!="], 3),
    "inequalities": (["+", "-"], ["<", "<=", ">", ">=", "!="], 3),
    "quadratics": (["*", "*", "+", "-", "/"], "=", 1),
    "products": (["*", "*", "+"], "=", 2),
    "absolute values": (["abs", "abs", "-", "-", "*", "/"], ["=", "=", "<"], 2),
    "anything": ([*OPERATORS, "^", "√", "negative"], [*COMPARISONS, "=", "="], 2),
}
