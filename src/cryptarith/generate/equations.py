"""A sum or product of words as a find. It is far lighter than a Puzzle, which is built only where one is needed."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from ..api.solving import parse
from ..deadlines import Deadline
from ..model.building import equation
from ..model.puzzle import Puzzle
from ..model.symbols import graphemes
from ..options.rules import Rules
from ..running.jobs import Job
from .lines import json_line
from .plans import Plan, Setting


class WordEquation(NamedTuple):
    operands: list[str]
    operator: str
    result: str

    def puzzle(self, rules: Rules) -> Puzzle:
        return equation(list(map(graphemes, self.operands)), self.operator, graphemes(self.result), rules)


def equation_plan(job: Job[WordEquation], setting: Setting, fingerprint: Sequence[Any]) -> Plan:
    """Returns the plan for a job whose finds are equations."""
    line = partial(_json_line, setting.rules) if setting.as_json else _text_line
    return Plan(job, lambda find: parse(find.puzzle(setting.rules)), line, fingerprint)


def _text_line(find: WordEquation, deadline: Deadline) -> str:
    return f"{f' {find.operator} '.join(find.operands)} = {find.result}"


def _json_line(rules: Rules, find: WordEquation, deadline: Deadline) -> str:
    return json_line(find.puzzle(rules), deadline)
