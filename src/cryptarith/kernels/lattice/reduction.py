"""The integer solutions of linear equations, as an origin and an LLL-reduced basis."""

from .. import machine
from ..carries import Equation
from .ball import Ball

SIZE_REDUCED = 0.501  # A Gram–Schmidt coefficient up to this stays; at exactly a half, rounding could cycle.
QUICK_LOVASZ = 0.9  # Between equations, Lovász's condition need only keep the entries small.
FINAL_LOVASZ = 0.99  # The last pass is stronger, which pays for itself in the enumeration.
LONG_VECTOR = 4.01  # In squared radii, this is the squared diameter of the ball and a margin for rounding.
LARGEST_EXACT = 2.0**52  # Doubles hold integers exactly up to twice this.
LEAST_HEADROOM = 2**16  # Entries stay this many times below that, to leave room for multiples of them.


class Basis:
    """Imposes the equations one at a time and reduces after each, which keeps all entries small.

    Call `step` until the basis is `ready`, or is `empty` because the equations have no solution, or has `overflowed`
    and is of no use. Lengths are measured in the ball's scale. Entries are integers held in doubles, which are faster
    to multiply.
    """

    def __init__(self, ball: Ball, equations: list[Equation]) -> None:
        self.memory: list[bytearray] = []
        variables = len(ball.centre)
        self.variables = variables
        self.radius = ball.radius
        self.centre = machine.reals_from(self.memory, ball.centre)
        self.scale = machine.reals_from(self.memory, ball.scale)
        self.store_equations(equations)
        self.origin = machine.reals(self.memory, variables)
        self.vectors = machine.real_arrays(self.memory, variables, variables)
        self.rank = 0  # how many vectors there are
        self.entered = machine.integers(self.memory, variables)  # A variable has no vector until an equation names it.
        self.used = 0  # Every vector is 0 from this variable on.
        self.values = machine.reals(self.memory, variables)  # of each vector, in the equation that is being imposed
        # The Gram–Schmidt vectors, the coefficients of the basis in them, and their squared lengths:
        self.orthogonal = machine.real_arrays(self.memory, variables, variables)
        self.mu = machine.real_arrays(self.memory, variables, variables)
        self.norm = machine.reals(self.memory, variables)
        self.offset = machine.reals(self.memory, variables)  # the part of origin - centre that no vector can change
        self.position = machine.reals(self.memory, variables)  # the rest of it, in Gram–Schmidt coordinates
        self.imposed = 0  # how many equations
        self.is_final_pass = False
        self.ready = False
        self.empty = False
        self.overflowed = False
        self.work = 0
        self.start_pass()

    def store_equations(self, equations: list[Equation]) -> None:
        """Writes out each equation in full, and finds the largest entry for which its value is still exact."""
        self.equation_count = len(equations)
        self.coefficients = machine.real_arrays(self.memory, self.equation_count, self.variables)
        self.target = machine.reals(self.memory, self.equation_count)
        headroom = LEAST_HEADROOM
        for i, equation in enumerate(equations):
            for variable, coefficient in zip(equation.variables, equation.coefficients):
                self.coefficients[i][variable] = coefficient
            self.target[i] = equation.target
            headroom = max(headroom, sum(map(abs, equation.coefficients)))
        self.largest_entry = LARGEST_EXACT / headroom

    def start_pass(self) -> None:
        self.orthogonalised = 0  # how many vectors, with the origin counted as the last
        self.cursor = 0  # The vectors before this one are reduced.
        self.refreshed = False

    def step(self) -> int:
        """Does a little of the reduction, and returns the work that it took.

        There is a pass after each equation, and a final one. A pass orthogonalises each vector, reduces each, and moves
        the origin near the centre. If a vector may be dropped or the pass is the last, it then orthogonalises afresh.
        """
        self.work = 1
        if self.orthogonalised <= self.rank:
            self.orthogonalise(self.orthogonalised)
            self.orthogonalised += 1
        elif self.cursor < self.rank:
            self.reduce(self.cursor)
        else:
            self.recentre()
            if not self.refreshed and (self.is_final_pass or self.last_is_long()):
                # What follows needs Gram–Schmidt vectors that are rid of the updates' rounding errors.
                self.orthogonalised = 0
                self.refreshed = True
            else:
                self.finish_pass()
        return self.work

    def finish_pass(self) -> None:
        """Goes on from a reduced basis: to the next equation, to the final pass, or to being ready."""
        while self.last_is_long():
            self.rank -= 1
            for j in range(self.used):
                self.offset[j] += self.position[self.rank] * self.orthogonal[self.rank][j]
        if self.imposed < self.equation_count:
            self.impose(self.coefficients[self.imposed], self.target[self.imposed])
            self.imposed += 1
        elif not self.is_final_pass:
            for variable in range(self.variables):
                self.enter(variable)
            self.is_final_pass = True
        else:
            self.ready = True
        self.start_pass()

    def last_is_long(self) -> bool:
        """Tells whether the last vector is so long that only one multiple of it can serve, and it can be dropped."""
        return self.rank > 0 and self.norm[self.rank - 1] > LONG_VECTOR * self.radius * self.radius

    def enter(self, variable: int) -> None:
        """Adds the variable's unit vector to the basis, unless that has been done."""
        if self.entered[variable]:
            return
        self.entered[variable] = True
        self.used = max(self.used, variable + 1)
        vector = self.vectors[self.rank]
        for j in range(self.variables):
            vector[j] = 0.0
        vector[variable] = 1.0
        self.rank += 1

    def impose(self, coefficients: list[float], target: float) -> None:
        """Moves the origin onto the equation, and leaves only vectors that keep it there."""
        for variable in range(self.variables):
            if coefficients[variable]:
                self.enter(variable)
        for i in range(self.rank):
            self.values[i] = self.dot(coefficients, self.vectors[i])
        missing = target - self.dot(coefficients, self.origin)
        pivot = self.isolate_pivot()
        if pivot >= 0:
            times = nearest(missing / self.values[pivot])
            self.subtract(self.origin, self.vectors[pivot], -times)
            missing -= times * self.values[pivot]
            self.rank -= 1
            for i in range(pivot, self.rank):
                self.vectors[i], self.vectors[i + 1] = self.vectors[i + 1], self.vectors[i]
        if missing != 0:
            self.empty = True

    def isolate_pivot(self) -> int:
        """Runs Euclid's algorithm on `values`, and returns the one vector whose value is then not 0, or -1."""
        pivot = -1
        others_remain = True
        while others_remain:
            pivot = -1
            for i in range(self.rank):
                if self.values[i] and (pivot < 0 or abs(self.values[i]) < abs(self.values[pivot])):
                    pivot = i
            others_remain = False
            for i in range(self.rank):
                if self.values[i] and i != pivot:
                    times = nearest(self.values[i] / self.values[pivot])
                    self.subtract(self.vectors[i], self.vectors[pivot], times)
                    self.values[i] -= times * self.values[pivot]
                    if self.values[i]:
                        others_remain = True
        return pivot

    def orthogonalise(self, k: int) -> None:
        """Works out the Gram–Schmidt data of vector k, or after the last vector, of the origin."""
        if k == self.rank:
            for j in range(self.used):
                self.offset[j] = (self.origin[j] - self.centre[j]) * self.scale[j]
            self.project(self.offset, self.position, k)
            return
        vector = self.orthogonal[k]
        for j in range(self.used):
            vector[j] = self.vectors[k][j] * self.scale[j]
        self.project(vector, self.mu[k], k)
        self.norm[k] = self.dot(vector, vector)

    def project(self, vector: list[float], parts: list[float], count: int) -> None:
        """Takes from the vector its parts along the first `count` Gram–Schmidt vectors, and notes them in `parts`."""
        for i in range(count):
            direction = self.orthogonal[i]
            part = self.dot(vector, direction) / self.norm[i]
            parts[i] = part
            if part:
                for j in range(self.used):
                    vector[j] -= part * direction[j]
        self.work += (count * self.used) >> 4

    def reduce(self, k: int) -> None:
        """Takes one step of LLL: shortens vector k, and moves it forward if it is shorter than an earlier one."""
        self.size_reduce(k)
        index = self.insertion_index(k)
        for i in range(k, index, -1):
            self.swap(i)
        self.cursor = index if index < k else k + 1
        self.work += 2 + (k >> 2)

    def size_reduce(self, k: int) -> None:
        mu = self.mu[k]
        for i in range(k - 1, -1, -1):
            if abs(mu[i]) > SIZE_REDUCED:
                times = nearest(mu[i])
                self.subtract(self.vectors[k], self.vectors[i], times)
                earlier = self.mu[i]
                for j in range(i):
                    mu[j] -= times * earlier[j]
                mu[i] -= times

    def insertion_index(self, k: int) -> int:
        """Returns where vector k belongs. Only the final pass makes deep insertions, past more than one vector."""
        earliest = 0 if self.is_final_pass else max(k - 1, 0)
        lovasz = FINAL_LOVASZ if self.is_final_pass else QUICK_LOVASZ
        mu = self.mu[k]
        index = k
        projected = self.norm[k]  # the squared length that its Gram–Schmidt vector would have at index i
        for i in range(k - 1, earliest - 1, -1):
            projected += mu[i] * mu[i] * self.norm[i]
            if projected < lovasz * self.norm[i]:
                index = i
        return index

    def swap(self, k: int) -> None:
        """Exchanges vectors k - 1 and k, and updates `mu`, `norm` and `position`; `orthogonal` goes stale."""
        old_mu = self.mu[k][k - 1]
        old_norm = self.norm[k - 1]
        new_norm = self.norm[k] + old_mu * old_mu * old_norm
        new_mu = old_mu * old_norm / new_norm
        self.norm[k] = self.norm[k] * old_norm / new_norm
        self.norm[k - 1] = new_norm
        self.vectors[k - 1], self.vectors[k] = self.vectors[k], self.vectors[k - 1]
        self.mu[k - 1], self.mu[k] = self.mu[k], self.mu[k - 1]
        self.mu[k][k - 1] = new_mu
        for i in range(k + 1, self.rank + 1):
            mu = self.mu[i] if i < self.rank else self.position
            second = mu[k - 1] - old_mu * mu[k]
            mu[k - 1] = mu[k] + new_mu * second
            mu[k] = second
        self.work += 2 + ((self.rank - k) >> 2)

    def recentre(self) -> None:
        """Moves the origin near the centre, by Babai's nearest plane."""
        for k in range(self.rank - 1, -1, -1):
            times = nearest(self.position[k])
            if times:
                self.subtract(self.origin, self.vectors[k], times)
                self.position[k] -= times
                for i in range(k):
                    self.position[i] -= times * self.mu[k][i]

    def subtract(self, vector: list[float], other: list[float], times: float) -> None:
        """Takes a multiple of the other from the vector, and notes if an entry grows too large to be exact."""
        peak = 0.0
        for j in range(self.used):
            vector[j] -= times * other[j]
            peak = machine.larger(peak, abs(vector[j]))
        if peak > self.largest_entry:
            self.overflowed = True
        self.work += 1 + (self.used >> 4)

    def dot(self, left: list[float], right: list[float]) -> float:
        # Two sums run side by side, because each addition must wait for the one before.
        even = left[self.used - 1] * right[self.used - 1] if self.used & 1 else 0.0
        odd = 0.0
        for j in range(self.used >> 1):
            even += left[2 * j] * right[2 * j]
            odd += left[2 * j + 1] * right[2 * j + 1]
        return even + odd


def nearest(value: float) -> float:
    """Returns the nearest integer, as a double."""
    return machine.floor(value + 0.5)
