"""The options and exit statuses that commands share."""

import argparse
import re
import sys
from enum import IntEnum
from typing import Any

from ..model.errors import PuzzleError
from ..model.rules import Rules
from ..reader.source import LONGEST_TEXT


class Exit(IntEnum):
    DONE = 0
    NO_SOLUTION = 1
    FAILED = 2  # bad input, or a failure of memory, a disk or a cluster
    TIMED_OUT = 3
    INTERRUPTED = 130


EXITS = {
    "unique": Exit.DONE, "multiple": Exit.DONE, "none": Exit.NO_SOLUTION, "timeout": Exit.TIMED_OUT,
    "error": Exit.FAILED,
}  # fmt: skip


def allow_long_counts() -> None:
    """Python writes no number of over 4,300 digits, but each blank can multiply a count by the base."""
    sys.set_int_max_str_digits(2 * LONGEST_TEXT)


def add_rules(parser: argparse.ArgumentParser, names: tuple[str, ...] = Rules._fields) -> None:
    group = parser.add_argument_group("rules", argument_default=argparse.SUPPRESS)

    def add(flag: str, **details: Any) -> None:
        if details.get("dest", flag[2:].replace("-", "_")) in names:
            group.add_argument(flag, **details)

    add("--base", type=int, metavar="N", help="2 to 62 (default: 10)")
    add("--leading-zeros", action="store_true", help="a word of two or more places may start with 0")
    add("--no-lone-zero", dest="lone_zero", action="store_false", help="a word of one letter or blank may not be 0")
    add("--no-distinct", dest="distinct", action="store_false", help="different letters may have the same digit")
    add("--exclusive", action="store_true", help="a letter's digit is in no blank, and is not printed in a word")
    add("--digits", type=digit_list, metavar="1-9", help="the digits that letters may take")
    add("--blank-digits", type=digit_list, metavar="2,3,5,7", help="the digits that blanks may take")
    add("--class", dest="classes", type=_class, action="append", metavar="O=1,3,5", help="O is a blank of these digits")
    add("--given", type=_given, action="extend", metavar="D=5", help="known letters; repeat it, or write D=5,E=9")
    add("--case-sensitive", action="store_true", help="a and A are different letters")


def rules_of(options: argparse.Namespace) -> dict[str, Any]:
    rules = {name: value for name, value in vars(options).items() if name in Rules._fields}
    for name in rules.keys() & {"classes", "given"}:
        pairs, rules[name] = rules[name], dict(rules[name])
        for symbol, value in pairs:
            if rules[name][symbol] != value:
                raise PuzzleError(f"{name}: {symbol!r} has two different values")
    return rules


def add_timeout(parser: argparse.ArgumentParser, scope: str = "") -> None:
    parser.add_argument("--timeout", type=_seconds, metavar="SECONDS", help=f"give up after this long{scope}")


def add_json(parser: argparse._ActionsContainer, summary: str = "print JSON") -> None:
    parser.add_argument("--json", action="store_true", help=summary)


def add_amount(parser: argparse.ArgumentParser) -> None:
    amount = parser.add_mutually_exclusive_group()
    amount.add_argument("--limit", type=positive, default=1, metavar="N", help="show up to N solutions")
    amount.add_argument("--all", dest="limit", action="store_const", const=None, help="show every solution")
    parser.add_argument("--count", action="store_true", help="count every solution")


def positive(text: str) -> int:
    if not re.fullmatch("[0-9]{1,18}", text) or not int(text):
        raise argparse.ArgumentTypeError(f"expected a whole number above 0, not {text!r}")
    return int(text)


def digit_list(text: str) -> list[int]:
    """Such as 0,2,5-9."""
    digits: list[int] = []
    for item in text.split(","):
        if not (match := re.fullmatch(r"\s*([0-9]{1,2})\s*(?:-\s*([0-9]{1,2})\s*)?", item)):
            raise argparse.ArgumentTypeError(f"expected numbers such as 1-9 or 2,3,5, not {text!r}")
        first, last = sorted((int(match[1]), int(match[2] or match[1])))
        digits += range(first, last + 1)
    return digits


def _seconds(text: str) -> float:
    if not re.fullmatch(r"([0-9]+\.?[0-9]*|\.[0-9]+)(e-?[0-9]+)?", text):
        raise argparse.ArgumentTypeError(f"expected a number of seconds, not {text!r}")
    return float(text)


def _class(text: str) -> tuple[str, list[int]]:
    symbol, equals, digits = utf8(text).partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"expected a symbol and its digits, such as O=1,3,5,7,9, not {text!r}")
    return symbol.strip(), digit_list(digits)


def _given(text: str) -> list[tuple[str, int]]:
    pair = r"\s*([^=,;\s]+)\s*=\s*([0-9]{1,9})(?![0-9])\s*[,;]?"
    if not re.fullmatch(f"(?:{pair})+", text):
        raise argparse.ArgumentTypeError(f"expected letters and their digits, such as D=5,E=9, not {text!r}")
    return [(letter, int(digit)) for letter, digit in re.findall(pair, utf8(text))]


def utf8(argument: str) -> str:
    """An argument as it was typed, even in an ASCII locale."""
    return argument.encode("utf-8", "surrogateescape").decode("utf-8", "replace")
