"""Serve a page on which to solve, play and make puzzles.

example:
  cryptarith serve --port 8000
"""

import argparse

from ..options.declaring import options_of
from ..web.serving import serve
from . import exits
from .flags import add_options, values_of

OPTIONS = options_of(serve)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_options(parser, OPTIONS)


def run(arguments: argparse.Namespace) -> int:
    serve(**values_of(arguments, OPTIONS))
    return exits.DONE
