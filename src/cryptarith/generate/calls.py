"""The public calls."""

from __future__ import annotations

import heapq
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import TYPE_CHECKING, Unpack

from ..model.deadlines import Deadline, Timeout
from ..model.errors import PuzzleError
from ..model.puzzle import Puzzle
from ..model.rules import RuleOptions
from ..reader.puzzles import read_puzzle
from ..reader.word_lists import read_words
from ..running.jobs import Item, Job, Workers, sweep
from .chance import Attempts
from .contest_tests import ContestMaker, ContestTest
from .number_words import NumberWords
from .random_sums import RandomSum
from .selection import addend_counts, checked_grade, generating_rules, merit
from .skeletons import Skeleton
from .word_sums import Wanted, WordSums, digits_in

if TYPE_CHECKING:
    from concurrent.futures import Executor


def words(
    words: Iterable[str],
    addends: int | range = 2,
    *,
    product: bool = False,
    total: str | None = None,
    include: Iterable[str] = (),
    repeats: bool = False,
    all_digits: bool = False,
    grade: str | None = None,
    best: int | None = None,
    limit: int | None = None,
    seed: int | None = None,
    executor: Executor | None = None,
    workers: int | None = None,
    timeout: Timeout = None,
    **rules: Unpack[RuleOptions],
) -> Iterator[Puzzle]:
    """Every sum (or `product`) of the words. A `seed` gives them in a varied order; `best` keeps so many, ranked."""
    checked = generating_rules(rules)
    required = (include,) if isinstance(include, str) else tuple(include)
    wanted = Wanted(addend_counts(addends), product, total, required, repeats, all_digits, checked_grade(grade))

    def start(deadline: Deadline) -> Iterator[list[str]]:
        entries = [words] if isinstance(words, str) else words
        listed = read_words(entries, checked.case_sensitive, len(digits_in(checked)), deadline)
        job = WordSums.of(listed, wanted, checked, seed, deadline)
        return _batches(job, executor, workers, deadline) if seed is None else job.sample(seed, deadline)

    texts = _items(start, limit, timeout)
    return (read_puzzle(text, checked) for text in (texts if best is None else ranked(texts, best)))


def numbers(
    lang: str = "en",
    up_to: int = 100,
    addends: int | range = range(2, 5),
    *,
    grade: str | None = None,
    limit: int | None = None,
    executor: Executor | None = None,
    workers: int | None = None,
    timeout: Timeout = None,
    **rules: Unpack[RuleOptions],
) -> Iterator[Puzzle]:
    """Doubly true sums, such as SEVEN + SEVEN + SIX = TWENTY."""
    checked = generating_rules(rules)

    def start(deadline: Deadline) -> Iterator[list[str]]:
        job = NumberWords.of(lang, up_to, addend_counts(addends), checked_grade(grade), checked, deadline)
        return _batches(job, executor, workers, deadline)

    return (read_puzzle(text, checked) for text in _items(start, limit, timeout))


def skeleton(
    shape: str = "3x2",
    *,
    grade: str | None = None,
    limit: int | None = None,
    seed: int = 0,
    base: int = 10,
    executor: Executor | None = None,
    workers: int | None = None,
    timeout: Timeout = None,
) -> Iterator[Puzzle]:
    """The shape gives the places of the factors (3x2), or of the dividend and divisor (6/3)."""
    job = Attempts(Skeleton.of(shape, checked_grade(grade), base), seed)
    return _items(lambda deadline: _batches(job, executor, workers, deadline), limit, timeout)


def random(
    addends: int | range = range(2, 4),
    places: int | range = range(3, 8),
    *,
    grade: str | None = None,
    limit: int | None = None,
    seed: int = 0,
    executor: Executor | None = None,
    workers: int | None = None,
    timeout: Timeout = None,
    **rules: Unpack[RuleOptions],
) -> Iterator[Puzzle]:
    """Sums in random letters."""
    maker = RandomSum.of(addend_counts(addends), places, checked_grade(grade), generating_rules(rules))
    return _items(lambda deadline: _batches(Attempts(maker, seed), executor, workers, deadline), limit, timeout)


def judge(
    contest: str,
    size: int | None = None,
    *,
    unsolvable: bool = False,
    limit: int | None = None,
    seed: int = 0,
    executor: Executor | None = None,
    workers: int | None = None,
    timeout: Timeout = None,
) -> Iterator[ContestTest]:
    """Inputs of `abc198d` or `noip` with their outputs."""
    job = Attempts(ContestMaker.of(contest, size, unsolvable), seed)
    return _items(lambda deadline: _batches(job, executor, workers, deadline), limit, timeout)


def ranked(texts: Iterable[str], best: int) -> Iterator[str]:
    yield from heapq.nlargest(best, texts, key=merit)


def _batches(
    job: Job[Item], executor: Executor | None, workers: int | None, deadline: Deadline
) -> Iterator[list[Item]]:
    shards = sweep(job, 0, Workers(executor, workers or os.cpu_count() or 1) if executor else None, deadline)
    return (found for found, _ in shards)


def _items(start: Callable[[Deadline], Iterator[list[Item]]], limit: int | None, timeout: Timeout) -> Iterator[Item]:
    """Starts the run at once, so that bad input is an error of the call. A time-out is left for the iterator."""
    if limit is not None and (type(limit) is not int or limit < 0):
        raise PuzzleError(f"limit must be a whole number, not {limit!r}")
    deadline = Deadline.of(timeout)
    try:
        batches = start(deadline)
    except TimeoutError:
        batches = deadline.over([[]])
    return islice((item for found in batches for item in deadline.over(found)), limit and min(limit, sys.maxsize))
