"""What the command says on standard error."""

import re
import sys
from contextlib import suppress


def say(message: str) -> None:
    """Prints a message. It may quote the input, so a character that would steer a terminal is spelled out."""
    plain = re.sub(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", lambda control: rf"\x{ord(control[0]):02x}", message)
    if sys.stderr is not None:
        with suppress(OSError):  # there is nowhere left to say so
            print(f"cryptarith: {plain}", file=sys.stderr, flush=True)
