"""The generator's loop: it tries each choice of a total and some addends from a list of words."""

from collections.abc import Iterator

from .. import machine
from .branch_and_bound import WeightSearch

MOST_FINDS = 256  # One call returns at most so many, which is enough to hide the cost of the call.
WORK_TO_SET_UP = 20  # This is the cost of sorting one candidate's letters by weight.
WORK_BEFORE_PLANNING = 8  # Half of all candidates fail in their top columns, for less than a plan would cost.
MOST_WORK_A_CANDIDATE = 50_000  # After half a millisecond, the full solver is likely to do better.

# What is known of a candidate:
REJECTED = 0  # It has no solution, or several that are not wanted.
UNIQUE = 1
UNDECIDED = 2


class Spelling:
    """A word of the list, with its letters numbered from 0 across the whole list.

    `weights` has the weight of each letter, or 0 for each if a sum could overflow. `leader` is the letter that may
    not be 0, or -1 if there is none.
    """

    def __init__(self, weights: dict[int, int], leader: int, length: int) -> None:
        self.weights = weights
        self.leader = leader
        self.length = length


class Find:
    """A candidate, by the numbers of its words. If it is `sure` it has exactly one solution.

    Otherwise the caller must solve it, because it is a product, has several solutions, or is too long or too hard.
    """

    def __init__(self, total: int, addends: list[int], sure: bool) -> None:
        self.total = total
        self.addends = addends
        self.sure = sure


