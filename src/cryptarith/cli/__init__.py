"""The command: each module here reads a request, calls the public API and hands the result to `render`."""

import io
import os
import sys

from ..errors import PuzzleError, failure_text
from . import exits
from .commands import COMMANDS, imported
from .messages import say

# Python writes no number of over 4,300 digits. A count can have two for each of the 100,000 characters of a puzzle,
# since a blank can multiply it by 62.
MOST_DIGITS_WRITTEN = 200_000


def main(arguments: list[str] | None = None) -> int:
    """Runs the command and returns its exit status. Status 1 means only "no solution" or "wrong"; failures give 2."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    sys.set_int_max_str_digits(MOST_DIGITS_WRITTEN)
    if sys.stdout is None:
        say("standard output is closed")
        return exits.FAILED
    try:
        try:
            return _run(sys.argv[1:] if arguments is None else arguments)
        finally:
            sys.stdout.flush()
    except KeyboardInterrupt:
        return exits.INTERRUPTED
    except BrokenPipeError:
        _drop_output()
        return exits.DONE
    except Exception as error:  # it is said after this block, which keeps alive whatever filled the memory
        message = _error_text(error) if isinstance(error, PuzzleError) else failure_text(error)
    say(message)
    try:
        sys.stdout.flush()
    except OSError:
        _drop_output()
    return exits.FAILED


def _drop_output() -> None:
    """Discards what could not be written, or Python complains again as it exits."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _error_text(error: PuzzleError) -> str:
    from ..render.text import error_text  # It comes with the command's own modules.

    return error_text(error)


def _run(words: list[str]) -> int:
    match words:
        case [text] if text.isascii() and text not in COMMANDS and not text.startswith("-"):
            # A puzzle alone has no options, and their parser takes a tenth of the whole run.
            return int(imported("solutions").print_text(text, {}))
    return int(imported("parsing").run(words))
