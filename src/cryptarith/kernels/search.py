"""What every search has in common: it runs for a budget of work, returns, and can be resumed."""

from typing import Any

from . import machine

BUFFER_BYTES = 2048  # Solutions go back to Python in lots of this size: cheap to set up, yet seldom full.
# Python takes this much work to decide a doubtful solution, whose numbers are too large for machine words.
WORK_TO_DECIDE = 2000
WORK_TO_DECIDE_A_DIGIT = 50


def is_compiled() -> bool:
    return machine.compiled()


class Search:
    """A depth-first search, at most `depth` levels deep, for the digits of `width` unknowns.

    `found` counts the solutions so far, and `done` says that there are no more.

    `work` counts in units of about 10 ns of compiled time, so that different searches can share a clock that does
    not depend on the machine. Each step adds an estimate of its own cost, such as `size >> 1` for a loop that takes
    5 ns a turn. To change an estimate changes which search finishes first, and so the order of solutions.
    """

    def __init__(self, width: int, depth: int) -> None:
        self.memory: list[bytearray] = []
        self.width = width
        self.digits = machine.integers(self.memory, width)
        self.level = 0
        self.options = machine.integers(self.memory, depth + 1)  # the branches at each level, as a mask
        self.untried = machine.integers(self.memory, depth + 1)  # those that are still to come
        self.work = 0
        self.found = 0
        self.done = False
        # For one call of `advance`:
        self.stop = 0  # the work at which to return
        self.enough = 0  # the number found at which to return
        self.listing = False
        self.doubtful = False
        self.capacity = 1 + BUFFER_BYTES // (self.width + 1)  # in solutions
        self.buffer = machine.octets(self.memory, self.capacity * self.width)
        self.buffered = 0
        self.share = 0
        self.shares = 1
        self.split_level = -1  # at which the tree is shared out
        self.skips_repeats = False

    def take_share(self, share: int, shares: int, model: Any) -> bool:
        """Leaves a new search one of so many parts of the solutions, and tells whether it can be divided.

        Searches that are built alike and have the same `model`, which is one that has run, then find each solution
        once between them. All walk the top of the tree, and below it each takes the branches that it `owns`.
        """
        self.share = share
        self.shares = shares
        return self.split_like(model)

    def split_like(self, model: Any) -> bool:
        """Chooses where the tree is shared out, and tells whether there is such a place."""
        return False

    def owns(self, key: int) -> bool:
        """Tells whether a branch is in this search's share. Its key must depend on nothing but the branch."""
        return machine.hash24(key) % self.shares == self.share

    def skip_repeats(self, weights: list[int], offset: int, keys: int) -> None:
        """From now on, lists a solution only if its key is new. That is the offset plus each digit times its weight.

        The caller proves that it is from 0 to `keys` - 1. Each key takes a bit.
        """
        self.key_weight = machine.integers_from(self.memory, weights)
        self.key_offset = offset
        self.keys_seen = machine.integers(self.memory, (keys >> machine.INDEX_BITS) + 1)
        self.skips_repeats = True

    def advance(self, budget: int, wanted: int) -> list[bytes]:
        """Searches on for `budget` work or `wanted` solutions, and returns them. With 0 wanted it only counts.

        If `doubtful` is then set, the last one returned is too large to check in machine words, and is not counted.
        """
        self.stop = self.work + budget
        self.enough = self.found + wanted if wanted else -1
        self.listing = wanted > 0
        self.doubtful = False
        self.buffered = 0
        state = machine.release_gil()
        self.run()
        machine.acquire_gil(state)
        return [bytes(self.buffer[i * self.width : (i + 1) * self.width]) for i in range(self.buffered)]

    def progress(self) -> float:
        """Returns the part of the tree that lies behind, as if sibling branches were of one size."""
        if self.done:
            return 1.0
        behind = 0.0
        part = 1.0  # of the tree, for one branch at this level
        for level in range(self.level + 1):
            if self.options[level]:
                part /= machine.popcount(self.options[level])
                finished = machine.popcount(self.options[level] ^ self.untried[level])
                if level < self.level:
                    finished -= 1  # The latest branch is still being searched.
                behind += part * finished
        return behind

    def run(self) -> None:
        """Searches until `work` reaches `stop` or the search is done, calling `record` on each solution."""

    def record(self, sure: bool) -> None:
        """Takes `digits` as a solution, and stops the run if Python has to see it now."""
        self.doubtful = not sure
        if sure:
            self.found += 1
        else:
            self.work += WORK_TO_DECIDE + WORK_TO_DECIDE_A_DIGIT * self.width
        is_listed = self.listing
        if sure and is_listed and self.skips_repeats:
            is_listed = self.note_key()
        if is_listed or not sure:
            for i in range(self.width):
                self.buffer[self.buffered * self.width + i] = self.digits[i]
            self.buffered += 1
        if not sure or self.buffered == self.capacity or self.found == self.enough:
            self.stop = 0

    def note_key(self) -> bool:
        """Notes the key of the solution in `digits`, and tells whether it is new."""
        key = self.key_offset
        for i in range(self.width):
            key += self.key_weight[i] * self.digits[i]
        flag = machine.bit(key & machine.INDEX_MASK)
        before = self.keys_seen[key >> machine.INDEX_BITS]
        self.keys_seen[key >> machine.INDEX_BITS] = before | flag
        return before & flag == 0
