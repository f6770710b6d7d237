"""Finds the question in a last `A + B = ?`, where the mark holds the place of the answer and hides no digit."""

from ..model.symbols import BLANKS
from .source import Source
from .tokens import COMPARISONS, END, ENDS_CONDITION, WORD, Token


def split_placeholder(
    source: Source, tokens: list[Token], after_layout: bool, after_if: bool
) -> tuple[list[Token], list[Token] | None]:
    """Returns the tokens of the conditions, and those of the expression that is asked for, if any.

    A condition must come before the question, in the tokens or as a layout. After an opening `If`, which promises a
    question, any run of blanks holds the answer's place; otherwise only a single `?` does.
    """
    clauses = _clauses(tokens)
    asking = [clause for clause in clauses if _asks(tokens[clause], any_blanks=after_if)]
    if not asking or (len(clauses) == 1 and not after_layout):
        return tokens, None
    first = asking[0]
    _, mark, index = tokens[first.stop - 1]
    is_last = first == clauses[-1]
    if not is_last and (asking[-1] == clauses[-1] or tokens[first.stop][1].lower() == "where"):
        fault = f"this {mark} could be a blank or a question; ask one question, last, and write a blank as □"
        raise source.error(fault, index)
    if not is_last:
        return tokens, None
    *asked, equals, _ = tokens[first]
    return [*tokens[: first.start], (END, "", tokens[first.start][2])], [*asked, (END, "", equals[2])]


def _clauses(tokens: list[Token]) -> list[slice]:
    """Returns where each run of tokens between separators lies."""
    ends = [position for position, (kind, _, _) in enumerate(tokens) if kind in ENDS_CONDITION]
    return [slice(before + 1, end) for before, end in zip([-1, *ends], ends) if end > before + 1]


def _asks(clause: list[Token], any_blanks: bool) -> bool:
    """Tells whether the clause is an expression in letters, an equals sign and a placeholder."""
    if len(clause) < 3 or clause[0][0] not in (WORD, "(", "√", "-"):
        return False
    *asked, (_, sign, _), (_, mark, _) = clause
    is_placeholder = not mark.strip("?_□") if any_blanks else mark == "?"
    has_blank = any(kind == WORD and not set(text).isdisjoint(BLANKS) for kind, text, _ in asked)
    compares = any(kind in COMPARISONS for kind, _, _ in asked)
    return sign in ("=", "==") and is_placeholder and not has_blank and not compares
