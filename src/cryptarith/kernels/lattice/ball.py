"""The ball that holds every solution, in coordinates that are scaled to make it small."""

from .. import machine

FIXED_SCALE = 16.0  # A variable with one value adds nothing to the radius, so any step in it can be made long.
CARRY_SCALE = 0.05  # The digits determine the carries, so a carry mostly adds more to the radius than it rules out.
RADIUS_MARGIN = 1e-6  # This keeps a corner of the box inside the ball in spite of rounding.


class Ball:
    """With each variable multiplied by its `scale`, every solution lies within `radius` of `centre`.

    The variables are the unknowns, and then the carries, each from 0 to its limit. The first `letters` unknowns take
    different digits from the mask `pool`. `reach` is the scaled distance from the centre to either end of a range.
    """

    def __init__(self, domains: list[int], letters: int, pool: int, limits: list[int]) -> None:
        unknowns = len(domains)
        masks = [pool] * letters + domains[letters:]
        lows = [machine.lowest(mask) for mask in masks] + [0] * len(limits)
        highs = [machine.highest(mask) for mask in masks] + limits
        spans = [high - low for low, high in zip(lows, highs)]
        self.centre = [low + span / 2 for low, span in zip(lows, spans)]
        self.scale = [unit_variance_scale(span) for span in spans]

        # The squared radius is the sum of the most that each variable can add to it.
        squares = [(spans[j] / 2 * self.scale[j]) ** 2 for j in range(letters, unknowns)]
        if letters:
            squares += self.squares_of_digits(pool)[-letters:]
        # A carry of two values is always at an extreme. It is worth more, the further the digits fall short of theirs.
        slack = max(sum(squares) / unknowns - 1, 0.0)
        for j in range(unknowns, len(spans)):
            self.scale[j] *= CARRY_SCALE + slack if spans[j] == 1 else CARRY_SCALE
            squares.append((spans[j] / 2 * self.scale[j]) ** 2)
        self.radius = machine.sqrt(sum(squares)) + RADIUS_MARGIN
        self.reach = [span / 2 * scale for span, scale in zip(spans, self.scale)]

    def squares_of_digits(self, pool: int) -> list[float]:
        """Returns, rising, what each digit of the pool adds to the squared radius when a letter has it."""
        digits = [digit for digit in range(machine.MASK_BITS) if pool & machine.bit(digit)]
        return sorted([((digit - self.centre[0]) * self.scale[0]) ** 2 for digit in digits])


def unit_variance_scale(span: int) -> float:
    """Returns the scale that gives a variance of 1 to a variable that is spread evenly over 0..span."""
    if not span:
        return FIXED_SCALE
    return machine.sqrt(12 / (span * (span + 2)))
