"""The examples in the manual are true."""

import doctest
import re
import shlex
import shutil
import subprocess
from importlib import import_module
from pathlib import Path

import pytest
from command import COMMAND, run

from cryptarith import cli
from cryptarith.cli import parsing

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
SESSIONS = [
    found
    for page in PAGES
    for found in re.findall(r"```console\n\$ cryptarith (.*)\n([^`]*)```", page.read_text("utf-8"))
]

HELP = [parsing.EXAMPLES, *(import_module(f"cryptarith.cli.{name}").__doc__ for name in cli.COMMANDS)]
# Those that need a server or a cluster have tests of their own.
SHELL_LINES = sorted(
    {
        line.strip()
        for text in [*(page.read_text("utf-8") for page in PAGES), *HELP]
        for line in re.findall(r"(?m)^ *(?:(?:echo|printf) .*\| )?cryptarith .*", text)
        if not re.search(" serve|--scheduler", line)
    }
)


@pytest.mark.parametrize(
    "page", [page for page in PAGES if ">>>" in page.read_text("utf-8")], ids=lambda page: page.name
)
def test_python_examples(page):
    failed, attempted = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert attempted
    assert not failed


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([\w./-]*)#?([\w-]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8"))
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings], (path, anchor)


@pytest.mark.parametrize(("arguments", "output"), SESSIONS, ids=[arguments for arguments, _ in SESSIONS])
def test_command_examples(arguments, output, monkeypatch):
    monkeypatch.chdir(ROOT)
    assert run(*shlex.split(arguments))[1] == output


@pytest.mark.compiled
@pytest.mark.parametrize("line", SHELL_LINES)
def test_shell_examples(line, tmp_path):
    for folder in (tmp_path, tmp_path / "examples"):
        shutil.copytree(ROOT / "examples", folder, dirs_exist_ok=True)
    script = f'cryptarith() {{ {shlex.join(COMMAND)} "$@"; }}\n{line}'
    done = subprocess.run(["sh", "-c", script], cwd=tmp_path, capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout or any(written.stat().st_size for written in tmp_path.glob("sheet.*"))