class CandidateLoop:
    """The words are sorted longest first, and a candidate is the number of its total and those of its addends, rising.

    Candidates come in lexicographic order. Level 0 holds the total, and level k the kth addend. `pool` is the mask of
    the digits that letters may take, and `required` lists, rising, the words that must appear. With `keeps_several`, a
    sum with several solutions is found too.
    """

    def __init__(self, base: int, pool: int, most_addends: int, required: list[int], keeps_several: bool) -> None:
        self.keeps_several = keeps_several
        self.memory: list[bytearray] = []
        self.pool = pool
        self.most_letters = machine.popcount(pool)
        self.required = machine.integers_from(self.memory, required)
        self.required_count = len(required)
        # Each letter of the candidate has a slot. A word is entered before its letters are counted, so there may be
        # twice as many as digits.
        self.letter_in_slot = machine.integers(self.memory, 2 * base)
        levels = most_addends + 2
        self.chosen = machine.integers(self.memory, levels)  # the word at each level
        self.end = machine.integers(self.memory, levels)  # the candidate at which to stop
        # For each level, of the words before it:
        self.slots_filled = machine.integers(self.memory, levels)  # how many they fill
        self.slot_weights = machine.integer_arrays(self.memory, levels, 2 * base)
        self.nonzero_slots = machine.integers(self.memory, levels)  # the slots that may not be 0, as a mask
        self.joint_signature = machine.integers(self.memory, levels)  # the union of their signatures
        self.too_long = machine.integers(self.memory, levels)  # whether one of them has no weights
        # For each find:
        self.found_words = machine.integers(self.memory, MOST_FINDS * levels)
        self.found_sure = machine.integers(self.memory, MOST_FINDS)
        self.finds = 0
        self.search = WeightSearch(base, base)
        self.work = 0
        self.done = False

    def store_words(self, words: Iterator[Spelling], word_count: int, places: int) -> None:
        """Copies so many words, with so many places in all, into arrays. Call it once, before anything else.

        No word may have more letters than there are digits. They come one at a time, since a list may have millions.
        """
        self.word_count = word_count
        self.leader = machine.integers(self.memory, self.word_count)
        self.length = machine.integers(self.memory, self.word_count)
        # A signature is a word's letters folded into a mask, which may undercount them but never overcounts.
        self.signature = machine.integers(self.memory, self.word_count)
        # A term is one letter of one word, with its weight.
        self.first_term = machine.integers(self.memory, self.word_count + 1)
        self.letter = machine.integers(self.memory, places)
        self.weight = machine.integers(self.memory, places)
        term = 0
        alphabet_size = 0
        for word in range(self.word_count):
            spelling = next(words)
            self.leader[word] = spelling.leader
            self.length[word] = spelling.length
            for letter, weight in spelling.weights.items():
                self.letter[term] = letter
                self.weight[term] = weight
                self.signature[word] |= machine.bit(letter % machine.MASK_BITS)
                alphabet_size = max(alphabet_size, letter + 1)
                term += 1
            self.first_term[word + 1] = term
        self.slot_of = machine.integers(self.memory, alphabet_size)  # of a letter; stale unless `letter_in_slot` agrees

    def begin(
        self, start: list[int], end: list[int], repeats: bool, product: bool, extra_places: int, fewest_letters: int
    ) -> None:
        """Sets the loop to run from the candidate `start` up to, but without, `end`.

        With `repeats` an addend may stand twice, and with `product` the addends are multiplied. The total is at most
        `extra_places` places longer than the first addend, or with -1, of any length.
        """
        self.addends = len(start) - 1
        self.least_step = 0 if repeats else 1  # from one addend's number to the next
        self.product = product
        self.extra_places = extra_places
        self.fewest_letters = fewest_letters
        for level in range(self.addends + 1):
            self.chosen[level] = start[level]
            self.end[level] = end[level]
        self.done = False
        self.level = 0
        while self.level < self.addends and self.enter(self.level, self.chosen[self.level]):
            self.level += 1
        if self.level == self.addends:
            self.chosen[self.level] -= 1  # `next_word` moves on by one, and must not miss the start.

    def advance(self, budget: int, most: int) -> list[Find]:
        """Goes on for `budget` work or `most` finds, up to MOST_FINDS, and returns the finds."""
        most = min(most, MOST_FINDS)
        self.finds = 0
        self.work = 0
        state = machine.release_gil()
        while self.work < budget and self.finds < most and not self.done:
            self.next_word()
        machine.acquire_gil(state)
        return [self.find_at(index) for index in range(self.finds)]

    def find_at(self, index: int) -> Find:
        first = index * (self.addends + 1)
        addends = [self.found_words[first + level] for level in range(1, self.addends + 1)]
        return Find(self.found_words[first], addends, self.found_sure[index] != 0)

    def position(self) -> list[int]:
        """Returns the start of a candidate such that all before it have been tried, and none after."""
        words = [self.chosen[level] for level in range(self.level + 1)]
        words[-1] += 1
        return words

    def next_word(self) -> None:
        """Moves the current level on to the next word that may fit, and goes down or up from there."""
        level = self.level
        signature = self.joint_signature[level]
        last = self.last_word(level)
        word = self.chosen[level] + 1
        while word <= last and machine.popcount(signature | self.signature[word]) > self.most_letters:
            word += 1
        self.work += 1 + ((word - self.chosen[level]) >> 3)
        self.chosen[level] = word if word <= last else self.word_count
        if self.is_past_end(level):
            self.done = True
        elif word > last:
            self.level -= 1
        elif self.enter(level, word):
            if level == self.addends:
                self.decide()
            else:
                first = word + self.least_step if level else self.first_addend(word)
                self.level += 1
                self.chosen[self.level] = first - 1

    def is_past_end(self, level: int) -> bool:
        """Tells whether no candidate that starts with the words up to this level comes before `end`."""
        for i in range(level + 1):
            if self.chosen[i] != self.end[i]:
                return self.chosen[i] > self.end[i]
        # The words so far are those of `end`, which is reached if they are all of it or the total is past the list.
        return level == self.addends or self.end[0] == self.word_count

    def first_addend(self, total: int) -> int:
        """Returns the first word that is not too long to be an addend of this total."""
        if self.extra_places < 0:
            return 0
        low = 0
        high = total
        while low < high:
            middle = (low + high) >> 1
            if self.length[middle] > self.length[total]:
                low = middle + 1
            else:
                high = middle
        return low

    def last_word(self, level: int) -> int:
        """Returns the last word that a level may take without passing over a required one."""
        if level > 0:
            for i in range(self.required_count):
                word = self.required[i]
                if word != self.chosen[0] and (level == 1 or word > self.chosen[level - 1]):
                    return word
        return self.word_count - 1

    def may_take(self, level: int, word: int) -> bool:
        """Tells whether the word suits the level by its length, and leaves room for the required words."""
        total = self.chosen[0]
        if level > 0 and (word == total or word > self.last_word(level)):
            return False
        if level == 1 and self.extra_places >= 0 and self.length[word] + self.extra_places < self.length[total]:
            return False
        missing = 0
        for i in range(self.required_count):
            if self.required[i] != total and (level == 0 or self.required[i] > word):
                missing += 1
        return missing <= self.addends - level

    def enter(self, level: int, word: int) -> bool:
        """Adds the word to those of the levels before. Returns False if that rules out every candidate."""
        if not self.may_take(level, word):
            return False
        slots = self.slots_filled[level]
        weights = self.slot_weights[level + 1]
        for slot in range(slots):
            weights[slot] = self.slot_weights[level][slot]
        for term in range(self.first_term[word], self.first_term[word + 1]):
            letter = self.letter[term]
            slot = self.slot_of[letter]
            if slot >= slots or self.letter_in_slot[slot] != letter:
                slot = slots
                slots += 1
                self.slot_of[letter] = slot
                self.letter_in_slot[slot] = letter
                weights[slot] = 0
            weights[slot] += self.weight[term] if level else -self.weight[term]
        if slots > self.most_letters:
            return False
        self.slots_filled[level + 1] = slots
        self.nonzero_slots[level + 1] = self.nonzero_slots[level]
        if self.leader[word] >= 0:
            self.nonzero_slots[level + 1] |= machine.bit(self.slot_of[self.leader[word]])
        self.joint_signature[level + 1] = self.joint_signature[level] | self.signature[word]
        has_weights = self.weight[self.first_term[word]] != 0
        self.too_long[level + 1] = self.too_long[level] or not has_weights
        return True

    def decide(self) -> None:
        """Keeps the candidate, whose words are all chosen, as a find unless it can be rejected."""
        words = self.addends + 1
        if self.slots_filled[words] < self.fewest_letters:
            return
        if self.product and not self.product_may_fit():
            return
        verdict = UNDECIDED if self.product or self.too_long[words] else self.solve(words)
        if verdict != REJECTED:
            for level in range(words):
                self.found_words[self.finds * words + level] = self.chosen[level]
            self.found_sure[self.finds] = verdict == UNIQUE
            self.finds += 1

    def product_may_fit(self) -> bool:
        """Tells whether a product of words so long can have the length of the total."""
        if self.extra_places < 0:
            return True
        excess = -self.length[self.chosen[0]]
        for level in range(1, self.addends + 1):
            excess += self.length[self.chosen[level]]
        return 0 <= excess < self.addends

    def solve(self, words: int) -> int:
        """Searches the sum of the chosen words for a short while, and returns UNIQUE, REJECTED or UNDECIDED."""
        self.search.unknowns.clear()
        for slot in range(self.slots_filled[words]):
            # A leader loses bit 0, which is the digit 0. A jump here would often be mispredicted.
            domain = self.pool & ~((self.nonzero_slots[words] >> slot) & 1)
            if not domain:
                return REJECTED
            self.search.unknowns.add(self.slot_weights[words][slot], domain, True)
        self.work += WORK_TO_SET_UP
        if self.search.unknowns.has_twins() and not self.keeps_several:
            return REJECTED
        self.search.ordering.take_by_weight()
        if not self.search_for(WORK_BEFORE_PLANNING):
            self.search.ordering.plan()
            self.search_for(MOST_WORK_A_CANDIDATE)
        if self.search.found > 1 and self.keeps_several:
            return UNDECIDED
        if self.search.done:
            return UNIQUE if self.search.found == 1 else REJECTED
        return REJECTED if self.search.found > 1 else UNDECIDED

    def search_for(self, budget: int) -> bool:
        """Searches from the start, and tells whether so much work reached the end or a second solution."""
        self.search.start(0)
        self.search.count_to(2, budget)
        self.work += self.search.work
        return self.search.done or self.search.found > 1
