"""The grammar of one-line notation, by recursive descent. Signs bind as in Python."""

from collections.abc import Container

from ..errors import PuzzleError
from ..model.building import Alphabet
from ..model.expressions import Call, Chain, Condition, Expression, negation, power
from ..model.numerals import numeral
from ..model.operations import COMPARISONS, OPERATIONS, Rank, operators_of
from .source import RAISED, Source
from .tokens import END, ENDS_CONDITION, FUNCTION, LINE_END, STARTS_OPERAND, WORD, Token
from .words import read_word

DEEPEST = 50  # brackets, powers and signs inside one another

_SUM_OPERATORS = operators_of(Rank.SUM)
_PRODUCT_OPERATORS = operators_of(Rank.PRODUCT)


class Parser:
    """Each method that is named for a part of the grammar takes the tokens of that part, and returns it."""

    def __init__(self, source: Source, tokens: list[Token], alphabet: Alphabet) -> None:
        self.source = source
        self.tokens = tokens
        self.alphabet = alphabet
        self.position = 0
        self.kind = tokens[0].kind  # of the token at that position
        self.depth = 0

    def conditions(self) -> list[Condition]:
        conditions = []
        while self.kind != END:
            if self.kind in ENDS_CONDITION:
                self.take()
            else:
                conditions.append(self.condition())
        return conditions

    def condition(self) -> Condition:
        before, first = self.tokens[self.position - 1], self.tokens[self.position]
        sides, comparisons = [self.sum()], []
        while self.continues(COMPARISONS):
            comparisons.append(self.take())
            sides.append(self.sum())
        if self.kind not in ENDS_CONDITION:
            raise self.unexpected()
        if not comparisons:
            hint = "; write numbers without commas" if before.text == "," and first.text[:3].isdigit() else ""
            raise self.error(f"expected = or another comparison{hint}")
        return Condition(tuple(sides), tuple(comparisons))

    def whole_expression(self) -> Expression:
        expression = self.sum()
        if self.kind != END:
            raise self.unexpected()
        return expression

    def sum(self) -> Expression:
        operands, operators = [self.product()], []
        while self.continues(_SUM_OPERATORS):
            operators.append(self.take())
            operands.append(self.product())
        return Chain(tuple(operands), tuple(operators)) if operators else operands[0]

    def product(self) -> Expression:
        first = self.factor()
        if self.kind not in _PRODUCT_OPERATORS:
            return first
        operands, operators = [first], []
        while self.kind in _PRODUCT_OPERATORS:
            operators.append(self.take())
            operands.append(self.factor())
        return Chain(tuple(operands), tuple(operators))

    def factor(self) -> Expression:
        self.enter()
        factor: Expression
        if self.kind == "-":
            self.take()
            factor = negation(self.factor())
        else:
            factor = self.atom()
            if self.kind == RAISED:
                factor = power(factor, self.superscript())
            elif self.kind == "^":
                self.take()
                factor = power(factor, self.factor())
        self.depth -= 1
        return factor

    def atom(self) -> Expression:
        kind, text, start = self.tokens[self.position]
        if kind == WORD:
            self.take()
            return read_word(self.source, self.alphabet, text, start)
        if kind == "√":
            self.take()
            self.enter()
            root = Call("sqrt", (self.atom(),))
            self.depth -= 1
            return root
        if kind == FUNCTION:
            self.take()
            name = text.lower()
            return Call(name, self.bracketed(OPERATIONS[name].arity, name))
        if kind == "(":
            return self.bracketed(1, "a bracket")[0]
        if kind in ENDS_CONDITION:
            raise self.error("expected a word here")
        raise self.error(f"expected a word, not {self.source.describe(start)}")

    def bracketed(self, count: int, owner: str) -> tuple[Expression, ...]:
        """Takes so many expressions in brackets, with commas between them."""
        opening = self.tokens[self.position].start
        self.take()
        inner = [self.sum()]
        while count > 1 and self.tokens[self.position].text == ",":
            self.take()
            inner.append(self.sum())
        if self.kind in ENDS_CONDITION or self.kind in COMPARISONS:
            raise self.source.error("this bracket is never closed", opening)
        if self.kind != ")":
            raise self.unexpected()
        if len(inner) != count:
            raise self.source.error(f"{owner} takes {count} values, with commas between them", opening)
        self.take()
        return tuple(inner)

    def superscript(self) -> Expression:
        _, text, start = self.tokens[self.position]
        signed = text.replace(RAISED, "")
        exponent = signed.removeprefix("-")
        if not exponent.isalnum():
            raise self.error("write this exponent with ^ and brackets")
        self.take()
        if len(exponent) == 1 and exponent.isdecimal():  # a square is a square in base 2 as well
            exponent = numeral(int(exponent), self.alphabet.rules.base)
        word = read_word(self.source, self.alphabet, exponent, start)
        return negation(word) if signed[0] == "-" else word

    def enter(self) -> None:
        """Starts an operand, which may stand on the next line."""
        while self.kind == LINE_END:
            self.take()
        self.depth += 1
        if self.depth > DEEPEST:
            raise self.error(f"this is nested more than {DEEPEST} deep")

    def continues(self, signs: Container[str]) -> bool:
        """Tells whether one of the signs comes next, on this line or the next. A minus there begins a new condition."""
        if self.kind == LINE_END:
            following = self.tokens[self.position + 1].kind
            if following in signs and following != "-":
                self.take()
        return self.kind in signs

    def take(self) -> str:
        """Moves on by one token, and returns the kind of the one that it passed."""
        taken = self.kind
        self.position += 1
        self.kind = self.tokens[self.position].kind
        return taken

    def unexpected(self) -> PuzzleError:
        if self.kind in STARTS_OPERAND:
            return self.error("a sign is missing here; write * for times")
        if self.kind == ")":
            return self.error("this bracket was never opened")
        return self.error(f"did not expect {self.source.describe(self.tokens[self.position].start)} here")

    def error(self, message: str) -> PuzzleError:
        return self.source.error(message, self.tokens[self.position].start)
