"""Reads files and standard input."""

import argparse
import codecs
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TextIO

from ..model.errors import PuzzleError
from ..reader.source import LONGEST_TEXT
from .options import utf8


def add_encoding(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--encoding", type=_encoding, default="utf-8", metavar="NAME", help="of the input (default: UTF-8)"
    )


def add_puzzle(parser: argparse.ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group()
    source.add_argument("puzzle", nargs="?", type=utf8, help="in quotes; without it or -f, standard input is read")
    source.add_argument("-f", "--file", help="read the puzzle from a file")
    add_encoding(parser)


def puzzle_text(options: argparse.Namespace) -> str:
    return read_text(options.file, options.encoding) if options.puzzle in (None, "-") else str(options.puzzle)


def read_text(path: str | None, encoding: str, longest: int = LONGEST_TEXT) -> str:
    with open_text(path, encoding) as file:
        text = file.read(longest + 1)
    if len(text) > longest:
        raise PuzzleError(f"the input is longer than the limit of {longest:,} characters")
    return text


@contextmanager
def open_text(path: str | None, encoding: str, errors: str = "strict") -> Iterator[TextIO]:
    """Standard input if the path is None or -."""
    named = None if path == "-" else path
    if named is None and sys.stdin is None:
        raise PuzzleError("standard input is closed")
    try:
        with open(
            sys.stdin.fileno() if named is None else named,
            encoding="utf-8-sig" if encoding == "utf-8" else encoding,
            errors=errors,
            closefd=named is not None,
        ) as file:
            yield file
    except UnicodeError:
        raise PuzzleError(f"{named or 'standard input'} {undecodable(encoding)}") from None


def undecodable(encoding: str) -> str:
    return f"is not {encoding.upper()} text; name its encoding with --encoding, such as utf-16, cp1252 or shift_jis"


def _encoding(name: str) -> str:
    try:
        "".encode(name)  # refuses codecs that are not for text, too
    except (LookupError, UnicodeError):
        raise argparse.ArgumentTypeError(f"unknown encoding {name!r}") from None
    return codecs.lookup(name).name
