"""A puzzle written out as on paper."""

from typing import NamedTuple

from .expressions import Condition

Mark = tuple[str, int | None]  # text, and the cell that it shows, if any


class Layout(NamedTuple):
    """The geometry. What the rows say is in the puzzle's first `conditions` conditions."""

    lines: tuple[tuple[Mark, ...], ...]
    wide: bool  # it has full-width characters, so those of ambiguous width are wide too
    conditions: int
    summary: tuple[Condition, ...]  # the calculation without its working
    hides_remainder: bool = False  # it is a division or root that shows no remainder, and so is exact
