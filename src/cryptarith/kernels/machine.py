"""What the kernels need from the machine. This is the uncompiled half; machine.pxd gives the same names in C."""

import math


def compiled() -> bool:
    return False


def bit(digit: int) -> int:
    return 1 << digit


def between(first: int, last: int) -> int:
    """The mask of first..last, where 0 <= first <= 62 and -1 <= last <= 61."""
    return ((1 << (last + 1)) - 1) & -(1 << first)


def lowest(mask: int) -> int:
    return (mask & -mask).bit_length() - 1


def highest(mask: int) -> int:
    return mask.bit_length() - 1


def size(mask: int) -> int:
    return mask.bit_count()


def single(mask: int) -> bool:
    return mask & (mask - 1) == 0


def scatter(value: int) -> int:
    """A hash of 24 bits."""
    return value * 0x1E3779B97F4A7C15 >> 40 & 0xFFFFFF


def whole(value: float) -> int:
    """Rounds toward zero."""
    return int(value)


def infinity() -> float:
    return math.inf


def floor(value: float) -> float:
    return float(math.floor(value)) if math.isfinite(value) else value


def power(base: float, exponent: float) -> float:
    """For a base that is not negative."""
    try:
        return math.pow(base, exponent)
    except (OverflowError, ValueError):
        return math.inf


smaller = min
larger = max
sqrt = math.sqrt

# Zeroed arrays, which last as long as the list `memory`.


def octets(memory: list[bytearray], length: int) -> bytearray:
    return bytearray(length)


def integers(memory: list[bytearray], length: int) -> list[int]:
    return [0] * length


def reals(memory: list[bytearray], length: int) -> list[float]:
    return [0.0] * length


def integer_rows(memory: list[bytearray], rows: int, length: int) -> list[list[int]]:
    return [[0] * length for _ in range(rows)]


def real_rows(memory: list[bytearray], rows: int, length: int) -> list[list[float]]:
    return [[0.0] * length for _ in range(rows)]


def release_gil() -> int:
    return 0


def acquire_gil(state: int) -> None:
    pass
