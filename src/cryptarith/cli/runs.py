"""What the kinds of `generate` share: workers, the limits, progress, and where the output goes."""

import argparse
import json
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from itertools import islice

from ..generate.calls import ranked
from ..generate.jobs import Job, sweep
from ..model.errors import PuzzleError
from .cluster import open_workers
from .options import Exit, add_json, add_timeout, positive
from .progress import Bar

Batches = Iterator[tuple[list[str], int]]  # lines, and the position after them


def add_run_options(parser: argparse.ArgumentParser, limit: int | None) -> None:
    add = parser.add_argument_group("the run").add_argument
    add(
        "--limit",
        type=positive,
        default=limit,
        metavar="N",
        help=f"stop after N{f' (default: {limit})' if limit else ''}",
    )
    add("--count", action="store_true", help="print only how many there are")
    add("--output", metavar="FILE", help="write to a file; the same command resumes it after any interruption")
    add("--jobs", type=positive, metavar="N", help="processes to use (default: one for each core)")
    add("--scheduler", metavar="ADDRESS", help="run on a Dask cluster")
    add_timeout(parser)
    add_json(parser, "print JSON Lines, which `batch` reads")
    parser.set_defaults(best=None)


def run_job(
    job: Job[str],
    options: argparse.Namespace,
    spell: Callable[[str], str] = str,
    sample: Callable[[], Iterator[list[str]]] | None = None,
) -> int:
    """Prints `spell` of each of the job's items, or of those of its `sample`."""
    if options.output and (options.count or options.best):
        raise PuzzleError("--output resumes a list; with --count or --best, redirect the output instead")
    limit = options.limit or sys.maxsize
    position = total = 0
    best: list[str] = []
    try:
        with ExitStack() as stack:
            ledger = None
            if options.output:
                from hashlib import sha256  # slow to import

                from .ledger import Ledger

                identity = sha256(_described([job, options.limit, options.json, sample is None]).encode()).hexdigest()
                ledger = stack.enter_context(closing(Ledger(options.output, identity)))
                position, total = ledger.state["position"], ledger.state["items"]
            # Shards are cancelled only after their workers have stopped: a process pool complains otherwise.
            after_workers = stack.enter_context(ExitStack())
            if sample:  # its position counts turns, and it is resumed by taking them again
                batches: Batches = islice(((found, turn) for turn, found in enumerate(sample(), 1)), position, None)
            else:
                workers = stack.enter_context(open_workers(options.jobs, options.scheduler))
                batches = after_workers.enter_context(closing(sweep(job, position, workers)))
            bar = stack.enter_context(Bar("Generating"))
            stack.enter_context(_alarm(options.timeout))
            for found, position in batches if total < limit else ():
                found = found[: limit - total]
                if options.best:
                    best = list(ranked(best + found, options.best))
                elif ledger:
                    ledger.write("".join([spell(item) + "\n" for item in found]), len(found), position)
                elif found and not options.count:
                    bar.print("\n".join(map(spell, found)), flush=True)
                total += len(found)
                bar(max(total / limit, 0 if sample else position / job.size))
                if total == limit:
                    break
            if ledger:
                ledger.finish()
    except TimeoutError:
        print(f"cryptarith: timed out; puzzles so far: {total:,}", file=sys.stderr)
        return Exit.TIMED_OUT
    finally:
        sys.stdout.writelines(spell(item) + "\n" for item in best if not options.count)
    if options.count:
        print(min(total, options.best or total))
    return Exit.DONE


@contextmanager
def _alarm(seconds: float | None) -> Iterator[None]:
    """Interrupts the block as Ctrl-C would, since a single candidate can take any time."""

    def ring(*_: object) -> None:
        raise TimeoutError

    if seconds is not None:
        signal.signal(signal.SIGALRM, ring)
        signal.setitimer(signal.ITIMER_REAL, min(max(seconds, 1e-3), 1e8))
    try:
        yield
    finally:
        if seconds is not None:
            signal.setitimer(signal.ITIMER_REAL, 0)


def _described(job: object) -> str:
    """By its values alone. Saved states hold the hash of this, so a change to a job's fields needs a new format."""
    return json.dumps(job, default=lambda span: [span.start, span.stop, span.step])
