"""A run that is cut short, at whatever moment, has given only what the whole run starts with."""

import itertools
import pickle
from concurrent.futures import ThreadPoolExecutor

import pytest
from command import records, run

from cryptarith import Deadline, PuzzleError, count, deadlines, explain, generate, solve

PLANETS = "mercury venus earth mars jupiter saturn uranus neptune"


class Countdown(Deadline):
    """Passes at a chosen look, and not by the clock."""

    def __init__(self, looks):
        super().__init__()
        self.looks = looks

    def check(self):
        self.looks -= 1
        if self.looks < 0:
            raise TimeoutError


@pytest.mark.parametrize(
    "make",
    [
        lambda timeout: generate.words(PLANETS, grade="hard", timeout=timeout),
        lambda timeout: generate.words(PLANETS, seed=1, timeout=timeout),
        lambda timeout: generate.numbers("en", 20, 3, limit=1, timeout=timeout),
        lambda timeout: generate.skeleton("2x1", grade="easy", limit=2, timeout=timeout),
        lambda timeout: generate.random(2, 4, base=6, grade="easy", limit=2, timeout=timeout),
        lambda timeout: generate.judge("noip", 5, limit=2, timeout=timeout),
    ],
    ids=["graded words", "sample", "numbers", "skeleton", "random", "judge"],
)
def test_a_candidate_that_is_cut_short_is_not_skipped(make):
    whole = list(make(None))
    counter = Countdown(10**9)
    assert list(make(counter)) == whole
    looks = 10**9 - counter.looks
    assert whole
    for cut in range(0, looks, looks // 12 + 1):
        found, iterator = [], make(Countdown(cut))
        with pytest.raises(TimeoutError):
            found.extend(iterator)
        assert found == whole[: len(found)]


def test_an_endless_list_is_read_until_the_deadline():
    with pytest.raises(TimeoutError):
        next(generate.words(itertools.repeat("word"), timeout=0.05))


def test_a_hard_candidate_stops_in_any_executor():
    with ThreadPoolExecutor(2) as executor, pytest.raises(TimeoutError):
        list(generate.random(60, base=62, timeout=0.2, executor=executor))


@pytest.mark.parametrize("jobs", [1, 2])
def test_every_line_of_a_run_that_times_out_is_whole(jobs):
    arguments = ["generate", "random", "--base", 7, "--jobs", jobs]
    status, output, _ = run(*arguments, "--limit", 100_000, "--timeout", 0.5)
    assert status == 3
    assert not output or output == run(*arguments, "--limit", len(records(output)))[1]


def test_calls_share_a_deadline_that_can_be_cancelled():
    deadline = Deadline()
    assert count("TO + GO = OUT", timeout=deadline) == 1
    deadline.cancel()
    assert solve("TO + GO = OUT", timeout=deadline).status == "timeout"
    assert explain("TO + GO = OUT", timeout=deadline).result.status == "timeout"
    with pytest.raises(TimeoutError):
        generate.repair("TWO + TWO = FOUR", timeout=deadline)


def test_a_deadline_travels_as_the_time_that_is_left():
    assert 50 < pickle.loads(pickle.dumps(Deadline(100))).seconds_left <= 100


@pytest.mark.parametrize("timeout", [-1, float("nan"), "1"])
def test_a_bad_timeout_is_named(timeout):
    with pytest.raises(PuzzleError, match="timeout"):
        solve("A = 1", timeout=timeout)


def test_a_long_list_is_sorted_in_runs(monkeypatch):
    monkeypatch.setattr(deadlines, "SORTED_AT_ONCE", 3)
    assert deadlines.sorted_within([7 * n % 11 for n in range(11)], Deadline()) == list(range(11))
    with pytest.raises(TimeoutError):
        deadlines.sorted_within(itertools.count(), Countdown(5))
