"""Seeded puzzles. Each maker takes a random generator and gives a puzzle's text and rules."""

import string
from pathlib import Path

LETTERS = string.ascii_uppercase + string.ascii_lowercase + "αβγδεζηθλμ"
EXAMPLES = Path(__file__).parents[1] / "examples"


def digits_of(number, base):
    digits = []
    while number or not digits:
        number, digit = divmod(number, base)
        digits.insert(0, digit)
    return digits


def lettered(rng, form, numbers, base=10, places=0):
    """The form, such as "{} * {} = {}", with a random letter for each digit."""
    names = rng.sample(LETTERS[:base], base)
    words = ["".join(names[digit] for digit in digits_of(number, base)).rjust(places, names[0]) for number in numbers]
    return form.format(*words), {"base": base, "case_sensitive": True, "leading_zeros": bool(places)}


def number(rng, places, base=10):
    return rng.randrange(base ** (places - 1), base**places)


def sums(addends, places, base=10):
    def make(rng):
        numbers = [number(rng, rng.randint(max(places - 2, 1), places), base) for _ in range(addends)]
        return lettered(rng, " + ".join(["{}"] * addends) + " = {}", [*numbers, sum(numbers)], base)

    return make


def contest_sum(base):
    """As in NOIP: `base` letters in `base` columns, with leading zeros."""

    def make(rng):
        while True:
            a, b = rng.randrange(base**base), rng.randrange(base**base)
            text, rules = lettered(rng, "{} + {} = {}", [a, b, a + b], base, base)
            if a + b < base**base and len(set(text) - set(" +=")) == base:
                return text, rules

    return make


def product(left, right):
    def make(rng):
        a, b = number(rng, left), number(rng, right)
        return lettered(rng, "{} * {} = {}", [a, b, a * b])

    return make


def grid(rng):
    a, b, c, d = (number(rng, 3) for _ in range(4))
    form = "{0} + {1} = {2}; {3} + {4} = {5}; {6} + {7} = {8}; {0} + {3} = {6}; {1} + {4} = {7}; {2} + {5} = {8}"
    return lettered(rng, form, [a, b, a + b, c, d, c + d, a + c, b + d, a + b + c + d])


def hidden(rng, lines, share):
    return "".join("?" if symbol.isdigit() and rng.random() < share else symbol for symbol in "\n".join(lines)), {}


def long_multiplication(left, right, share):
    def make(rng):
        top, digits = number(rng, left), [rng.randint(1, 9) for _ in range(right)]
        multiplier, width = int("".join(map(str, digits))), left + right + 2
        rows = [str(top * digit).rjust(width - place) for place, digit in enumerate(reversed(digits))]
        rule = "-" * width
        lines = [f"{top:{width}}", f"x{multiplier:{width - 1}}", rule, *rows, rule, f"{top * multiplier:{width}}"]
        return hidden(rng, lines, share)

    return make


def long_division(left, right, share):
    def make(rng):
        divisor, quotient = number(rng, left), int("".join(str(rng.randint(1, 9)) for _ in range(right)))
        head = f"{divisor}){divisor * quotient}"
        lines = [str(quotient).rjust(len(head)), "-" * len(head), head]
        for place in reversed(range(right)):
            rest = divisor * (quotient % 10 ** (place + 1)) // 10**place
            rows = [rest, divisor * (quotient // 10**place % 10)][place == right - 1 :]
            lines += [str(row).rjust(len(head) - place) for row in rows]
        return hidden(rng, lines, share)

    return make


def fixed(text, **rules):
    return lambda rng: (text, rules)


def example(name, **rules):
    return fixed((EXAMPLES / f"{name}.txt").read_text("utf-8"), **rules)


def spoilt_sum(addends, places, base=10):
    """One digit of the total is changed, which nearly always leaves no solution."""

    def make(rng):
        numbers = [number(rng, places, base) for _ in range(addends)]
        total = sum(numbers) + base ** rng.randrange(places - 1)
        return lettered(rng, " + ".join(["{}"] * addends) + " = {}", [*numbers, total], base)

    return make


def few_letters(places, base, letters):
    """The addends use only so many digits."""

    def make(rng):
        pool = rng.sample(range(1, base), letters)
        a, b = (sum(rng.choice(pool) * base**place for place in range(places)) for _ in range(2))
        return lettered(rng, "{} + {} = {}", [a, b, a + b], base)

    return make


def cancelling(base, shared):
    """Both sides start with the same letters, which then may have any digits."""

    def make(rng):
        names = rng.sample(LETTERS[:base], shared + 5)
        start, (a, b, c, d, e) = "".join(names[:shared]), names[shared:]
        return f"{start}{a}{b} + {c}{d} = {start}{e}{a}", {"base": base, "case_sensitive": True}

    return make


def system(equations, base=10, sign="+"):
    def make(rng):
        pairs = [(number(rng, 2, base), number(rng, 2, base)) for _ in range(equations)]
        numbers = [n for a, b in pairs for n in (a, b, a + b if sign == "+" else a * b)]
        return lettered(rng, "; ".join([f"{{}} {sign} {{}} = {{}}"] * equations), numbers, base)

    return make


def inequalities(words, places, base=10):
    def make(rng):
        numbers = sorted({number(rng, places, base) for _ in range(words)})
        return lettered(rng, " < ".join(["{}"] * len(numbers)), numbers, base)

    return make


def random_words(addends, places, base, letters):
    """Nothing is planted, so most have no solution."""

    def make(rng):
        *words, total = ("".join(rng.choices(LETTERS[:letters], k=places)) for _ in range(addends + 1))
        return f"{' + '.join(words)} = {total}", {"base": base, "case_sensitive": True}

    return make


def with_blanks(make, share):
    def blanked(rng):
        text, rules = make(rng)
        # A lone ? at the end would be refused, since it could be a question mark.
        return "".join("□" if symbol.isalpha() and rng.random() < share else symbol for symbol in text), rules

    return blanked


def with_rules(make, **more):
    def ruled(rng):
        text, rules = make(rng)
        return text, rules | more

    return ruled


def open_sum(places):
    """Only the first digits are letters, so the solutions are many."""
    return fixed("A{0} + B{0} = C{0}".format("?" * (places - 1)))


def blanked_product(places, share):
    def make(rng):
        a, b = number(rng, places), number(rng, places)
        return hidden(rng, [f"{a} * {b} = {a * b}"], share)

    return make
