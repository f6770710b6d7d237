"""The grammar of one-line notation. Signs bind as in Python."""

from ..model.errors import PuzzleError
from ..model.expressions import Chain, Condition, Expression, Power, Unary
from ..model.numerals import numeral
from .alphabet import Alphabet
from .source import RAISED
from .tokens import COMPARISONS, END, ENDS_CONDITION, WORD, Token

DEEPEST = 50  # brackets, powers and signs inside one another

_ADDITIVE = frozenset(("+", "-"))
_MULTIPLICATIVE = frozenset(("*", "/", "//", "%"))


class Parser:
    def __init__(self, tokens: list[Token], alphabet: Alphabet) -> None:
        self.tokens = tokens
        self.alphabet = alphabet
        self.position = 0
        self.kind = tokens[0][0]  # of the token at that position
        self.depth = 0

    def conditions(self) -> list[Condition]:
        conditions: list[Condition] = []
        while self.kind != END:
            if self.kind in ENDS_CONDITION:
                self.take()
                continue
            first = self.position
            sides, comparisons = [self.sum()], []
            while self.continues(COMPARISONS):
                comparisons.append(self.take())
                sides.append(self.sum())
            if self.kind not in ENDS_CONDITION:
                raise self.unexpected()
            if not comparisons:
                is_grouping = conditions and self.tokens[first - 1][1] == "," and self.tokens[first][1][:3].isdigit()
                raise self.error(
                    "expected = or another comparison" + "; write numbers without commas" * bool(is_grouping)
                )
            conditions.append(Condition(tuple(sides), tuple(comparisons)))
        return conditions

    def expression(self) -> Expression:
        """All of the tokens as one expression."""
        expression = self.sum()
        if self.kind != END:
            raise self.unexpected()
        return expression

    def sum(self) -> Expression:
        operands, operators = [self.product()], []
        while self.continues(_ADDITIVE):
            operators.append(self.take())
            operands.append(self.product())
        return Chain(tuple(operands), tuple(operators)) if operators else operands[0]

    def product(self) -> Expression:
        first = self.factor()
        if self.kind not in _MULTIPLICATIVE:
            return first
        operands, operators = [first], []
        while self.kind in _MULTIPLICATIVE:
            operators.append(self.take())
            operands.append(self.factor())
        return Chain(tuple(operands), tuple(operators))

    def factor(self) -> Expression:
        self.enter()
        if self.kind == "-":
            factor: Expression = Unary(self.take(), self.factor())
        else:
            factor = self.atom()
            if self.kind == RAISED:
                factor = Power(factor, self.superscript())
            elif self.kind == "^":
                self.take()
                factor = Power(factor, self.factor())
        self.depth -= 1
        return factor

    def atom(self) -> Expression:
        kind, text, index = self.tokens[self.position]
        if kind == WORD:
            self.take()
            return self.alphabet.word(text, index)
        if kind == "√":
            self.take()
            self.enter()
            root = Unary(kind, self.atom())
            self.depth -= 1
            return root
        if kind != "(":
            raise self.error(
                "expected a word"
                + (" here" if kind in ENDS_CONDITION else f", not {self.alphabet.source.describe(index)}")
            )
        self.take()
        inner = self.sum()
        if self.kind in ENDS_CONDITION or self.kind in COMPARISONS:
            raise self.alphabet.source.error("this bracket is never closed", index)
        if self.kind != ")":
            raise self.unexpected()
        self.take()
        return inner

    def superscript(self) -> Expression:
        _, text, index = self.tokens[self.position]
        plain = text.replace(RAISED, "")
        if not plain.removeprefix("-").isalnum():
            raise self.error("write this exponent with ^ and brackets")
        self.take()
        exponent, base = plain.removeprefix("-"), self.alphabet.rules.base
        if len(exponent) == 1 and "0" <= exponent <= "9":  # a square is a square in base 2 as well
            exponent = numeral(int(exponent), base)
        word = self.alphabet.word(exponent, index)
        return Unary("-", word) if plain[0] == "-" else word

    def enter(self) -> None:
        """Starts an operand, which may stand on the next line."""
        while self.kind == "\n":
            self.take()
        self.depth += 1
        if self.depth > DEEPEST:
            raise self.error(f"this is nested more than {DEEPEST} deep")

    def continues(self, signs: frozenset[str]) -> bool:
        """Whether one of the signs comes next, also at the start of a line, where only a minus could begin anew."""
        if self.kind == "\n" and self.tokens[self.position + 1][0] in signs - {"-"}:
            self.take()
        return self.kind in signs

    def take(self) -> str:
        taken = self.kind
        self.position += 1
        self.kind = self.tokens[self.position][0]
        return taken

    def unexpected(self) -> PuzzleError:
        if self.kind in (WORD, "(", "√"):
            return self.error("a sign is missing here; write * for times")
        if self.kind == ")":
            return self.error("this bracket was never opened")
        return self.error(f"did not expect {self.alphabet.source.describe(self.tokens[self.position][2])} here")

    def error(self, message: str) -> PuzzleError:
        return self.alphabet.source.error(message, self.tokens[self.position][2])
