"""The output formats of two programming contests."""

from ..model.results import Solution


def abc198d_output(solution: Solution | None) -> str:
    return "\n".join(solution.numbers) if solution else "UNSOLVABLE"


def noip_output(solution: Solution, size: int) -> str:
    """The digits of A, B, C and so on. Letters that the sum does not use take the digits left over."""
    letters = solution.letters
    spare = (digit for digit in range(size) if digit not in letters.values())
    capitals = [chr(ord("A") + i) for i in range(size)]
    return " ".join(str(letters[letter] if letter in letters else next(spare)) for letter in capitals)
