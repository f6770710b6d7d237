"""The integer solutions of linear equations, as an origin and a reduced basis."""

from . import machine
from .carries import Equation


class Basis:
    """Imposes the equations one at a time and reduces (LLL) after each, which keeps all entries small.

    Lengths are measured with each coordinate multiplied by its `scale`, and the solutions of interest lie within
    `radius` of `centre`. Entries are integers held in doubles, which are faster to multiply.
    """

    def __init__(self, centre: list[float], scale: list[float], radius: float, equations: list[Equation]) -> None:
        self.memory: list[bytearray] = []
        self.width = width = len(centre)
        self.radius = radius
        self.centre, self.scale = machine.reals(self.memory, width), machine.reals(self.memory, width)
        for j in range(width):
            self.centre[j], self.scale[j] = centre[j], scale[j]
        self.count = len(equations)
        self.equations = machine.real_rows(self.memory, self.count, width + 1)  # the target comes last
        for i, (variables, coefficients, target) in enumerate(equations):
            for j, coefficient in zip(variables, coefficients):
                self.equations[i][j] = coefficient
            self.equations[i][width] = target
        # Up to this size of entry, a row's value in an equation is exact. Past it this search stands aside.
        self.largest = 2.0**52 / max([sum(map(abs, coefficients)) for _, coefficients, _ in equations] + [2**16])
        self.origin = machine.reals(self.memory, width)
        self.rows = machine.real_rows(self.memory, width, width)
        self.entered = machine.integers(self.memory, width)  # a coordinate has no row until an equation names it
        self.values = machine.reals(self.memory, width)
        self.orthogonal = machine.real_rows(self.memory, width, width)  # Gram-Schmidt vectors of the rows,
        self.mu = machine.real_rows(self.memory, width, width)  # their coefficients
        self.norm = machine.reals(self.memory, width)  # and their squared lengths
        self.offset = machine.reals(self.memory, width)  # the part of origin - centre that no row can change,
        self.position = machine.reals(self.memory, width)  # and the rest, in Gram-Schmidt coordinates
        self.used = 0  # no row reaches this coordinate
        self.rank = self.imposed = self.fresh = self.cursor = self.depth = self.work = 0
        self.ready = self.empty = self.overflowed = self.refreshed = False

    def step(self) -> int:
        """Does a little of the reduction, and returns the work that it took."""
        self.work = 1
        if self.fresh <= self.rank:
            self.orthogonalise(self.fresh)
            self.fresh += 1
        elif self.cursor < self.rank:
            self.improve(self.cursor)
        else:
            self.recentre()
            if not self.refreshed and (self.depth or self.last_is_long()):
                self.fresh, self.refreshed = 0, True  # what follows must be rid of the updates' rounding errors
            else:
                self.go_on()
        return self.work

    def go_on(self) -> None:
        """From a reduced basis to the next equation."""
        while self.last_is_long():
            self.rank -= 1
            for j in range(self.used):
                self.offset[j] += self.position[self.rank] * self.orthogonal[self.rank][j]
        if self.imposed < self.count:
            self.impose(self.equations[self.imposed])
            self.imposed += 1
        elif not self.depth:  # a stronger last pass pays for itself in the enumeration
            for j in range(self.width):
                self.enter(j)
            self.depth = self.width
        else:
            self.ready = True
        self.fresh, self.cursor, self.refreshed = 0, 0, False

    def last_is_long(self) -> bool:
        """So long that only one multiple of the last row can serve, and it can be dropped."""
        return self.rank > 0 and self.norm[self.rank - 1] > 4.01 * self.radius * self.radius

    def enter(self, coordinate: int) -> None:
        if not self.entered[coordinate]:
            self.entered[coordinate], self.used = 1, max(self.used, coordinate + 1)
            for j in range(self.width):
                self.rows[self.rank][j] = j == coordinate
            self.rank += 1

    def impose(self, equation: list[float]) -> None:
        """Euclid's algorithm leaves one row that changes the equation's value; it moves the origin, and is dropped."""
        for j in range(self.width):
            if equation[j]:
                self.enter(j)
        for i in range(self.rank):
            self.values[i] = self.dot(equation, self.rows[i])
        missing = equation[self.width] - self.dot(equation, self.origin)
        pivot, others = -1, True
        while others:
            pivot, others = -1, False
            for i in range(self.rank):
                if self.values[i] and (pivot < 0 or abs(self.values[i]) < abs(self.values[pivot])):
                    pivot = i
            for i in range(self.rank):
                if self.values[i] and i != pivot:
                    times = nearest(self.values[i] / self.values[pivot])
                    self.subtract(self.rows[i], self.rows[pivot], times)
                    self.values[i] -= times * self.values[pivot]
                    others = others or self.values[i] != 0
        if pivot >= 0:
            times = nearest(missing / self.values[pivot])
            self.subtract(self.origin, self.rows[pivot], -times)
            missing -= times * self.values[pivot]
            self.rank -= 1
            for i in range(pivot, self.rank):
                self.rows[i], self.rows[i + 1] = self.rows[i + 1], self.rows[i]
        self.empty = self.empty or missing != 0

    def orthogonalise(self, k: int) -> None:
        """Row k, or after the last row, the origin."""
        if k == self.rank:
            for j in range(self.used):
                self.offset[j] = (self.origin[j] - self.centre[j]) * self.scale[j]
            self.project(self.offset, self.position, k)
            return
        vector = self.orthogonal[k]
        for j in range(self.used):
            vector[j] = self.rows[k][j] * self.scale[j]
        self.project(vector, self.mu[k], k)
        self.norm[k] = self.dot(vector, vector)

    def project(self, vector: list[float], parts: list[float], count: int) -> None:
        """Takes from the vector its parts along the first `count` Gram-Schmidt vectors."""
        for i in range(count):
            direction = self.orthogonal[i]
            parts[i] = part = self.dot(vector, direction) / self.norm[i]
            if part:
                for j in range(self.used):
                    vector[j] -= part * direction[j]
        self.work += count * self.used >> 4

    def improve(self, k: int) -> None:
        """Shortens row k, and moves it forward if it is shorter than an earlier one: by one place, until `depth`."""
        mu = self.mu[k]
        for i in range(k - 1, -1, -1):
            if abs(mu[i]) > 0.501:
                times = nearest(mu[i])
                self.subtract(self.rows[k], self.rows[i], times)
                earlier = self.mu[i]
                for j in range(i):
                    mu[j] -= times * earlier[j]
                mu[i] -= times
        place, projected = k, self.norm[k]
        for i in range(k - 1, max(k - 2 - self.depth, -1), -1):
            projected += mu[i] * mu[i] * self.norm[i]
            if projected < (0.99 if self.depth else 0.9) * self.norm[i]:
                place = i
        for i in range(k, place, -1):
            self.swap(i)
        self.cursor = place if place < k else k + 1
        self.work += 2 + (k >> 2)

    def swap(self, k: int) -> None:
        """Exchanges rows k - 1 and k, and updates `mu`, `norm` and `position`; `orthogonal` goes stale."""
        old = self.mu[k][k - 1]
        norm = self.norm[k] + old * old * self.norm[k - 1]
        new = old * self.norm[k - 1] / norm
        self.norm[k - 1], self.norm[k] = norm, self.norm[k] * self.norm[k - 1] / norm
        self.rows[k - 1], self.rows[k] = self.rows[k], self.rows[k - 1]
        self.mu[k - 1], self.mu[k] = self.mu[k], self.mu[k - 1]
        self.mu[k][k - 1] = new
        for i in range(k + 1, self.rank + 1):
            mu = self.mu[i] if i < self.rank else self.position
            second = mu[k - 1] - old * mu[k]
            mu[k - 1], mu[k] = mu[k] + new * second, second
        self.work += 2 + (self.rank - k >> 2)

    def recentre(self) -> None:
        """Moves the origin near the centre (Babai)."""
        for k in range(self.rank - 1, -1, -1):
            times = nearest(self.position[k])
            if times:
                self.subtract(self.origin, self.rows[k], times)
                self.position[k] -= times
                for i in range(k):
                    self.position[i] -= times * self.mu[k][i]

    def subtract(self, row: list[float], other: list[float], times: float) -> None:
        peak = 0.0
        for j in range(self.used):
            row[j] -= times * other[j]
            peak = machine.larger(peak, abs(row[j]))
        self.overflowed = self.overflowed or peak > self.largest
        self.work += 1 + (self.used >> 4)

    def dot(self, left: list[float], right: list[float]) -> float:
        # Two sums, because each addition must wait for the one before.
        even = left[self.used - 1] * right[self.used - 1] if self.used & 1 else 0.0
        odd = 0.0
        for j in range(self.used >> 1):
            even += left[2 * j] * right[2 * j]
            odd += left[2 * j + 1] * right[2 * j + 1]
        return even + odd


def nearest(value: float) -> float:
    return machine.floor(value + 0.5)
