"""The examples in the manual are true."""

import doctest
import re
import shlex
from pathlib import Path

import pytest
from command import run

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
SESSIONS = [
    found
    for page in PAGES
    for found in re.findall(r"```console\n\$ cryptarith (.*)\n([^`]*)```", page.read_text("utf-8"))
]


@pytest.mark.parametrize(
    "page", [page for page in PAGES if ">>>" in page.read_text("utf-8")], ids=lambda page: page.name
)
def test_python_examples(page):
    failed, attempted = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert attempted
    assert not failed


@pytest.mark.parametrize(("arguments", "output"), SESSIONS, ids=[arguments for arguments, _ in SESSIONS])
def test_command_examples(arguments, output, monkeypatch):
    monkeypatch.chdir(ROOT)
    assert run(*shlex.split(arguments))[1] == output
