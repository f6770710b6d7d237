"""The view Make: new puzzles from any generator."""

import random
from collections.abc import Iterator
from contextlib import closing
from itertools import islice
from typing import Any

from ...deadlines import Deadline
from ...errors import PuzzleError
from ...generate import ContestTest, Run
from ...generate.registry import Generator, generator_named, generator_names
from ...generate.repeats import identity_of
from ...generate.themes import THEMES
from ...judges import CONTESTS
from ...options.declaring import Option
from ...options.kinds import Path
from ...options.rules import make_rules
from ...reader.word_lists import read_words
from .cards import card_of
from .requests import Fields, Request, fresh_seed

MOST_MADE = 12
MOST_SECONDS = 10  # after which it shows what it has
ONLY_FOR_FILES = ("best", "proof")  # options that rank or fill the lines of a long run


def offered_options(generator: Generator) -> dict[str, Option]:
    """Returns the options and rules of a generator that the page has. It may name no file or folder."""
    options = generator.options | generator.rules
    return {
        name: each for name, each in options.items() if name not in ONLY_FOR_FILES and not isinstance(each.kind, Path)
    }


def make_action(request: Request) -> Fields:
    """Returns some puzzles that are none of those whose identities are `known`."""
    kind = request.get("kind", "")
    if kind not in generator_names():
        raise PuzzleError(f"there is no generator {kind!r}")
    generator = generator_named(kind)
    options = request.values("options", offered_options(generator))
    if "seed" in generator.options:
        options.setdefault("seed", fresh_seed())
    if "theme" in generator.options and not options.get("words", "").strip():
        options.setdefault("theme", random.choice(list(THEMES)))
    known = set(map(str, request.get("known", list[Any]())))
    cards = []
    try:
        with closing(generator(timeout=request.deadline.within(MOST_SECONDS), **options)) as run:
            for card in islice(_new_cards(run, options, known, request), MOST_MADE):
                cards.append(card)  # one at a time, so that those before a time-out are kept
        ending = "made" if len(cards) == MOST_MADE else "made all"
    except TimeoutError:
        ending = "made in time"
    return {
        "cards": cards,
        "headline": request.say(ending, count=len(cards)),
        "leftOut": list(_left_out(options, request)) if "words" in options else [],
    }


def _new_cards(run: Run, options: dict[str, Any], known: set[str], request: Request) -> Iterator[Fields]:
    for made in run:
        if isinstance(made, ContestTest):
            puzzle, test = CONTESTS[options["contest"]].read_input(made.input), made.to_dict()
        else:
            puzzle, test = made, {}
        if (identity := str(identity_of(puzzle))) not in known:
            known.add(identity)
            yield card_of(puzzle, request, options.get("grade")) | test


def _left_out(options: dict[str, Any], request: Request) -> Iterator[str]:
    """Yields a sentence for each reason for which typed words could not be used.

    The list is read again, since a run tells of those words only in English notes.
    """
    rules = make_rules({name: options[name] for name in ("base", "digits", "case_sensitive") if name in options})
    left_out = read_words([options["words"]], rules.case_sensitive, len(rules.letter_digits), Deadline()).left_out
    for reason, named in left_out.named.items():
        words = ", ".join(named)
        if left_out.counts[reason] > len(named):
            words += ", …"
        yield request.say(f"left out {reason.kind}", words=words, **dict(zip(("one", "other"), reason.details)))
