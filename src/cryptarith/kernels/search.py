"""What every search has in common: it runs for a budget of work, returns, and can be resumed."""

from . import machine


def is_compiled() -> bool:
    return machine.compiled()


class Search:
    """A depth-first search for the digits of `width` unknowns.

    `work` counts in units of about 10 ns of compiled time, so that different searches can share a clock that does
    not depend on the machine. `found` counts the solutions so far, and `done` says that there are no more.
    """

    def __init__(self, width: int, depth: int) -> None:
        self.memory: list[bytearray] = []
        self.width = width
        self.digits = machine.integers(self.memory, width)
        self.level = 0
        self.options = machine.integers(self.memory, depth + 1)  # the branches at each level, as a mask
        self.untried = machine.integers(self.memory, depth + 1)
        self.room = 1 + 2048 // (width + 1)
        self.kept = machine.octets(self.memory, self.room * width)
        self.work = self.found = self.stop = self.enough = self.held = 0
        self.done = self.listing = self.doubtful = False

    def advance(self, budget: int, wanted: int) -> list[bytes]:
        """Searches on for `budget` work or `wanted` solutions, and returns them. With 0 wanted it only counts.

        If `doubtful` is then set, the last one returned is too large to check in machine words, and is not counted.
        """
        self.listing, self.doubtful, self.held = wanted > 0, False, 0
        self.stop = self.work + budget
        self.enough = self.found + wanted if wanted else -1
        state = machine.release_gil()
        self.run()
        machine.acquire_gil(state)
        return [bytes(self.kept[i * self.width : (i + 1) * self.width]) for i in range(self.held)]

    def progress(self) -> float:
        """The part of the tree that lies behind, as if sibling branches were of one size."""
        behind, share = 0.0, 1.0
        for level in range(self.level + 1):
            if self.options[level]:
                share /= machine.size(self.options[level])
                tried = machine.size(self.options[level] ^ self.untried[level])
                behind += share * (tried if level == self.level else tried - 1)
        return 1.0 if self.done else behind

    def run(self) -> None:
        """Searches until `work` reaches `stop` or the search is done, calling `record` on each solution."""

    def record(self, sure: bool) -> None:
        """Takes `digits` as a solution."""
        self.found += sure
        self.doubtful = not sure
        self.work += 0 if sure else 2000 + 50 * self.width  # Python must decide it
        if self.listing or not sure:
            for i in range(self.width):
                self.kept[self.held * self.width + i] = self.digits[i]
            self.held += 1
        if not sure or self.held == self.room or self.found == self.enough:
            self.stop = 0
