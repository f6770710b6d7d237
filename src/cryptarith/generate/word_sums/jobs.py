"""The jobs that try the candidates of a list: all in order, or as a varied sample."""

import threading
from collections import deque
from collections.abc import Iterator
from functools import lru_cache
from itertools import count
from random import Random
from typing import NamedTuple

from ...algebra.weights import Term, weights_of
from ...deadlines import Deadline
from ...kernels.linear.candidate_loop import CandidateLoop, Spelling
from ...model.domains import mask_of
from ...model.numerals import digits_of
from ...options.rules import Rules
from ...running.jobs import ENDLESS, Finds
from ...solver.solving import is_unique
from ..equations import WordEquation
from ..selection import has_grade
from .candidates import ANY_LENGTH, Candidates
from .vocabulary import Vocabulary

TURN = 1_000_000  # of work, which is about 10 ms
SAMPLE_TURN = 100_000
MOST_FINDS = 256  # in one turn; fewer where Python must solve or grade each
MOST_PRODUCTS = 16
STRATUM = 64  # candidates at least, so that a small list is not cut into single ones
MOST_STRATA = 1 << 16
LARGEST_SUM = 1 << 62  # that a kernel's integers hold with room to spare
LONGEST_FACTOR = 100  # places
NO_LEADER = -1

_last_built = threading.local()


class Wanted(NamedTuple):
    addends: range
    product: bool
    repeats: bool
    all_digits: bool
    grade: str | None


class WordSums(NamedTuple):
    """A job that tries every candidate in order."""

    vocabulary: Vocabulary
    wanted: Wanted
    rules: Rules

    @property
    def size(self) -> int:
        return _candidates(self.vocabulary.lengths, self.vocabulary.total, self.wanted, self.rules).size

    def scan(self, start: int, stop: int, deadline: Deadline) -> Iterator[Finds[WordEquation]]:
        search = _search_of(self, deadline)
        while start < stop:
            finds = search.advance(start, stop, TURN, MOST_FINDS, deadline)
            start = finds.position
            yield finds


class Sample(NamedTuple):
    """A job that gives every puzzle, in an order that is varied from the start.

    The candidates are cut into strata, which take turns to give one puzzle. A position counts turns, so a scan from
    one first takes the earlier turns again.
    """

    sums: WordSums
    seed: int

    @property
    def size(self) -> int:
        return ENDLESS

    def scan(self, start: int, stop: int, deadline: Deadline) -> Iterator[Finds[WordEquation]]:
        search, size = _search_of(self.sums, deadline), self.sums.size
        strata = min(size // STRATUM + 1, MOST_STRATA) if size else 0
        order = Random(self.seed).sample(range(strata), strata)
        waiting = deque(range(size * stratum // strata, size * (stratum + 1) // strata) for stratum in order)
        for turn in count(1):
            if not waiting:
                return
            ranks = waiting.popleft()
            found, reached = search.advance(ranks.start, ranks.stop, SAMPLE_TURN, 1, deadline)
            if reached < ranks.stop:
                waiting.append(range(reached, ranks.stop))
            if turn > start:
                yield Finds(found, turn)


class _Search:
    """The compiled loop, set up for one job."""

    def __init__(self, job: WordSums, deadline: Deadline) -> None:
        self.job = job
        vocabulary, wanted, rules = job
        self.texts = list(deadline.over(vocabulary.each_text()))
        self.candidates = _candidates(vocabulary.lengths, vocabulary.total, wanted, rules)
        self.fewest_letters = len(rules.letter_digits) if wanted.all_digits else 0
        self.loop = CandidateLoop(
            rules.base, mask_of(rules.letter_digits), wanted.addends[-1], list(vocabulary.required)
        )
        places = sum(length * words for length, words in vocabulary.lengths)
        self.loop.store_words(deadline.over(_spellings(job)), len(self.texts), places)

    def advance(self, start: int, stop: int, budget: int, most: int, deadline: Deadline) -> Finds[WordEquation]:
        """Returns up to `most` puzzles from the start of a range of ranks, with the rank to go on from."""
        deadline.check()
        candidates, wanted, texts = self.candidates, self.job.wanted, self.texts
        block = candidates.block_of(start)
        stop = min(stop, block.stop)
        first, end = candidates.unrank(block, start), candidates.unrank(block, stop)
        self.loop.begin(first, end, wanted.repeats, wanted.product, block.extra_places, self.fewest_letters)
        if wanted.grade or wanted.product:
            most = 1 if wanted.grade else min(most, MOST_PRODUCTS)
        found = []
        for find in self.loop.advance(budget, most):
            operands = [texts[addend] for addend in find.addends]
            equation = WordEquation(operands, "*" if wanted.product else "+", texts[find.total])
            if (find.sure and not wanted.grade) or self._is_wanted(equation, find.sure, deadline):
                found.append(equation)
        if self.loop.done:
            return Finds(found, stop)
        reached = candidates.rank(block, self.loop.position())
        return Finds(found, min(max(reached, start + 1), stop))

    def _is_wanted(self, equation: WordEquation, is_surely_unique: bool, deadline: Deadline) -> bool:
        puzzle = equation.puzzle(self.job.rules)
        return (is_surely_unique or is_unique(puzzle, deadline)) and has_grade(puzzle, self.job.wanted.grade, deadline)


def _search_of(job: WordSums, deadline: Deadline) -> _Search:
    """Returns the search for a job. A large list takes seconds to set up, so each thread keeps the last."""
    search: _Search | None = getattr(_last_built, "search", None)
    if search is None or search.job != job:
        search = _last_built.search = _Search(job, deadline)
    return search


@lru_cache(maxsize=1)
def _candidates(lengths: tuple[tuple[int, int], ...], total: int | None, wanted: Wanted, rules: Rules) -> Candidates:
    extras = {addends: _spare(addends, wanted.product, rules) for addends in wanted.addends}
    return Candidates(dict(lengths), extras, wanted.repeats, total)


def _spare(operands: int, product: bool, rules: Rules) -> int:
    """Returns how many places longer than the longest operand the result can be."""
    if rules.leading_zeros:
        return ANY_LENGTH
    return LONGEST_FACTOR * operands if product else len(digits_of(operands - 1, rules.base))


def _spellings(job: WordSums) -> Iterator[Spelling]:
    """Yields each word as the compiled loop takes it."""
    rules = job.rules
    largest_word = LARGEST_SUM // (job.wanted.addends[-1] + 1) // rules.base
    numbers: dict[str, int] = {}  # of the letters
    for letters in job.vocabulary.each_spelling():
        from_units_up = [numbers.setdefault(letter, len(numbers)) for letter in reversed(letters)]
        cells = tuple(reversed(from_units_up))
        factor = 1 if rules.base ** len(cells) < largest_word else 0  # a word that could overflow has no weights
        leader = NO_LEADER if rules.may_start_with_zero(len(cells)) else cells[0]
        yield Spelling(weights_of([Term(factor, cells)], rules.base).by_unknown, leader, len(cells))
