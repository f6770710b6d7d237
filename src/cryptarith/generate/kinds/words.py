"""Sums and products of words from a list."""

import heapq
import re
from collections.abc import Iterable
from functools import partial
from typing import Annotated, Any

from ...model.symbols import keys
from ...options.declaring import Option
from ...options.kinds import Flag, Lines, Text, Texts, Whole
from ...reader.word_lists import LINE_ENDS, WordList, read_words
from ...running.jobs import Job
from ..equations import WordEquation, equation_plan
from ..plans import Earlier, Plan, Setting, rules_fingerprint
from ..registry import WORD_RULES, generator
from ..selection import Addends, WantedGrade
from ..word_sums.jobs import Sample, Wanted, WordSums
from ..word_sums.vocabulary import vocabulary_of


@generator(WORD_RULES)
def words(
    setting: Setting,
    words: Annotated[
        Iterable[str], Option(Lines("FILE"), "words, one or more a line; # starts a comment; - is standard input")
    ],
    addends: Addends = range(2, 3),
    *,
    product: Annotated[bool, Option(Flag(), "products in place of sums")] = False,
    total: Annotated[str | None, Option(Text("WORD"), "the word after the equals sign")] = None,
    include: Annotated[tuple[str, ...], Option(Texts("WORD"), "a word that must appear")] = (),
    repeats: Annotated[bool, Option(Flag(), "an addend may stand more than once")] = False,
    all_digits: Annotated[bool, Option(Flag(), "only puzzles that use every digit")] = False,
    grade: WantedGrade = None,
    best: Annotated[int | None, Option(Whole(1), "the N best, by digits used, shortest word, evenness, length")] = None,
    seed: Annotated[int | None, Option(Whole(metavar="S"), "a varied order; with --limit, a sample")] = None,
) -> Plan:
    """Sums or products of words from a list."""
    rules, deadline = setting.rules, setting.deadline
    wanted = Wanted(addends, product, repeats, all_digits, grade)

    def job_of(listed: WordList) -> tuple[Job[WordEquation], list[Any]]:
        """Returns the job, and its fingerprint."""
        sums = WordSums(vocabulary_of(listed, include, total, seed, deadline), wanted, rules)
        options = [addends, product, total, include, repeats, all_digits, grade]
        return sums if seed is None else Sample(sums, seed), [sums.vocabulary.texts, options, rules_fingerprint(rules)]

    def earlier() -> Earlier:
        job, fingerprint = job_of(_as_first_read(words, setting))
        notice = "was begun by a version that read other words from this list, and is finished with those words"
        return Earlier(fingerprint, job, notice)

    listed = read_words(words, rules.case_sensitive, len(rules.letter_digits), deadline)
    job, fingerprint = job_of(listed)
    return equation_plan(job, setting, fingerprint)._replace(
        notes=listed.left_out.notes(),
        is_graded=grade is not None,
        is_sample=seed is not None,
        keep_best=partial(heapq.nlargest, best, key=_merit) if best else None,
        earlier=earlier if isinstance(words, list) else None,  # any other can be read only once
    )


def _as_first_read(texts: Iterable[str], setting: Setting) -> WordList:
    """Returns the list as version 0.1.0 read it, which left out each word that had punctuation beside it."""
    listed = WordList(setting.rules.case_sensitive, len(setting.rules.letter_digits))
    for text in texts:
        for piece in setting.deadline.over(re.finditer(rf"#[^{LINE_ENDS}]*|([^\s,;|、，；#]+)", text)):
            if piece[1]:
                listed.add(piece[1])
    return listed


def _merit(found: WordEquation) -> tuple[int, ...]:
    """Returns a key by which a better puzzle is larger."""
    spelled = [word.lower() if word.isascii() else keys(word, False) for word in (*found.operands, found.result)]
    *operands, _ = lengths = list(map(len, spelled))
    digits_used = len(set().union(*spelled))
    evenness = min(operands) - max(operands)
    return digits_used, min(lengths), evenness, sum(lengths)
