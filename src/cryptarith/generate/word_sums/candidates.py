"""Numbers every choice of a total and addends, so that any range of them can be handed out or resumed.

A candidate is the position of its total, and then those of its addends, rising. Its rank is its number in the order of
CandidateLoop, found by the combinatorial number system.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import accumulate
from math import comb
from typing import NamedTuple

ANY_LENGTH = -1  # as `extra_places`: the lengths of the words rule nothing out


class Block(NamedTuple):
    """The candidates of some totals that have the same addends to choose from."""

    addends: int  # how many
    extra_places: int  # the most places by which a total can be longer than its longest addend
    totals: range
    first_word: int  # that is short enough to be an addend
    per_total: int  # candidates
    start: int  # the rank of the first

    @property
    def stop(self) -> int:
        return self.start + len(self.totals) * self.per_total


class Candidates:
    def __init__(self, lengths: dict[int, int], extras: dict[int, int], repeats: bool, total: int | None) -> None:
        """`lengths` has how many words there are of each length, and `extras` the extra places by number of addends."""
        self.words = sum(lengths.values())
        self.repeats = repeats
        self.step = 0 if repeats else 1  # from an addend to the first word that may follow it
        self.blocks: list[Block] = []
        self.size = 0
        for addends, extra_places in extras.items():
            for length, stop in zip(lengths, accumulate(lengths.values())):
                totals = range(stop - lengths[length], stop)
                first_word, too_short = 0, self.words
                if extra_places != ANY_LENGTH:
                    first_word = totals.start
                    too_short = sum(count for other, count in lengths.items() if other + extra_places >= length)
                if total is not None:
                    totals = range(total, total + 1) if total in totals else range(0)
                per_total = self._choices(first_word, addends) - self._choices(too_short, addends)
                if totals and per_total:
                    self.blocks.append(Block(addends, extra_places, totals, first_word, per_total, self.size))
                    self.size = self.blocks[-1].stop
        self._starts = [block.start for block in self.blocks]

    def block_of(self, rank: int) -> Block:
        return self.blocks[bisect_right(self._starts, rank) - 1]

    def unrank(self, block: Block, rank: int) -> list[int]:
        """Returns a candidate of the block; for the rank just past it, something that sorts after all of them."""
        nth_total, rest = divmod(rank - block.start, block.per_total)
        chosen = [block.totals.start + nth_total]
        if rank == block.stop:
            return chosen + [-1] * block.addends
        first = block.first_word
        for left in range(block.addends, 0, -1):
            word = self._word_with(self._choices(first, left) - rest, first, left)
            rest -= self._choices(first, left) - self._choices(word, left)
            chosen.append(word)
            first = word + self.step
        return chosen

    def rank(self, block: Block, prefix: Sequence[int]) -> int:
        """Returns the rank of the first candidate that does not sort before this start of one."""
        total, *addends = prefix
        first, within_total = block.first_word, 0
        for left, word in zip(range(block.addends, 0, -1), addends):
            word = max(word, first)
            within_total += self._choices(first, left) - self._choices(word, left)
            first = word + self.step
        before_total = (total - block.totals.start) * block.per_total
        return min(block.start + before_total + min(within_total, block.per_total), block.stop)

    def _word_with(self, later: int, first: int, addends: int) -> int:
        """Returns the first addend of the combination of addends that is `later` from the end."""
        return bisect_left(range(self.words), True, first, key=lambda word: self._choices(word + 1, addends) < later)

    def _choices(self, first: int, addends: int) -> int:
        """Returns in how many ways so many addends can be chosen from the words from `first` on."""
        words = max(self.words - first, 0)
        return comb(words + addends - 1 if self.repeats else words, addends)
