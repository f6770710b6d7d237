"""The search by lattice: it enumerates the points of a reduced lattice that lie in the box of digits and carries."""

from typing import Any

from .. import machine
from ..carries import Equation
from ..search import Search
from .ball import Ball
from .pruning import Passes
from .reduction import Basis

BOX_MARGIN = 1e-6  # A point may lie this far outside the box, through rounding alone.
WORK_BEFORE_EXAMINING = 4  # For each variable, so much work below a point makes the test against the box worth it.
REDUCTION_SHARE = 0.5  # The reduction counts as this much of the search, until the enumeration shows what is left.
LEAST_ROOM = 1e-3  # This keeps the bell curve of `progress` from having no width at the edge of the ball.
LOGISTIC_BASE = 5.5  # This is e^1.7, for which the logistic function is within 0.01 of the normal distribution.
SPLIT_PART = 5  # The tree is shared out one part in so many below its top, well above its widest level.
WORK_BEFORE_PRUNING = 500_000  # of enumeration that has found nothing
SHORT_SEARCH = 15_000_000  # of work in all


class LatticeSearch(Search):
    """Enumerates the integer solutions of column equations that lie in the box of digits and carries.

    The variables are the unknowns, the first `letters` of which take different digits, and then the carries, each
    from 0 to its limit. Level k chooses the multiple of basis vector k, last vector first. That fixes `point[k]`, the
    projection of the solution (scaled, and measured from the centre) away from the earlier vectors.

    Every point is held against the ball around the box, which needs only its length. The box itself rules out more,
    at thirty times the cost, so a point is examined only when some work has been spent below it. Below an examined
    point, the variables that a level settles are tested at once. That is what prunes a sum with few columns for its
    letters, whose last levels hold many points with repeated digits.

    A long search for a first solution starts again in pruned `passes`. Each records just what the one before missed.
    """

    def __init__(self, domains: list[int], letters: int, limits: list[int], equations: list[Equation]) -> None:
        Search.__init__(self, len(domains), 0)
        variables = len(domains) + len(limits)
        self.variables = variables
        self.letters = letters
        self.domain = machine.integers_from(self.memory, domains)
        self.pool = 0  # the digits that letters may take
        for letter in range(self.letters):
            self.pool |= self.domain[letter]
        ball = Ball(domains, letters, self.pool, limits)
        self.basis = Basis(ball, equations)
        self.enumerating = False
        self.passes = Passes(variables)
        self.pruning_due = 0  # the work at which to start pruning, or 0 for never
        self.pace = 0.0  # the part of the full search that a unit of work had done by then
        # For each level, against the ball:
        self.multiple = machine.reals(self.memory, variables)
        self.direction = machine.reals(self.memory, variables)  # Multiples run up from the middle (1), then down (-1).
        self.norm = machine.reals(self.memory, variables + 1)  # the squared length of the point
        # At [k][i], the real multiple of vector i that gives the shortest point, given the multiples from k up.
        self.middle = machine.real_arrays(self.memory, variables + 1, variables)
        # For each level, against the box:
        self.point = machine.real_arrays(self.memory, variables + 1, variables)
        self.chosen_at = machine.integers(self.memory, variables + 1)  # the work done when it took its multiple
        self.free = machine.integers(self.memory, variables + 1)  # the digits that no settled letter has
        self.open_count = machine.integers(self.memory, variables + 1)  # how many letters can still move
        self.open_letters = machine.integer_arrays(self.memory, variables + 1, letters)  # those, as last sorted
        self.settling_count = machine.integers(self.memory, variables + 1)  # how many variables it is the last to move
        self.settling = machine.integer_arrays(self.memory, variables + 1, variables)  # those
        self.lowest_examined = 0  # the lowest level whose point has passed `examine_or_go_back`
        # For each variable:
        self.reach = machine.reals_from(self.memory, ball.reach)
        self.settles_at = machine.integers(self.memory, variables)  # the last level that moves it
        self.sorted = machine.reals(self.memory, letters)  # the coordinates of the open letters in one point

    def split_like(self, model: Any) -> bool:
        return True  # The level is chosen once the rank is known.

    def advance(self, budget: int, wanted: int) -> list[bytes]:
        """Returns the next solutions as any search does, but starts pruning if the first is long in coming."""
        if wanted and not self.found and 0 < self.pruning_due < self.work and not self.done:
            self.consider_pruning()
        return Search.advance(self, budget, wanted)

    def consider_pruning(self) -> None:
        """Starts the passes, unless the full search seems near enough to its end that they would only delay it."""
        self.pace = self.progress() / self.work
        if self.pace * SHORT_SEARCH > 1:
            self.pruning_due = 2 * self.work
            return
        self.pruning_due = 0
        self.passes.start_pruning()
        self.start_pass()

    def run(self) -> None:
        while self.work < self.stop and not self.done:
            if self.enumerating:
                self.branch()
            elif self.basis.overflowed:
                self.work = self.stop  # It stands aside, and another search will finish.
            elif self.basis.empty:
                self.done = True
            elif self.basis.ready:
                self.begin()
            else:
                self.work += self.basis.step()

    def begin(self) -> None:
        """Starts the enumeration, at the level above the last vector of the reduced basis."""
        rank = self.basis.rank
        for j in range(self.variables):
            level = 0
            while level < rank and not self.basis.vectors[level][j]:
                level += 1
            self.settles_at[j] = level
            self.settling[level][self.settling_count[level]] = j
            self.settling_count[level] += 1
            self.point[rank][j] = self.basis.offset[j]
            self.norm[rank] += self.basis.offset[j] * self.basis.offset[j]
            if j < self.letters:
                for above in range(level, rank):
                    self.open_letters[above][self.open_count[above]] = j
                    self.open_count[above] += 1
        for level in range(rank):
            self.middle[rank][level] = -self.basis.position[level]
        self.enumerating = True
        self.passes.begin(rank, self.norm[rank], self.basis.radius * self.basis.radius)
        self.pruning_due = self.work + WORK_BEFORE_PRUNING
        if self.shares > 1:
            self.split_level = rank - 1 - rank // SPLIT_PART
        self.level = rank
        if self.fixed_variables_fit() and (rank > 0 or self.owns(0)):
            self.start_pass()
        self.done = self.level == rank

    def fixed_variables_fit(self) -> bool:
        """Tells whether the variables that no vector moves have proper values, and notes their digits."""
        rank = self.basis.rank
        self.free[rank] = self.pool
        for i in range(self.settling_count[rank]):
            j = self.settling[rank][i]
            if not self.assign_if_allowed(rank, j, self.point[rank][j]):
                return False
        return True

    def start_pass(self) -> None:
        self.level = self.basis.rank
        self.lowest_examined = self.basis.rank
        self.descend()

    def finish_pass(self) -> None:
        if self.passes.is_pruning():
            self.passes.widen(self.found > 0)
            self.start_pass()
        else:
            self.done = True

    def owns_branch(self) -> bool:
        key = 0
        for level in range(self.split_level, self.basis.rank):
            key = machine.hash24(key + machine.truncate(self.multiple[level]))
        return self.owns(key)

    def descend(self) -> None:
        """Goes below a point that lies in the ball. At level 0 it records the point, if that also lies in the box."""
        if self.level == 0:
            while self.lowest_examined > 0:
                if not self.examine_or_go_back():
                    return
            if not self.passes.had_earlier(self.norm):
                self.record(True)
            return
        level = self.level - 1
        self.level = level
        self.multiple[level] = machine.floor(self.middle[level + 1][level])
        self.direction[level] = 1.0
        due = self.chosen_at[self.lowest_examined - 1] + WORK_BEFORE_EXAMINING * self.variables
        if self.work > due and self.lowest_examined > level + 1:
            self.examine_or_go_back()

    def branch(self) -> None:
        """Tries the next multiple at the current level."""
        level = self.level
        multiple = self.multiple[level] + self.direction[level]
        self.multiple[level] = multiple
        self.lowest_examined = max(self.lowest_examined, level + 1)
        self.work += 1
        middle_above = self.middle[level + 1]
        distance = multiple - middle_above[level]
        norm = self.norm[level + 1] + distance * distance * self.basis.norm[level]
        self.norm[level] = norm
        if norm > self.passes.limit[level]:
            self.reverse_or_go_up()
            return
        if level == self.split_level and not self.owns_branch():
            return
        if self.lowest_examined == level + 1 and not self.settle_or_go_back(level):
            return
        middle = self.middle[level]
        mu = self.basis.mu[level]
        for below in range(level):
            middle[below] = middle_above[below] - multiple * mu[below]
        self.chosen_at[level] = self.work
        self.work += level >> 4
        self.descend()

    def reverse_or_go_up(self) -> None:
        """Gives up the current direction, since what rules out a multiple rules out all beyond it."""
        level = self.level
        if self.direction[level] > 0:
            self.multiple[level] = machine.floor(self.middle[level + 1][level]) + 1
            self.direction[level] = -1.0
        else:
            self.level += 1
            if self.level == self.basis.rank:
                self.finish_pass()

    def examine_or_go_back(self) -> bool:
        """Tells whether the highest point not yet examined passes the box. If not, the search goes back to its level.

        If w is a projection of v then |w|^2 = <w, v>, so |w|^2 is at most the largest <w, v> in the box.
        """
        level = self.lowest_examined - 1
        self.lowest_examined = level
        if not self.settle_or_go_back(level):
            return False
        point = self.point[level]
        parent = self.point[level + 1]
        step = self.basis.orthogonal[level]
        distance = self.multiple[level] - self.middle[level + 1][level]
        for j in range(self.variables):
            point[j] = parent[j] + distance * step[j]
        self.work += self.variables >> 4
        if self.settling_count[level]:  # From here down, the digits rule out nearly as much, for far less.
            return True
        self.work += self.variables >> 1
        if self.norm[level] <= self.support(level, point) + BOX_MARGIN:
            return True
        self.level = level
        self.reverse_or_go_up()
        return False

    def support(self, level: int, point: list[float]) -> float:
        """Returns the largest <point, v> over the box, with what the levels above have settled held fixed."""
        from_others = 0.0
        for j in range(self.variables):
            if self.settles_at[j] > level:
                from_others += point[j] * point[j]
            elif j >= self.letters:
                from_others += abs(point[j]) * self.reach[j]
        # By the rearrangement inequality, the most extreme coordinates take the most extreme digits.
        self.sort_open_letters(level, point)
        count = self.open_count[level]
        free = self.free[level + 1]
        from_letters = 0.0
        negatives = 0
        while negatives < count and self.sorted[negatives] < 0:
            from_letters += self.sorted[negatives] * (machine.lowest(free) - self.basis.centre[0])
            free &= free - 1
            negatives += 1
        for i in range(count - 1, negatives - 1, -1):
            digit = machine.highest(free)
            from_letters += self.sorted[i] * (digit - self.basis.centre[0])
            free ^= machine.bit(digit)
        return from_others + from_letters * self.basis.scale[0]

    def sort_open_letters(self, level: int, point: list[float]) -> None:
        """Fills `sorted`. It sorts by insertion, since the last order at this level is nearly right."""
        letters = self.open_letters[level]
        for i in range(self.open_count[level]):
            letter = letters[i]
            value = point[letter]
            index = i
            while index and self.sorted[index - 1] > value:
                self.sorted[index] = self.sorted[index - 1]
                letters[index] = letters[index - 1]
                index -= 1
            self.sorted[index] = value
            letters[index] = letter

    def settle_or_go_back(self, level: int) -> bool:
        """Tells whether the variables that no lower level moves have proper values, and notes their digits.

        The point above must have been examined. On failure the search goes back to this level, and gives up its
        direction there if a variable has left the box for good.
        """
        parent = self.point[level + 1]
        step = self.basis.orthogonal[level]
        distance = self.multiple[level] - self.middle[level + 1][level]
        self.free[level] = self.free[level + 1]
        for i in range(self.settling_count[level]):
            j = self.settling[level][i]
            coordinate = parent[j] + distance * step[j]  # The projection leaves it as it is in the solution.
            self.work += 1
            if not self.assign_if_allowed(level, j, coordinate):
                self.level = level
                if abs(coordinate) > self.reach[j] + BOX_MARGIN and coordinate * step[j] * self.direction[level] > 0:
                    self.reverse_or_go_up()
                return False
        return True

    def assign_if_allowed(self, level: int, j: int, coordinate: float) -> bool:
        """Tells whether a variable may have the value at this coordinate, and notes its digit."""
        if abs(coordinate) > self.reach[j] + BOX_MARGIN:
            return False
        if j >= self.width:
            return True
        digit = machine.truncate(coordinate / self.basis.scale[j] + self.basis.centre[j] + 0.5)
        allowed = self.domain[j]
        if j < self.letters:
            allowed &= self.free[level]
            self.free[level] &= ~machine.bit(digit)
        self.digits[j] = digit
        return allowed & machine.bit(digit) != 0

    def progress(self) -> float:
        """Returns the part that lies behind, as if a level's branches shared the work by a bell curve."""
        if self.done:
            return 1.0
        if self.basis.overflowed and not self.enumerating:
            return 0.0
        if not self.enumerating:
            return REDUCTION_SHARE * self.basis.imposed / (self.basis.equation_count + 1)
        if self.passes.is_pruning():  # It claims no more of the time than the full search would.
            return machine.smaller(self.pace * self.work, REDUCTION_SHARE)
        behind = 0.0
        share = 1.0  # of the tree, for the current branch of the level above
        for level in range(self.basis.rank - 1, self.level - 1, -1):
            # The curve is as wide as the room that is left in the ball.
            room = machine.larger(self.basis.radius * self.basis.radius - self.norm[level + 1], LEAST_ROOM)
            deviation = machine.sqrt(room / (level + 2) / self.basis.norm[level])
            middle = self.middle[level + 1][level]
            distance = (self.multiple[level] - middle) * self.direction[level]
            near = normal_below((distance - 0.5) / deviation)
            far = normal_below((distance + 0.5) / deviation)
            finished = near
            if self.direction[level] > 0:  # The multiples below the middle are still to come.
                upward = normal_below((middle - machine.floor(middle) - 0.5) / deviation)
                finished -= 1 - upward
            behind += share * machine.larger(finished, 0.0)
            share *= far - near
        return behind


def normal_below(deviations: float) -> float:
    """Returns about how much of a normal distribution lies below so many standard deviations."""
    return 1 / (1 + machine.power(LOGISTIC_BASE, -deviations))
