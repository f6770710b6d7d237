"""Sums and products of words from a list."""

import random
import re
import threading
from collections import deque
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from ..kernels.linear.candidate_loop import CandidateLoop, Spelling
from ..model.deadlines import Deadline, sorted_within
from ..model.domains import mask_of
from ..model.errors import PuzzleError
from ..model.numerals import digits_of
from ..model.rules import Rules
from ..reader.puzzles import read_puzzle
from ..reader.word_lists import WordList, read_words
from ..running.jobs import Finds
from .candidates import Candidates
from .selection import has_grade, is_unique

TURN = 1_000_000  # of work: about 10 ms
SAMPLE_TURN = 100_000
MOST_STRATA = 1 << 16

_built = threading.local()


class Wanted(NamedTuple):
    addends: range
    product: bool = False
    total: str | None = None
    include: tuple[str, ...] = ()
    repeats: bool = False
    all_digits: bool = False
    grade: str | None = None


def digits_in(rules: Rules) -> Sequence[int]:
    return range(rules.base) if rules.digits is None else rules.digits


class WordSums(NamedTuple):
    """A job. Its words are sorted longest first, and packed into two strings, which are quick to send and compare."""

    words: str  # one a line
    wanted: Wanted
    rules: Rules
    letters: str  # a line for each word, as in the keys of `WordList.texts`
    lengths: tuple[tuple[int, int], ...]  # each length of word, and how many words have it
    named: tuple[int, ...]  # the positions of the words to include, and last of the total

    @classmethod
    def of(cls, words: WordList, wanted: Wanted, rules: Rules, seed: int | None, deadline: Deadline) -> "WordSums":
        """The order of the list makes no difference. A seed shuffles the words of each length."""
        named = [_add_named(text, words, deadline) for text in (*wanted.include, wanted.total) if text is not None]
        if not words.texts:
            raise PuzzleError("; ".join(["the list has no word that can be used", *words.left_out.notes()]))
        ordered = sorted_within(words.texts, deadline)
        if seed is not None:
            _shuffle(ordered, random.Random(seed), deadline)
        by_length: dict[int, list[str]] = {}
        for letters in deadline.over(ordered):
            by_length.setdefault(letters.count(" ") + 1, []).append(letters)
        lengths = tuple((length, len(by_length[length])) for length in sorted(by_length, reverse=True))
        ordered = [letters for length, _ in lengths for letters in deadline.over(by_length[length])]
        positions = {letters: i for i, letters in enumerate(deadline.over(ordered)) if letters in named}
        texts = "\n".join([words.texts[letters] for letters in deadline.over(ordered)])
        return cls(texts, wanted, rules, "\n".join(ordered), lengths, tuple(positions[letters] for letters in named))

    @property
    def size(self) -> int:
        return _candidates(self.lengths, self.wanted, self.rules, self.named).size

    def scan(self, start: int, stop: int, deadline: Deadline) -> Iterator[Finds[str]]:
        search = self._search(deadline)
        while start < stop:
            deadline.check()
            found, start = search.advance(start, stop, TURN, 256, deadline)
            yield Finds(found, start)

    def sample(self, seed: int, deadline: Deadline) -> Iterator[list[str]]:
        """Every puzzle, in an order that is varied from the start: strata of the candidates take turns to give one."""
        size, search = self.size, self._search(deadline)
        strata = min(size // 64 + 1, MOST_STRATA)
        turns = deque(
            (size * i // strata, size * (i + 1) // strata) for i in random.Random(seed).sample(range(strata), strata)
        )
        while turns and size:
            deadline.check()
            start, stop = turns.popleft()
            found, start = search.advance(start, stop, SAMPLE_TURN, 1, deadline)
            turns += [(start, stop)] * (start < stop)
            yield found

    def _search(self, deadline: Deadline) -> "_Search":
        """A large list takes a second to set up, so each thread keeps the last."""
        search: _Search | None = getattr(_built, "search", None)
        if search is None or search.job != self:
            search = _built.search = _Search(self, deadline)
        return search


def _shuffle(items: list[str], rng: random.Random, deadline: Deadline) -> None:
    """Gives the order that `rng.shuffle` does, which cannot be stopped at a deadline."""
    for last in deadline.over(range(len(items) - 1, 0, -1)):
        other = rng.randrange(last + 1)
        items[last], items[other] = items[other], items[last]


@lru_cache(maxsize=1)
def _candidates(
    lengths: tuple[tuple[int, int], ...], wanted: Wanted, rules: Rules, named: tuple[int, ...]
) -> Candidates:
    spares = {addends: _spare(addends, wanted.product, rules) for addends in wanted.addends}
    return Candidates(dict(lengths), spares, wanted.repeats, None if wanted.total is None else named[-1])


class _Search:
    def __init__(self, job: WordSums, deadline: Deadline) -> None:
        self.job, wanted, rules = job, job.wanted, job.rules
        digits = digits_in(rules)
        self.texts = [line[0] for line in deadline.over(re.finditer(".+", job.words))]
        required = sorted(set(job.named[: len(wanted.include)]))
        self.candidates = _candidates(job.lengths, wanted, rules, job.named)
        alphabet: dict[str, int] = {}
        largest = (1 << 62) // (wanted.addends[-1] + 1) // rules.base
        lines = deadline.over(re.finditer(".+", job.letters))
        spellings = (_spelling(line[0].split(" "), alphabet, rules, largest) for line in lines)
        self.loop = CandidateLoop(rules.base, mask_of(digits), wanted.addends[-1], required)
        self.loop.store_words(spellings, len(self.texts), sum(length * count for length, count in job.lengths))
        self.fewest = len(digits) * wanted.all_digits

    def advance(self, start: int, stop: int, budget: int, most: int, deadline: Deadline) -> tuple[list[str], int]:
        """Some puzzles from the start of a range, and the candidate to go on from."""
        candidates, wanted = self.candidates, self.job.wanted
        block = candidates.block_of(start)
        stop = min(stop, candidates.starts[block + 1])
        spare = _spare(candidates.blocks[block].addends, wanted.product, self.job.rules)
        first, end = candidates.unrank(block, start), candidates.unrank(block, stop)
        self.loop.begin(first, end, wanted.repeats, wanted.product, spare, self.fewest)
        sign, texts, found = " * " if wanted.product else " + ", self.texts, []
        for find in self.loop.advance(budget, 1 if wanted.grade else min(most, 16) if wanted.product else most):
            total, addends, sure = find.total, find.addends, find.sure
            text = f"{sign.join([texts[addend] for addend in addends])} = {texts[total]}"
            if not sure or wanted.grade:
                puzzle = read_puzzle(text, self.job.rules)
                if not (sure or is_unique(puzzle, deadline)) or not has_grade(puzzle, wanted.grade, deadline):
                    continue
            found.append(text)
        return found, stop if self.loop.done else min(
            max(candidates.rank(block, self.loop.position()), start + 1), stop
        )


def _add_named(text: str, words: WordList, deadline: Deadline) -> str:
    """Adds a word that an option names to the list, and returns its letters."""
    if not isinstance(text, str):
        raise PuzzleError(f"a word must be a string, not {text!r}")
    alone = read_words([text], words.case_sensitive, words.most_letters, deadline)
    if len(alone.texts) != 1 or alone.left_out.counts:
        fault = f"an entry {min(alone.left_out.counts)}" if alone.left_out.counts else "not one word"
        raise PuzzleError(f"{text!r} cannot be used: it is {fault}")
    ((letters, spelled),) = alone.texts.items()
    words.texts.setdefault(letters, spelled)
    return letters


def _spare(addends: int, product: bool, rules: Rules) -> int:
    """How much longer than the longest operand the result can be, or -1 if lengths say nothing."""
    if rules.leading_zeros:
        return -1
    return 100 * addends if product else len(digits_of(addends - 1, rules.base))


def _spelling(letters: list[str], alphabet: dict[str, int], rules: Rules, largest: int) -> Spelling:
    weights: dict[int, int] = {}
    place = 1 if rules.base ** len(letters) < largest else 0
    for letter in reversed(letters):
        number = alphabet.setdefault(letter, len(alphabet))
        weights[number] = weights.get(number, 0) + place
        place *= rules.base
    may_be_zero = rules.leading_zeros if len(letters) > 1 else rules.lone_zero
    return Spelling(weights, -1 if may_be_zero else alphabet[letters[0]], len(letters))
