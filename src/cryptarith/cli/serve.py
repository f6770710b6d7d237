"""Serve a page on which to solve, play and make puzzles.

example:
  cryptarith serve --port 8000
"""

import argparse
import socket
import sys

from ..model.errors import PuzzleError
from .options import Exit


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=int, default=8000, metavar="N", help="0 takes any that is free (default: 8000)")
    parser.add_argument("--host", default="127.0.0.1", help="the address to listen on (default: this machine only)")


def run(options: argparse.Namespace) -> int:
    try:
        from ..web.server import make_server
    except ImportError:
        raise PuzzleError('the page needs Starlette and Uvicorn: in the checkout, run pip install ".[web]"') from None
    host, is_version_6 = options.host, ":" in options.host
    try:
        listener = socket.create_server(
            (host, options.port), family=socket.AF_INET6 if is_version_6 else socket.AF_INET
        )
    except (OSError, OverflowError) as error:
        raise PuzzleError(f"cannot listen on port {options.port} of {host}: {error}") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or each answer waits for an acknowledgement
    print(
        f"Open http://{f'[{host}]' if is_version_6 else host}:{listener.getsockname()[1]}/ (Ctrl-C stops)", flush=True
    )
    sys.setswitchinterval(0.0005)  # a proof is Python, and would otherwise hold up quick requests for 5 ms at a time
    make_server(host).run([listener])
    return Exit.DONE
