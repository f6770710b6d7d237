"""What a generator is given, and what it hands to the run."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from ..deadlines import Deadline
from ..options.rules import Rules
from ..running.jobs import Job

GRADE_SCALE = 2  # It joins the fingerprint of a graded plan. Version 0.1.0 had the first, and no such mark.
NEW_SCALE = "was begun before the scale of grades changed; its lines are kept, and the rest are on the new scale"

# Saved states hash these in this order. A later rule may join a fingerprint only when it is not at its default.
_FORMAT_1_RULES = (
    "base", "leading_zeros", "lone_zero", "distinct", "exclusive", "digits", "blank_digits", "classes", "given",
    "case_sensitive",
)  # fmt: skip


class Setting(NamedTuple):
    rules: Rules
    deadline: Deadline
    as_json: bool  # lines are wanted as JSON


class Earlier(NamedTuple):
    """What the same command stood for in an earlier version, so that a file which it began can be finished."""

    fingerprint: Sequence[Any]
    job: Job[Any]  # It resumes from the positions that the earlier version saved.
    notice: str  # follows the name of the file
    writes_other_lines: bool = False  # The same candidates now give other lines than they did.


class Plan(NamedTuple):
    """A job, and how to present each of its finds. `line` runs in the workers, so it must be able to be pickled."""

    job: Job[Any]
    item: Callable[[Any], Any]  # gives a find as Python callers get it
    line: Callable[[Any, Deadline], str]  # gives a find as the command prints it
    # All that decides the lines, as plain data and ranges. Saved states hold its hash, so its form must never change.
    fingerprint: Sequence[Any]
    notes: Sequence[str] = ()
    is_sample: bool = False  # its positions count turns that depend on each other, so workers cannot share it
    keep_best: Callable[[list[Any]], list[Any]] | None = None  # if only the best finds are wanted, it ranks and cuts
    is_graded: bool = False  # Grades decide which lines it has, or stand in them.
    ending: str = "\n"  # of a find in a file
    earlier: Callable[[], Earlier] | None = None


def earlier_versions(plan: Plan) -> Iterator[Earlier]:
    """Yields each way in which version 0.1.0 may have understood the same command."""
    if plan.is_graded:
        yield Earlier(plan.fingerprint, plan.job, NEW_SCALE, writes_other_lines=True)
    if plan.earlier:
        earlier = plan.earlier()
        yield (
            earlier._replace(notice=f"{earlier.notice}. It also {NEW_SCALE}", writes_other_lines=True)
            if plan.is_graded
            else earlier
        )


def rules_fingerprint(rules: Rules) -> list[Any]:
    return [getattr(rules, name) for name in _FORMAT_1_RULES]
