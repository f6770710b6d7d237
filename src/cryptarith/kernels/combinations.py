"""The candidate loop of the generator: a total and some addends from a list of words."""

from . import machine
from .weights import Weights

# A word: a weight for each of its letters (0 if that would overflow), the letter that may not be 0 or -1, its length.
Spelling = tuple[dict[int, int], int, int]


class Combinations:
    """The words are sorted longest first, and a candidate is the number of its total and those of its addends, rising.

    Candidates come in lexicographic order. Level 0 holds the total, and level k the kth addend.
    """

    def __init__(self, words: list[Spelling], base: int, pool: int, most_addends: int, required: list[int]) -> None:
        self.memory: list[bytearray] = []
        self.count = count = len(words)
        self.pool, self.digits = pool, machine.size(pool)
        self.first = machine.integers(self.memory, count + 1)  # where a word's letters and weights start
        self.mask = machine.integers(self.memory, count)  # its letters, folded into 62 bits
        self.leader, self.length = machine.integers(self.memory, count), machine.integers(self.memory, count)
        terms = 0
        for weights, _, _ in words:
            terms += len(weights)
        self.letter, self.weight = machine.integers(self.memory, terms), machine.integers(self.memory, terms)
        terms = alphabet = 0
        for word in range(count):
            weights, self.leader[word], self.length[word] = words[word]
            for self.letter[terms], self.weight[terms] in weights.items():
                self.mask[word] |= machine.bit(self.letter[terms] % 62)
                alphabet = max(alphabet, self.letter[terms] + 1)
                terms += 1
            self.first[word + 1] = terms
        self.requirements = len(required)
        self.required = machine.integers(self.memory, self.requirements)  # words that must appear, rising
        for i in range(self.requirements):
            self.required[i] = required[i]
        # Each letter in use has a slot. The sum so far is kept for each level, by slot.
        self.slot, self.holder = machine.integers(self.memory, alphabet), machine.integers(self.memory, 2 * base)
        levels = most_addends + 2
        self.sums = machine.integer_rows(self.memory, levels, 2 * base)
        self.slots, self.letters = machine.integers(self.memory, levels), machine.integers(self.memory, levels)
        self.leaders, self.huge = machine.integers(self.memory, levels), machine.integers(self.memory, levels)
        self.chosen, self.end = machine.integers(self.memory, levels), machine.integers(self.memory, levels)
        self.kept = machine.integers(self.memory, 256 * levels)
        self.search = Weights(base, base)
        self.addends = self.level = self.held = self.work = 0
        self.step = self.spare = self.fewest = 0
        self.product = self.done = False

    def begin(self, start: list[int], end: list[int], repeats: bool, product: bool, spare: int, fewest: int) -> None:
        """From the candidate `start` up to, but without, `end`.

        The total is at most `spare` places longer than the first addend, or with -1, of any length. A candidate has at
        least `fewest` letters.
        """
        self.addends = len(start) - 1
        self.step, self.product, self.spare, self.fewest = 0 if repeats else 1, product, spare, fewest
        for level in range(self.addends + 1):
            self.chosen[level], self.end[level] = start[level], end[level]
        self.level, self.done = 0, False
        while self.level < self.addends and self.enter(self.level, self.chosen[self.level]):
            self.level += 1
        self.chosen[self.level] -= self.level == self.addends  # the next step moves on by one

    def advance(self, budget: int, most: int) -> list[tuple[int, ...]]:
        """Goes on for `budget` work or `most` finds (up to 256), and returns those with exactly one solution.

        Each ends with a flag: 1 if that is sure, or 0 if the caller must solve it (a product, or long or hard).
        """
        self.held = self.work = 0
        state = machine.release_gil()
        while self.work < budget and self.held < most and not self.done:
            self.next_word()
        machine.acquire_gil(state)
        width = self.addends + 2
        return [tuple([self.kept[i * width + j] for j in range(width)]) for i in range(self.held)]

    def position(self) -> list[int]:
        """The start of a candidate such that all before it have been tried, and none after."""
        return [self.chosen[level] + (level == self.level) for level in range(self.level + 1)]

    def next_word(self) -> None:
        level, letters = self.level, self.letters[self.level]
        word = self.chosen[level] + 1
        last = self.last_word(level)
        while word <= last and machine.size(letters | self.mask[word]) > self.digits:
            word += 1
        self.work += 1 + (word - self.chosen[level] >> 3)
        self.chosen[level] = word if word <= last else self.count
        if self.is_past_end(level):
            self.done = True
        elif word > last:
            self.level -= 1
        elif self.enter(level, word):
            if level == self.addends:
                self.decide()
            else:
                self.level += 1
                self.chosen[level + 1] = (word + self.step if level else self.first_addend(word)) - 1

    def is_past_end(self, level: int) -> bool:
        for i in range(level + 1):
            if self.chosen[i] != self.end[i]:
                return self.chosen[i] > self.end[i]
        return level == self.addends or self.end[0] == self.count

    def first_addend(self, total: int) -> int:
        """The first word that is no longer than the total."""
        low, high = 0, total if self.spare >= 0 else 0
        while low < high:
            middle = (low + high) >> 1
            if self.length[middle] > self.length[total]:
                low = middle + 1
            else:
                high = middle
        return low

    def last_word(self, level: int) -> int:
        """A required word must not be passed over."""
        for i in range(self.requirements if level else 0):
            if self.required[i] != self.chosen[0] and (level == 1 or self.required[i] > self.chosen[level - 1]):
                return self.required[i]
        return self.count - 1

    def enter(self, level: int, word: int) -> bool:
        """Adds the word to the sum of the levels before, unless that rules out every candidate."""
        total = self.chosen[0]
        if level and (word == total or word > self.last_word(level)):
            return False
        if level == 1 and self.spare >= 0 and self.length[word] + self.spare < self.length[total]:
            return False
        missing = 0
        for i in range(self.requirements):
            missing += self.required[i] != total and (level == 0 or self.required[i] > word)
        if missing > self.addends - level:
            return False
        slots, sums, leaders = self.slots[level], self.sums[level + 1], self.leaders[level]
        for slot in range(slots):
            sums[slot] = self.sums[level][slot]
        for term in range(self.first[word], self.first[word + 1]):
            letter = self.letter[term]
            slot = self.slot[letter]
            if slot >= slots or self.holder[slot] != letter:
                slot = self.slot[letter] = slots
                self.holder[slot], sums[slot] = letter, 0
                slots += 1
            sums[slot] += self.weight[term] if level else -self.weight[term]
        if slots > self.digits:
            return False
        leaders |= machine.bit(self.slot[self.leader[word]]) if self.leader[word] >= 0 else 0
        self.slots[level + 1], self.leaders[level + 1] = slots, leaders
        self.letters[level + 1] = self.letters[level] | self.mask[word]
        self.huge[level + 1] = self.huge[level] or not self.weight[self.first[word]]
        return True

    def decide(self) -> None:
        top = self.addends + 1
        if self.slots[top] < self.fewest or not self.may_fit():
            return
        solutions = -1 if self.product or self.huge[top] else self.solutions(top)
        if solutions == 1 or solutions == -1:
            for level in range(top):
                self.kept[self.held * (top + 1) + level] = self.chosen[level]
            self.kept[self.held * (top + 1) + top] = solutions == 1
            self.held += 1

    def may_fit(self) -> bool:
        """Whether a product of words so long can have the length of the total."""
        places = -self.length[self.chosen[0]]
        for level in range(1, self.addends + 1):
            places += self.length[self.chosen[level]]
        return not self.product or self.spare < 0 or 0 <= places < self.addends

    def solutions(self, top: int) -> int:
        """1 if there is exactly one, -1 if the search by weight cannot soon tell, and otherwise 0."""
        self.search.levels.count = 0
        for slot in range(self.slots[top]):
            domain = self.pool & ~(self.leaders[top] >> slot & 1)
            if not domain:
                return 0
            self.search.levels.add(self.sums[top][slot], domain, True)
        self.work += 20
        if self.search.levels.has_twins():
            return 0
        self.search.start(0)
        self.search.count_to(2, 50_000)
        self.work += self.search.work
        return self.search.found == 1 if self.search.done else 0 if self.search.found > 1 else -1
