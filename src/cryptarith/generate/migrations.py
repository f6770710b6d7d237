"""Recognises the jobs in saved states of format 1, also where the same command now stands for another job."""

import re
from typing import NamedTuple

from ..model.deadlines import Deadline
from ..reader.word_lists import LINE_ENDS, WordList
from ..running.jobs import Job
from .number_words import NumberWords, number_words
from .word_sums import WordSums, digits_in


class Earlier(NamedTuple):
    """What a command stood for in version 0.1.0."""

    job: Job[str]
    successor: Job[str]  # the job that finishes its output; it numbers its candidates in the same way
    notice: str  # follows the name of the file


def job_hash(job: object, limit: int | None, as_json: bool, is_sample: bool) -> str:
    """Returns the hash that a saved state holds. It covers the values of the job's fields, in their order."""
    import json  # both are slow to import
    from hashlib import sha256

    fields = (job.words, job.wanted, job.rules) if isinstance(job, WordSums) else job
    described = json.dumps([fields, limit, as_json, not is_sample], default=lambda r: [r.start, r.stop, r.step])
    return sha256(described.encode()).hexdigest()


def earlier_word_sums(text: str, job: WordSums, seed: int | None, deadline: Deadline) -> Earlier:
    """Version 0.1.0 left out each word that had punctuation beside it."""
    words = WordList(job.rules.case_sensitive, len(digits_in(job.rules)))
    for piece in deadline.over(re.finditer(rf"#[^{LINE_ENDS}]*|([^\s,;|、，；#]+)", text)):
        if piece[1]:
            words.add(piece[1])
    earlier = WordSums.of(words, job.wanted, job.rules, seed, deadline) if words.texts else job
    notice = "was begun by a version that read other words from this list, and is finished with those words"
    return Earlier(earlier, earlier, notice)


def earlier_numbers(lang: str, job: NumberWords, deadline: Deadline) -> Earlier:
    """Version 0.1.0 wrote Turkish and Azerbaijani with the capitals of other languages."""
    words = number_words(lang, len(job.words) - 1, job.rules, deadline, turkic=False)
    notice = "was begun by a version that wrote ı for I, and I for İ; its lines are kept, and the rest are right"
    return Earlier(job._replace(words=words), job, notice)
