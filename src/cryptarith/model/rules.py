"""The rules on which sources disagree."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, TypedDict

from .errors import PuzzleError
from .numerals import DIGITS


class RuleOptions(TypedDict, total=False):
    """The rules as keyword arguments."""

    base: int
    leading_zeros: bool
    lone_zero: bool
    distinct: bool
    exclusive: bool
    digits: Iterable[int] | None
    blank_digits: Iterable[int] | None
    classes: Mapping[str, Iterable[int]] | None
    given: Mapping[str, int] | None
    case_sensitive: bool


class Rules(NamedTuple):
    base: int = 10
    leading_zeros: bool = False
    lone_zero: bool = True
    distinct: bool = True
    exclusive: bool = False
    digits: tuple[int, ...] | None = None
    blank_digits: tuple[int, ...] | None = None
    classes: tuple[tuple[str, tuple[int, ...]], ...] = ()
    given: tuple[tuple[str, int], ...] = ()
    case_sensitive: bool = False

    def changed(self) -> dict[str, Any]:
        """The rules that are not at their default, in the form that options and JSON have."""
        changed: dict[str, Any] = {
            name: value for name, value, usual in zip(self._fields, self, DEFAULT_RULES) if value != usual
        }
        return changed | {name: dict(changed[name]) for name in ("classes", "given") if name in changed}


DEFAULT_RULES = Rules()


def make_rules(options: Mapping[str, Any]) -> Rules:
    """Checks rules that come from outside."""
    if not options:
        return DEFAULT_RULES
    base = options.get("base", 10)
    if type(base) is not int or not 2 <= base <= len(DIGITS):
        raise PuzzleError(f"base must be a whole number from 2 to {len(DIGITS)}, not {base!r}")
    checked: dict[str, Any] = {}
    for name, value in options.items():
        if name not in Rules._fields:
            raise TypeError(f"unknown rule {name!r}; the rules are {', '.join(Rules._fields)}")
        if name in ("digits", "blank_digits"):
            value = None if value is None else _digits(name, value, base)
        elif name == "classes":
            value = tuple((symbol, _digits(name, digits, base)) for symbol, digits in _items(name, value))
        elif name == "given":
            value = tuple((letter, _digits(name, [digit], base)[0]) for letter, digit in _items(name, value))
        elif name != "base" and not isinstance(value, bool):
            raise PuzzleError(f"{name} must be true or false, not {value!r}")
        checked[name] = value
    return Rules(**checked)


def _digits(name: str, value: object, base: int) -> tuple[int, ...]:
    if isinstance(value, str | Mapping) or not isinstance(value, Iterable):
        raise PuzzleError(f"{name} needs a list of digits, not {value!r}")
    digits = set()
    for digit in value:
        if type(digit) is not int or not 0 <= digit < base:
            raise PuzzleError(f"{name}: {digit!r} is not a digit of base {base} (a whole number, 0 to {base - 1})")
        digits.add(digit)
    if not digits:
        raise PuzzleError(f"{name} needs at least one digit")
    return tuple(sorted(digits))


def _items(name: str, value: object) -> Iterable[tuple[str, Any]]:
    if value is None:
        return ()
    if not isinstance(value, Mapping) or not all(isinstance(symbol, str) for symbol in value):
        raise PuzzleError(f"{name} must map symbols to digits, not {value!r}")
    return value.items()
