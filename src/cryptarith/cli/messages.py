"""What the command says on standard error."""

import re
import sys
from contextlib import suppress

from ..model.errors import PuzzleError
from ..render.text import error_text

OUT_OF_MEMORY = "there is not enough memory to finish"


def say(message: str) -> None:
    """Prints a message. It may quote the input, so a character that would steer a terminal is spelled out."""
    plain = re.sub(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", lambda control: rf"\x{ord(control[0]):02x}", message)
    if sys.stderr is not None:
        with suppress(OSError):  # there is nowhere left to say so
            print(f"cryptarith: {plain}", file=sys.stderr, flush=True)


def failure_text(error: Exception) -> str:
    """Returns what went wrong, in words."""
    if isinstance(error, PuzzleError):
        return error_text(error)
    if isinstance(error, MemoryError):
        return OUT_OF_MEMORY
    if isinstance(error, OSError):
        return f"{error.filename}: {error.strerror}" if error.filename else str(error.strerror or error)
    return f"internal error: {error!r}"
