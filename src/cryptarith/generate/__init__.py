"""Makes puzzles that have exactly one solution. Each call gives a lazy iterator, and the same call the same puzzles.

Without a `limit`, `skeleton`, `random` and `judge` never end. With an `executor` (any concurrent.futures.Executor), the
work is shared among `workers` of its workers. An iterator raises TimeoutError `timeout` seconds after the call.
"""

from .calls import judge, numbers, random, skeleton, words
from .contest_tests import ContestTest
from .repairs import repair

__all__ = ["ContestTest", "judge", "numbers", "random", "repair", "skeleton", "words"]
