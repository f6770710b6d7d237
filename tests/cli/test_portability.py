import os
from pathlib import Path

import pytest
from command import run

WITHOUT_UNIX = os.pathsep.join([str(Path(__file__).parents[1] / "without_unix"), os.environ.get("PYTHONPATH", "")])


@pytest.mark.parametrize(
    ("arguments", "text"),
    [
        (
            ["batch", "--count"],
            "TO + GO = OUT\nTWO + TWO = FOUR\n" + "?" * 2000 + " > " + "?" * 2000 + "; ? < " + "?" * 999,
        ),
        (["generate", "words", "-", "--json", "--timeout", 100], "saturn uranus jupiter earth"),
        (["generate", "numbers", "--up-to", 20, "--addends", 3], ""),
        (["generate", "skeleton", "--shape", "2x1", "--limit", 2], ""),
        (["generate", "random", "--base", 5, "--limit", 2], ""),
        (["generate", "judge", "noip", "--size", 4, "--limit", 2], ""),
    ],
    ids=["batch", "words", "numbers", "skeleton", "random", "judge"],
)
@pytest.mark.compiled
def test_workers_need_nothing_of_unix(arguments, text):
    expected = run(*arguments, "--jobs", 1, stdin=text)
    assert expected[0] == 0
    assert run(*arguments, "--jobs", 2, stdin=text, PYTHONPATH=WITHOUT_UNIX) == expected


def test_a_run_stops_and_resumes_without_unix(tmp_path):
    arguments = ["generate", "random", "--base", 62, "--addends", 60, "--output", tmp_path / "out", "--timeout", 0.5]
    for _ in range(2):
        assert run(*arguments, PYTHONPATH=WITHOUT_UNIX)[0] == 3
