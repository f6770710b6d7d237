"""What every search has in common: it runs for a budget of work, returns, and can be resumed."""

from . import machine

BUFFER_BYTES = 2048  # Solutions go back to Python in lots of this size: cheap to set up, yet seldom full.
# Python takes this much work to decide a doubtful solution exactly.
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
        share = 1.0  # of the tree, for one branch at this level
        for level in range(self.level + 1):
            if self.options[level]:
                share /= machine.popcount(self.options[level])
                finished = machine.popcount(self.options[level] ^ self.untried[level])
                if level < self.level:
                    finished -= 1  # The latest branch is still being searched.
                behind += share * finished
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
        if self.listing or not sure:
            for i in range(self.width):
                self.buffer[self.buffered * self.width + i] = self.digits[i]
            self.buffered += 1
        if not sure or self.buffered == self.capacity or self.found == self.enough:
            self.stop = 0
