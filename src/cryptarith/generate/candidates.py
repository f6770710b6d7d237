"""Numbers every choice of a total and addends, so that any range of them can be handed out or resumed."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import accumulate
from math import comb
from typing import NamedTuple


class Block(NamedTuple):
    """Totals that have the same addends to choose from."""

    addends: int
    totals: range
    first: int  # the first word that is short enough to be an addend
    each: int  # candidates for each total


class Candidates:
    """In the order of CandidateLoop. `spares` has the `spare` of its `begin` for each number of addends."""

    def __init__(self, lengths: dict[int, int], spares: dict[int, int], repeats: bool, total: int | None) -> None:
        """`lengths` has how many words there are of each length, the longest first."""
        self.words = sum(lengths.values())
        self.repeats = repeats
        self.blocks = []
        for addends, spare in spares.items():
            for length, stop in zip(lengths, accumulate(lengths.values())):
                totals = range(stop - lengths[length], stop)
                first, too_short = 0, self.words
                if spare >= 0:
                    first = totals.start
                    too_short = sum(count for other, count in lengths.items() if other + spare >= length)
                each = self._ways(first, addends) - self._ways(too_short, addends)
                if each and total is None:
                    self.blocks.append(Block(addends, totals, first, each))
                elif each and total is not None and total in totals:
                    self.blocks.append(Block(addends, range(total, total + 1), first, each))
        self.starts = [0, *accumulate(len(block.totals) * block.each for block in self.blocks)]
        self.size = self.starts[-1]

    def block_of(self, rank: int) -> int:
        return bisect_right(self.starts, rank) - 1

    def unrank(self, number: int, rank: int) -> list[int]:
        """A candidate of that block; for the rank just past it, something that sorts after all of them."""
        addends, totals, first, each = self.blocks[number]
        total, rest = divmod(rank - self.starts[number], each)
        chosen = [totals.start + total]
        if total == len(totals):
            return chosen + [-1] * addends
        for left in range(addends, 0, -1):
            word = self._word_with(self._ways(first, left) - rest, first, left)
            rest -= self._ways(first, left) - self._ways(word, left)
            chosen.append(word)
            first = word + (not self.repeats)
        return chosen

    def rank(self, number: int, start: Sequence[int]) -> int:
        """Of the first candidate that does not sort before this start of one."""
        addends, totals, first, each = self.blocks[number]
        rest = 0
        for left, word in zip(range(addends, 0, -1), start[1:]):
            rest += self._ways(first, left) - self._ways(max(word, first), left)
            first = max(word, first) + (not self.repeats)
        return min(self.starts[number] + (start[0] - totals.start) * each + min(rest, each), self.starts[number + 1])

    def _word_with(self, later: int, first: int, addends: int) -> int:
        """The word that starts the choice from which there are `later` choices to the end."""
        return bisect_left(range(self.words), True, first, key=lambda word: self._ways(word + 1, addends) < later)

    def _ways(self, first: int, addends: int) -> int:
        """To choose that many from the words from `first` on."""
        words = max(self.words - first, 0)
        return comb(words + addends - 1 if self.repeats else words, addends)
