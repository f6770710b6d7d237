"""Make puzzles that have exactly one solution.

examples:
  cryptarith generate words planets.txt --addends 2-4
  cryptarith generate words planets.txt --addends 3 --limit 5 --seed 1
  cryptarith generate numbers --lang en --up-to 100
  cryptarith generate skeleton --shape 3x2
  cryptarith generate random --grade medium --seed 1 --limit 20
  cryptarith generate judge noip --size 26
"""

import argparse
from collections.abc import Callable
from functools import partial

from ..generate import migrations, selection
from ..generate.chance import Attempts
from ..generate.contest_tests import ContestMaker
from ..generate.number_words import NumberWords
from ..generate.random_sums import RandomSum
from ..generate.skeletons import Skeleton
from ..generate.word_sums import Wanted, WordSums, digits_in
from ..model.deadlines import Deadline
from ..model.proofs import GRADES
from ..reader.word_lists import LONGEST_LIST, read_words
from . import options as shared
from .files import add_encoding, read_text
from .lines import ContestLines, PuzzleLines, answered_line
from .messages import say
from .runs import add_run_options, run_job


def add_arguments(parser: argparse.ArgumentParser) -> None:
    kinds = parser.add_subparsers(required=True, metavar="KIND")

    def kind(
        make: Callable[[argparse.Namespace], int], summary: str, limit: int | None, addends: range | None
    ) -> Callable[..., object]:
        name = make.__name__.lstrip("_")
        sub = kinds.add_parser(name, help=summary, description=summary)
        sub.set_defaults(make=make)
        if addends:
            usual = f"{addends[0]}-{addends[-1]}" if len(addends) > 1 else addends[0]
            sub.add_argument(
                "--addends", type=_span, default=addends, metavar="N[-M]", help=f"how many (default: {usual})"
            )
            shared.add_rules(sub, selection.RULES)
        if name != "judge":
            sub.add_argument("--grade", choices=GRADES, help="only puzzles to which `explain` gives this grade")
        if limit:
            sub.add_argument("--seed", type=int, default=0, metavar="S", help="the same seed gives the same puzzles")
        if name == "words":
            add_encoding(sub)
        add_run_options(sub, limit)
        always = "changes nothing: the output is always JSON"
        shared.add_json(sub, always if name in ("random", "judge") else "print JSON Lines, which `batch` reads")
        return sub.add_argument

    add = kind(_words, "sums or products of words from a list", None, range(2, 3))
    add("file", help="words, one or more a line; # starts a comment; - is standard input")
    add("--product", action="store_true", help="products in place of sums")
    add("--total", type=shared.utf8, metavar="WORD", help="the word after the equals sign")
    add("--include", type=shared.utf8, action="append", default=[], metavar="WORD", help="a word that must appear")
    add("--repeats", action="store_true", help="an addend may stand more than once")
    add("--all-digits", action="store_true", help="only puzzles that use every digit")
    add("--best", type=shared.positive, metavar="N", help="the N best, by digits used, shortest word, evenness, length")
    add("--seed", type=int, metavar="S", help="a varied order; with --limit, a sample")
    add = kind(_numbers, "doubly true sums, such as SEVEN + SEVEN + SIX = TWENTY", None, range(2, 5))
    add("--lang", default="en", help="a language of num2words (default: en)")
    add("--up-to", type=shared.positive, default=100, metavar="N", help="the largest total (default: 100)")
    add = kind(_skeleton, "long multiplications and divisions with no clue to spare", 1, None)
    add(
        "--shape", type=shared.utf8, default="3x2", help="places of the factors (3x2), or of dividend and divisor (6/3)"
    )
    add("--base", type=int, default=10, metavar="N", help="3 to 10 (default: 10)")
    add = kind(_random, "sums in random letters, as JSON Lines with answer and grade", 10, range(2, 4))
    add("--places", type=_span, default=range(3, 8), metavar="N[-M]", help="of an addend (default: 3-7)")
    add("--proof", action="store_true", help="add the steps of the proof")
    add = kind(_judge, "contest inputs with their outputs, as JSON Lines", 10, None)
    add("contest", choices=("abc198d", "noip"))
    add("--size", type=int, metavar="N", help="N, or the longest word (default: the contest's largest)")
    add("--unsolvable", action="store_true", help="inputs whose output is UNSOLVABLE")


def run(options: argparse.Namespace) -> int:
    if options.scheduler:
        import logging  # slow to import

        logging.disable()  # Dask logs a traceback for each fault that it also raises
    try:
        return int(options.make(options))
    except TimeoutError:
        say("timed out before the first candidate")
        return shared.Exit.TIMED_OUT


def _words(options: argparse.Namespace) -> int:
    rules = selection.generating_rules(shared.rules_of(options))
    text = read_text(options.file, options.encoding, LONGEST_LIST)
    deadline = Deadline(options.timeout)
    wanted = Wanted(
        selection.addend_counts(options.addends),
        options.product,
        options.total,
        tuple(options.include),
        options.repeats,
        options.all_digits,
        options.grade,
    )
    words = read_words([text], rules.case_sensitive, len(digits_in(rules)), deadline)
    job = WordSums.of(words, wanted, rules, options.seed, deadline)
    for note in words.left_out.notes():
        say(note)
    del words  # the job keeps them in far less room
    spell = partial(answered_line, rules, deadline) if options.json else str
    earlier = partial(migrations.earlier_word_sums, text, job, options.seed, deadline)
    return run_job(job, options, deadline, spell, earlier)


def _numbers(options: argparse.Namespace) -> int:
    rules, deadline = selection.generating_rules(shared.rules_of(options)), Deadline(options.timeout)
    addends = selection.addend_counts(options.addends)
    job = NumberWords.of(options.lang, options.up_to, addends, options.grade, rules, deadline)
    spell = partial(answered_line, rules, deadline) if options.json else str
    return run_job(job, options, deadline, spell, partial(migrations.earlier_numbers, options.lang, job, deadline))


def _skeleton(options: argparse.Namespace) -> int:
    maker = Skeleton.of(options.shape, options.grade, options.base)
    job = Attempts(PuzzleLines(maker, "answer" if options.json else "text"), options.seed)
    return run_job(job, options, Deadline(options.timeout))


def _random(options: argparse.Namespace) -> int:
    rules = selection.generating_rules(shared.rules_of(options))
    maker = RandomSum.of(selection.addend_counts(options.addends), options.places, options.grade, rules)
    job = Attempts(PuzzleLines(maker, "proof" if options.proof else "grade"), options.seed)
    return run_job(job, options, Deadline(options.timeout))


def _judge(options: argparse.Namespace) -> int:
    maker = ContestMaker.of(options.contest, options.size, options.unsolvable)
    return run_job(Attempts(ContestLines(maker), options.seed), options, Deadline(options.timeout))


def _span(text: str) -> range:
    first, _, last = text.partition("-")
    return range(shared.positive(first), shared.positive(last or first) + 1)
