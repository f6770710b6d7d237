import json
import signal
import subprocess

import pytest
from command import COMMAND, run

ENDLESS = "?????????? * ?????????? = ???????????????????"
ASCII_LOCALE = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}


def test_a_sum_is_shown_in_columns():
    status, output, _ = run("TO + GO = OUT")
    assert status == 0
    assert output.splitlines() == [
        "   TO        21", "+  GO     +  81", "-----     -----", "  OUT       102", "", "T=2 O=1 G=8 U=0",
        "This is the only solution.",
    ]  # fmt: skip


def test_rules_and_answers_are_stated():
    _, output, _ = run("AB + BA = CDC", "--find", "A+B", "--digits", "1-9", "--no-lone-zero", "--count")
    assert "There are 6 solutions.\nRules: no lone zero; digits 1,2,3,4,5,6,7,8,9.\nA+B = 11, and no" in output


@pytest.mark.parametrize("options", [[], ["--all"], ["--limit", "3", "--count"]])
def test_json(options):
    result = json.loads(run("solve", "--json", *options, stdin="TWO + TWO = FOUR")[1])
    assert result["status"] == "multiple"
    assert (result["count"], len(result["solutions"])) == {0: (None, 1), 1: (7, 7), 3: (7, 3)}[len(options)]


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        (["A + A = 7"], 1, "No solution"),
        (["-A + 3 = 1"], 0, "A=2"),
        (["-A+3=1"], 0, "A=2"),
        (["A + * B = C"], 2, "  A + * B = C\n      ^"),
        (["A + * B = C", "--json"], 2, '"status": "error"'),
        (["-f", "no-such-file"], 2, "no-such-file: No such file"),
        (["A = B", "--given", "A=1,A=2"], 2, "two different values"),
        (["A = B", "--timeout", "soon"], 2, "number of seconds"),
        ([ENDLESS, "--count", "--timeout", "0.05"], 3, "Timed out"),
        (["A + B = C", "--maximize", "A", "--timeout", "0"], 3, "Timed out before the best value was found."),
        (["--version"], 0, "compiled"),
        (["--help"], 0, "examples:"),
    ],
)
def test_exit_status(arguments, status, said):
    outcome = run(*arguments)
    assert outcome[0] == status
    assert said in outcome[1] + outcome[2]


def test_files_as_people_save_them(tmp_path):
    path, text = tmp_path / "puzzle.txt", " ÉTÉ\n+ ET\n----\n MER"
    expected = run(text)
    for data in (
        text.encode("utf-8-sig"),
        f"\n{text}\n\n".replace("\n", "\r\n").encode(),
        text.replace("\n", "\r").encode(),
    ):
        path.write_bytes(data)
        assert run("-f", path, **ASCII_LOCALE) == expected
    assert run(text, **ASCII_LOCALE) == expected
    path.write_bytes(text.encode("utf-16"))
    assert run("-f", path, "--encoding", "utf-16") == expected
    status, _, message = run("-f", path)
    assert status == 2
    assert "--encoding" in message


@pytest.mark.parametrize("interrupt", [False, True])
def test_a_closed_pipe_and_ctrl_c_are_quiet(interrupt):
    with subprocess.Popen([*COMMAND, ENDLESS, "--all"], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        if interrupt:
            process.send_signal(signal.SIGINT)
            process.stdout.read()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 130 if interrupt else 0)


@pytest.mark.parametrize(
    ("contest", "stdin", "status", "output"),
    [
        ("abc198d", "\ufeffsend\r\n\r\nmore \r\nmoney", 0, "9567\n1085\n10652\n"),
        ("abc198d", "a\nb\na\n", 0, "UNSOLVABLE\n"),
        ("abc198d", "abcd\nefgh\nijkl\n", 0, "UNSOLVABLE\n"),
        ("abc198d", "a\nb\n", 2, ""),
        ("noip", "5\nABCED\nBDACE\nEBBAA\n", 0, "1 0 3 4 2\n"),
        ("noip", "1\nA\nA\nA\n", 0, "0\n"),
        ("noip", "2\nBB\nBB\nBB\n", 0, "1 0\n"),
        ("noip", "2\nAB\nAB\nAB\n", 1, ""),
        ("noip", "2\nAB\nAC\nAB\n", 2, ""),
    ],
)
def test_judge(contest, stdin, status, output):
    assert run("judge", contest, stdin=stdin)[:2] == (status, output)
