"""The search by lattice, for sums with many letters."""

from . import machine
from .basis import Basis
from .carries import Equation
from .search import Search


class Lattice(Search):
    """Enumerates the integer solutions of column equations that lie in the box of digits and carries.

    The variables are the unknowns, the first `letters` of which take different digits, and then the carries, each
    from 0 to its limit. Level k chooses the multiple of basis row k, last row first. That fixes `point[k]`, the
    projection of the solution (scaled, and measured from the centre) away from the earlier rows.

    Every point is held against the ball around the box, which needs only its length. The box itself rules out more,
    at thirty times the cost, so a point is examined only when some work has been spent below it.
    """

    def __init__(self, domains: list[int], letters: int, limits: list[int], equations: list[Equation]) -> None:
        Search.__init__(self, len(domains), 0)
        self.letters = letters
        self.variables = variables = len(domains) + len(limits)
        self.domain = machine.integers(self.memory, self.width)
        self.pool = 0  # the digits that letters may take
        for j in range(self.width):
            self.domain[j] = domains[j]
            self.pool |= self.domain[j] if j < letters else 0
        self.reach = machine.reals(self.memory, variables)  # from the centre to either end of a variable's range
        self.basis = self.measure(limits, equations)
        self.point = machine.real_rows(self.memory, variables + 1, variables)
        self.length = machine.reals(self.memory, variables + 1)  # of the point, squared
        # At [k][i], the real multiple of row i that gives the shortest point, with the multiples from k up as they are.
        self.middle = machine.real_rows(self.memory, variables + 1, variables)
        self.multiple = machine.reals(self.memory, variables)
        self.direction = machine.reals(self.memory, variables)  # multiples run up from the middle, then down
        self.free = machine.integers(self.memory, variables + 1)  # the digits that no settled letter has
        self.settles = machine.integers(self.memory, variables)  # the last level that moves a variable
        self.open = machine.integers(self.memory, variables + 1)  # how many letters can still move at a level
        self.order = machine.integer_rows(self.memory, variables + 1, letters)  # those, as last sorted
        self.sorted = machine.reals(self.memory, letters)
        self.chosen_at = machine.integers(self.memory, variables + 1)  # the work done when a level took its multiple
        self.examined = 0  # the lowest level whose point has passed `examine`
        self.enumerating = False

    def measure(self, limits: list[int], equations: list[Equation]) -> Basis:
        """Scales each variable by its range, so that the box is nearly a ball."""
        masks = [self.pool if j < self.letters else self.domain[j] for j in range(self.width)]
        lows = [machine.lowest(mask) for mask in masks] + [0] * len(limits)
        spans = [machine.highest(mask) - low for mask, low in zip(masks, lows)] + limits
        centre = [low + span / 2 for low, span in zip(lows, spans)]
        scale = [machine.sqrt(12 / (span * (span + 2))) if span else 16.0 for span in spans]  # to a variance of 1
        squares = [(spans[j] / 2 * scale[j]) ** 2 for j in range(self.letters, self.width)]
        if self.letters:
            extremes = [((digit - centre[0]) * scale[0]) ** 2 for digit in range(62) if self.pool >> digit & 1]
            squares += sorted(extremes)[-self.letters :]
        # The digits determine the carries, so a carry mostly adds more to the radius than it rules out. The exception
        # is one of two values, which is always at an extreme, beside digits that seldom are.
        slack = max(sum(squares) / self.width - 1, 0.0)
        for j in range(self.width, self.variables):
            scale[j] *= 0.05 + slack * (spans[j] == 1)
            squares.append((spans[j] / 2 * scale[j]) ** 2)
        for j in range(self.variables):
            self.reach[j] = spans[j] / 2 * scale[j]
        return Basis(centre, scale, machine.sqrt(sum(squares)) + 1e-6, equations)

    def run(self) -> None:
        while self.work < self.stop and not self.done:
            if self.enumerating:
                self.branch()
            elif self.basis.overflowed:
                self.work = self.stop
            elif self.basis.empty:
                self.done = True
            elif self.basis.ready:
                self.begin()
            else:
                self.work += self.basis.step()

    def begin(self) -> None:
        rank = self.basis.rank
        for j in range(self.variables):
            level = 0
            while level < rank and not self.basis.rows[level][j]:
                level += 1
            self.settles[j] = level
            self.point[rank][j] = self.basis.offset[j]
            self.length[rank] += self.basis.offset[j] * self.basis.offset[j]
            if j < self.letters:
                for earlier in range(level, rank):
                    self.order[earlier][self.open[earlier]] = j
                    self.open[earlier] += 1
        for level in range(rank):
            self.middle[rank][level] = -self.basis.position[level]
        self.enumerating = True
        self.level = self.examined = rank
        if self.settle(rank, self.pool):
            self.descend()
        self.done = self.level == rank

    def descend(self) -> None:
        """Goes below a point that lies in the ball."""
        if self.level == 0:
            fits = True
            while fits and self.examined:
                fits = self.examine()
            if fits:
                self.record(True)
            return
        self.level = level = self.level - 1
        self.multiple[level], self.direction[level] = machine.floor(self.middle[level + 1][level]), 1.0
        if self.work > self.chosen_at[self.examined - 1] + 4 * self.variables and self.examined > level + 1:
            self.examine()

    def branch(self) -> None:
        """Tries the next multiple at the current level."""
        level = self.level
        self.multiple[level] = multiple = self.multiple[level] + self.direction[level]
        self.examined = max(self.examined, level + 1)
        self.work += 1
        above, middle, mu = self.middle[level + 1], self.middle[level], self.basis.mu[level]
        distance = multiple - above[level]
        self.length[level] = length = self.length[level + 1] + distance * distance * self.basis.norm[level]
        if length > self.basis.radius * self.basis.radius:
            self.turn()
            return
        for earlier in range(level):
            middle[earlier] = above[earlier] - multiple * mu[earlier]
        self.chosen_at[level] = self.work
        self.work += level >> 4
        self.descend()

    def turn(self) -> None:
        """What rules out a multiple rules out all beyond it."""
        level = self.level
        if self.direction[level] > 0:
            self.multiple[level], self.direction[level] = machine.floor(self.middle[level + 1][level]) + 1, -1.0
        else:
            self.level += 1
            self.done = self.level == self.basis.rank

    def examine(self) -> bool:
        """Holds the highest point that has not been examined against the box, and goes back to its level if it fails.

        If w is a projection of v then |w|^2 = <w, v>, so |w|^2 is at most the largest <w, v> in the box.
        """
        self.examined = level = self.examined - 1
        point, parent, step = self.point[level], self.point[level + 1], self.basis.orthogonal[level]
        distance = self.multiple[level] - self.middle[level + 1][level]
        for j in range(self.variables):
            point[j] = parent[j] + distance * step[j]
        self.work += self.variables >> 1
        reaches = self.length[level] <= self.support(level, point) + 1e-6
        if reaches and self.settle(level, self.free[level + 1]):
            return True
        self.level = level
        if not reaches:
            self.turn()
        return False

    def support(self, level: int, point: list[float]) -> float:
        """The largest <point, v> over the box, with what later levels settled held fixed."""
        most = 0.0
        for j in range(self.variables):
            if self.settles[j] > level:
                most += point[j] * point[j]
            elif j >= self.letters:
                most += abs(point[j]) * self.reach[j]
        order, count = self.order[level], self.open[level]
        for i in range(count):  # an insertion sort, since the last order here is nearly right
            letter = order[i]
            value, place = point[letter], i
            while place and self.sorted[place - 1] > value:
                self.sorted[place], order[place] = self.sorted[place - 1], order[place - 1]
                place -= 1
            self.sorted[place], order[place] = value, letter
        # By the rearrangement inequality, the most extreme parts take the most extreme digits.
        free, first, total = self.free[level + 1], 0, 0.0
        while first < count and self.sorted[first] < 0:
            total += self.sorted[first] * (machine.lowest(free) - self.basis.centre[0])
            free &= free - 1
            first += 1
        for i in range(count - 1, first - 1, -1):
            digit = machine.highest(free)
            total += self.sorted[i] * (digit - self.basis.centre[0])
            free ^= machine.bit(digit)
        return most + total * self.basis.scale[0]

    def settle(self, level: int, free: int) -> bool:
        """Checks the variables that no earlier row moves: their projection is their value."""
        for j in range(self.variables):
            if self.settles[j] != level:
                continue
            if abs(self.point[level][j]) > self.reach[j] + 1e-6:
                return False
            if j < self.width:
                digit = machine.whole(self.point[level][j] / self.basis.scale[j] + self.basis.centre[j] + 0.5)
                if not self.domain[j] & machine.bit(digit) & (free if j < self.letters else -1):
                    return False
                self.digits[j] = digit
                free ^= machine.bit(digit) if j < self.letters else 0
        self.free[level] = free
        return True

    def progress(self) -> float:
        """As if the branches at a level shared the work by a bell curve, as wide as the room that is left."""
        if self.done:
            return 1.0
        if not self.enumerating:  # the reduction counts as a half, until the enumeration shows what is left
            return 0.0 if self.basis.overflowed else 0.5 * self.basis.imposed / (self.basis.count + 1)
        behind, share = 0.0, 1.0
        for level in range(self.basis.rank - 1, self.level - 1, -1):
            room = machine.larger(self.basis.radius * self.basis.radius - self.length[level + 1], 1e-3)
            deviation = machine.sqrt(room / (level + 2) / self.basis.norm[level])
            middle = self.middle[level + 1][level]
            distance = (self.multiple[level] - middle) * self.direction[level]
            upward = bell((middle - machine.floor(middle) - 0.5) / deviation)
            near, far = bell((distance - 0.5) / deviation), bell((distance + 0.5) / deviation)
            behind += share * machine.larger(near - (1 - upward) if self.direction[level] > 0 else near, 0.0)
            share *= far - near
        return behind


def bell(deviations: float) -> float:
    """Close to the normal distribution function."""
    return 1 / (1 + machine.power(5.5, -deviations))
