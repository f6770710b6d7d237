"""The command: each module here reads a request, calls the public API and hands the result to `render`."""

import argparse
import io
import os
import re
import sys
from importlib import import_module

from .. import __version__
from ..kernels.search import is_compiled
from ..model.errors import PuzzleError
from ..render.records import error_record, to_json
from .messages import failure_text, say
from .options import Exit, allow_long_counts

# Only the module of the command in use is imported.
COMMANDS = {
    "solve": "solve one puzzle (the default)",
    "batch": "solve a file of puzzles, giving JSON Lines",
    "explain": "prove the solution step by step, or give a hint",
    "generate": "make puzzles with exactly one solution",
    "repair": "find the fewest given digits that leave one solution",
    "sheet": "make a worksheet to print",
    "serve": "serve a page on which to solve, play and make puzzles",
    "judge": "answer in the format of a programming contest",
}
EXAMPLES = """examples:
  cryptarith "SEND + MORE = MONEY"
  cryptarith "TWO * TWO = SQUARE" --all
  cryptarith "ABC + DEF + GHI = 123J" --find J
  cryptarith batch puzzles.txt --count

`cryptarith COMMAND --help` lists a command's options.
exit status: 0 solved or done, 1 no solution, 2 bad input or a failure, 3 timed out, 130 interrupted"""


def main(arguments: list[str] | None = None) -> int:
    """Runs the command and returns its exit status. No failure gives 1, which means that there is no solution."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    allow_long_counts()
    if sys.stdout is None:
        say("standard output is closed")
        return Exit.FAILED
    try:
        try:
            return _run(sys.argv[1:] if arguments is None else arguments)
        finally:
            sys.stdout.flush()
    except KeyboardInterrupt:
        return Exit.INTERRUPTED
    except BrokenPipeError:
        _drop_output()
        return Exit.DONE
    except Exception as error:
        message = failure_text(error)  # said after this block, which keeps alive whatever filled the memory
    say(message)
    try:
        sys.stdout.flush()
    except OSError:
        _drop_output()
    return Exit.FAILED


def _drop_output() -> None:
    """Discards what could not be written, or Python complains again as it exits."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _run(arguments: list[str]) -> int:
    first = arguments[0] if arguments else "--help" if sys.stdin and sys.stdin.isatty() else ""
    if first in ("-h", "--help", "--version"):
        _overview().parse_args([first])
    name, rest = (first, arguments[1:]) if first in COMMANDS else ("solve", arguments)
    command = import_module(f"{__name__}.{name}")
    parser = argparse.ArgumentParser(
        f"cryptarith {name}", description=command.__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    command.add_arguments(parser)
    # -A+B=C is a puzzle, and not an option.
    negated = [word for word in rest if re.match("-[^-f].*[=<>]", word)]
    if negated and "--" not in rest:
        rest = [word for word in rest if word not in negated] + ["--", *negated]
    options = parser.parse_args(rest)
    try:
        return int(command.run(options))
    except PuzzleError as error:
        if getattr(options, "json", False):
            print(to_json(error_record(error)))
        raise


def _overview() -> argparse.ArgumentParser:
    commands = "\n".join(f"  {name:10}{summary}" for name, summary in COMMANDS.items())
    parser = argparse.ArgumentParser(
        "cryptarith",
        usage="cryptarith [COMMAND] ...",
        description=f"Solve arithmetic whose digits are hidden behind letters or blanks.\n\ncommands:\n{commands}",
        epilog=EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    build = "compiled" if is_compiled() else "uncompiled: install with a C compiler for full speed"
    parser.add_argument("--version", action="version", version=f"cryptarith {__version__} ({build})")
    return parser
