"""Sums and products of words from a list."""

import random
import threading
from collections import deque
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..kernels.linear.candidate_loop import CandidateLoop, Spelling
from ..model.domains import mask_of
from ..model.errors import PuzzleError
from ..model.numerals import digits_of
from ..model.rules import Rules
from ..reader.puzzles import read_puzzle
from ..reader.word_lists import Listed, read_words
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
    """A job. It holds the words as one string, which is quick to send and to compare."""

    words: str
    wanted: Wanted
    rules: Rules

    @classmethod
    def of(cls, words: list[Listed], wanted: Wanted, rules: Rules, seed: int | None = None) -> "WordSums":
        """The order of the list makes no difference. A seed shuffles the words of each length."""
        every = {word.letters: word for word in (*_named(wanted, rules), *words)}
        ordered = sorted(every.values(), key=lambda word: word.letters)
        if seed is not None:
            random.Random(seed).shuffle(ordered)
        ordered.sort(key=lambda word: -len(word.letters))
        return cls("\n".join(word.text for word in ordered), wanted, rules)

    @property
    def size(self) -> int:
        return self._search().candidates.size

    def scan(self, start: int, stop: int) -> Iterator[tuple[list[str], int]]:
        while start < stop:
            found, start = self._search().advance(start, stop, TURN, 256)
            yield found, start

    def sample(self, seed: int) -> Iterator[list[str]]:
        """Every puzzle, in an order that is varied from the start: strata of the candidates take turns to give one."""
        size = self.size
        strata = min(size // 64 + 1, MOST_STRATA)
        turns = deque(
            (size * i // strata, size * (i + 1) // strata) for i in random.Random(seed).sample(range(strata), strata)
        )
        while turns and size:
            start, stop = turns.popleft()
            found, start = self._search().advance(start, stop, SAMPLE_TURN, 1)
            turns += [(start, stop)] * (start < stop)
            yield found

    def _search(self) -> "_Search":
        """A large list takes a second to set up, so each thread keeps the last."""
        search: _Search | None = getattr(_built, "search", None)
        if search is None or search.job != self:
            search = _built.search = _Search(self)
        return search


class _Search:
    def __init__(self, job: WordSums) -> None:
        self.job, wanted, rules = job, job.wanted, job.rules
        digits = digits_in(rules)
        words = read_words([job.words], rules.case_sensitive, len(digits))[0]
        self.texts = [word.text for word in words]
        named = [word.letters for word in _named(wanted, rules)]
        position = {word.letters: i for i, word in enumerate(words) if word.letters in named}
        total = None if wanted.total is None else position[named.pop()]
        required = sorted({position[letters] for letters in named})
        self.spares = {addends: _spare(addends, wanted.product, rules) for addends in wanted.addends}
        self.candidates = Candidates([len(word.letters) for word in words], self.spares, wanted.repeats, total)
        alphabet: dict[str, int] = {}
        largest = (1 << 62) // (wanted.addends[-1] + 1) // rules.base
        spellings = [_spelling(word, alphabet, rules, largest) for word in words]
        self.loop = CandidateLoop(spellings, rules.base, mask_of(digits), wanted.addends[-1], required)
        self.fewest = len(digits) * wanted.all_digits

    def advance(self, start: int, stop: int, budget: int, most: int) -> tuple[list[str], int]:
        """Some puzzles from the start of a range, and the candidate to go on from."""
        candidates, wanted = self.candidates, self.job.wanted
        block = candidates.block_of(start)
        stop = min(stop, candidates.starts[block + 1])
        spare = self.spares[candidates.blocks[block].addends]
        first, end = candidates.unrank(block, start), candidates.unrank(block, stop)
        self.loop.begin(first, end, wanted.repeats, wanted.product, spare, self.fewest)
        sign, texts, found = " * " if wanted.product else " + ", self.texts, []
        for find in self.loop.advance(budget, 1 if wanted.grade else min(most, 16) if wanted.product else most):
            text = f"{sign.join([texts[addend] for addend in find.addends])} = {texts[find.total]}"
            if not find.sure or wanted.grade:
                puzzle = read_puzzle(text, self.job.rules)
                if not (find.sure or is_unique(puzzle)) or not has_grade(puzzle, wanted.grade):
                    continue
            found.append(text)
        return found, stop if self.loop.done else min(
            max(candidates.rank(block, self.loop.position()), start + 1), stop
        )


def _named(wanted: Wanted, rules: Rules) -> list[Listed]:
    """The words to include, and last the total."""
    named = []
    for text in wanted.include + ((wanted.total,) if wanted.total is not None else ()):
        words, unused = read_words([text], rules.case_sensitive, len(digits_in(rules)))
        if len(words) != 1 or unused:
            raise PuzzleError(
                f"{text!r} cannot be used: it is {'an entry ' + min(unused) if unused else 'not one word'}"
            )
        named += words
    return named


def _spare(addends: int, product: bool, rules: Rules) -> int:
    """How much longer than the longest operand the result can be, or -1 if lengths say nothing."""
    if rules.leading_zeros:
        return -1
    return 100 * addends if product else len(digits_of(addends - 1, rules.base))


def _spelling(word: Listed, alphabet: dict[str, int], rules: Rules, largest: int) -> Spelling:
    weights: dict[int, int] = {}
    place = 1 if rules.base ** len(word.letters) < largest else 0
    for letter in reversed(word.letters):
        number = alphabet.setdefault(letter, len(alphabet))
        weights[number] = weights.get(number, 0) + place
        place *= rules.base
    may_be_zero = rules.leading_zeros if len(word.letters) > 1 else rules.lone_zero
    return Spelling(weights, -1 if may_be_zero else alphabet[word.letters[0]], len(word.letters))
