"""Answering in the format of a programming contest."""

from typing import Annotated

from ..judges import CONTESTS
from ..options.declaring import Option, options_of
from ..options.kinds import Choice
from ..options.requests import TimeLimit
from .solving import solutions

ContestName = Annotated[str, Option(Choice(*CONTESTS), "the contest")]


def judge(contest: ContestName, text: str, *, timeout: TimeLimit = None) -> str | None:
    """Returns the contest's output for an input, or None if it has none, as `noip` for a sum without a solution.

    Raises TimeoutError after `timeout` seconds.
    """
    judged = CONTESTS[options_of(judge)["contest"].check(contest)]
    return judged.output_of(next(solutions(judged.read_input(text), timeout=timeout), None))
