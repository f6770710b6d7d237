import json
import os
import random
import signal
import subprocess
import time

import pytest
from command import COMMAND, records, run

from cryptarith import cli
from cryptarith.running import clusters

PLANETS = "mercury\nvenus\nearth\nmars\njupiter\nsaturn\nuranus\nneptune\n"


@pytest.fixture(scope="module")
def long_run(tmp_path_factory):
    """The arguments of a run that takes a few seconds, and its output."""
    rng, path = random.Random(1), tmp_path_factory.mktemp("words") / "words.txt"
    path.write_text("\n".join("".join(rng.choices("abcdefghijk", k=rng.randint(5, 6))) for _ in range(120)))
    arguments = ["generate", "words", str(path)]
    return arguments, run(*arguments, "--jobs", 1)[1]


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


def test_words():
    status, output, message = run("generate", "words", "-", "--count", stdin=PLANETS + "it's abcdefghijk")
    assert (status, output) == (0, "2\n")
    assert "left out 1 entry with something other than letters: it's" in message
    assert "left out 1 entry with more than 10 different letters: abcdefghijk" in message


@pytest.mark.parametrize(
    "arguments", [["words", "-", "--json"], ["random", "--limit", 3, "--proof", "--base", 9], ["skeleton", "--json"]]
)
def test_batch_reads_the_json(arguments):
    output = run("generate", *arguments, "--jobs", 2, stdin=PLANETS)[1]
    assert output == run("generate", *arguments, "--jobs", 1, stdin=PLANETS)[1]
    results = records(run("batch", stdin=output)[1])
    assert results
    assert all(result["status"] == "unique" and result["solutions"] == [result["meta"]["answer"]] for result in results)


@pytest.mark.compiled
@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_an_interrupted_run_resumes(how, long_run, tmp_path):
    (arguments, expected), path = long_run, tmp_path / "out.txt"
    for jobs, part in ((2, 0.1), (1, 0.6)):
        with subprocess.Popen([*COMMAND, *arguments, "--output", path, f"--jobs={jobs}"]) as process:
            wait_for(lambda part=part: path.exists() and path.stat().st_size > part * len(expected))
            process.send_signal(how)
    for _ in range(2):
        assert run(*arguments, "--output", path)[0] == 0
        assert path.read_text() == expected


def test_only_its_own_file_is_written(tmp_path):
    path, state = tmp_path / "out.txt", tmp_path / "out.txt.state"

    def refusal(*options, words=PLANETS):
        before = path.read_bytes()
        status, _, message = run("generate", "words", "-", "--output", path, *options, stdin=words)
        assert (status, path.read_bytes()) == (2, before)
        return message

    path.write_text("mine")
    assert "not from an earlier run" in refusal()
    path.unlink()
    assert run("generate", "words", "-", "--output", path, stdin=PLANETS)[0] == 0
    assert "other words or options" in refusal("--addends", 3)
    assert "other words or options" in refusal(words=PLANETS + "pluto")
    path.write_text(path.read_text().upper())
    assert "was changed" in refusal()
    state.write_text(json.dumps(json.loads(state.read_text()) | {"format": 2}))
    assert "newer" in refusal()


@pytest.mark.compiled
def test_a_dask_worker_may_die(long_run, tmp_path):
    from distributed import LocalCluster

    (arguments, expected), path = long_run, tmp_path / "out.txt"
    options = {"n_workers": 2, "threads_per_worker": 1, "host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(**options) as cluster, cluster.get_client() as client:
        victim = min(client.run(os.getpid).values())
        with subprocess.Popen(
            [*COMMAND, *arguments, "--output", path, "--scheduler", cluster.scheduler_address]
        ) as process:
            wait_for(lambda: path.exists() and path.stat().st_size)
            assert path.stat().st_size < len(expected)
            os.kill(victim, signal.SIGKILL)
            assert process.wait() == 0
    assert path.read_text() == expected


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_time_out_cuts_a_hard_candidate_short(jobs):
    assert run("generate", "random", "--base", 62, "--addends", 60, "--timeout", 0.3, "--jobs", jobs)[0] == 3


def test_punctuation_is_no_part_of_a_word():
    assert run("generate", "words", "-", stdin="Send more money.") == (0, "more + Send = money\n", "")


def test_a_run_that_finds_nothing_says_so():
    status, output, message = run("generate", "words", "-", stdin="cat dog")
    assert (status, output) == (0, "")
    assert "no puzzle" in message


@pytest.mark.compiled
def test_a_lost_scheduler_is_a_failure(tmp_path):
    from distributed import LocalCluster

    path, options = tmp_path / "out.txt", {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=1, threads_per_worker=1, **options) as cluster:
        arguments = ["generate", "judge", "noip", "--limit", "1000000000", "--scheduler", cluster.scheduler_address]
        process = subprocess.Popen([*COMMAND, *arguments, "--output", path], stderr=subprocess.PIPE, text=True)
        wait_for(lambda: path.exists() and path.stat().st_size)
    _, message = process.communicate(timeout=60)
    assert process.returncode == 2
    assert "lost the Dask scheduler" in message
    assert "Traceback" not in message


@pytest.mark.compiled
def test_a_scheduler_without_workers_is_named(monkeypatch, capsys):
    from distributed import LocalCluster

    monkeypatch.setattr(clusters, "WORKER_SECONDS", 0)
    monkeypatch.setattr("logging.disable", lambda: None)
    with LocalCluster(n_workers=0, host="127.0.0.1", dashboard_address="127.0.0.1:0") as cluster:
        assert cli.main(["generate", "random", "--scheduler", cluster.scheduler_address]) == 2
    message = capsys.readouterr().err
    assert "has no workers; waiting" in message
    assert "no worker came" in message


@pytest.mark.compiled
def test_a_change_after_the_last_save_is_refused_and_kept(tmp_path):
    path, state = tmp_path / "out", tmp_path / "out.state"
    arguments = ["generate", "skeleton", "--shape", "2x1", "--limit", 2, "--jobs", 1, "--output", path]
    run(*arguments)
    state.write_text(json.dumps(json.loads(state.read_text()) | {"position": 0, "items": 0, "bytes": 0, "crc32": 0}))
    changed = path.read_text().replace("x", "*")
    path.write_text(changed)
    status, _, message = run(*arguments)
    assert (status, path.read_text()) == (2, changed)
    assert "was changed since it was written" in message
