"""What the kinds of `generate` share: workers, the limits, progress, and where the output goes."""

import argparse
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from itertools import islice
from typing import TYPE_CHECKING

from ..generate.calls import ranked
from ..generate.migrations import Earlier, job_hash
from ..generate.word_sums import WordSums
from ..model.deadlines import Deadline
from ..model.errors import PuzzleError
from ..running.jobs import Finds, Job, sweep
from ..running.workers import open_workers
from .messages import say
from .options import Exit, add_timeout, positive
from .progress import Bar

if TYPE_CHECKING:
    from ..running.checkpoints import Checkpoint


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
    parser.set_defaults(best=None)


def run_job(
    job: Job[str],
    options: argparse.Namespace,
    deadline: Deadline,
    spell: Callable[[str], str] = str,
    earlier: Callable[[], Earlier] | None = None,
) -> int:
    """Prints `spell` of each of the job's items. `earlier` gives the job that the same command once stood for."""
    if options.output and (options.count or options.best):
        raise PuzzleError("--output resumes a list; with --count or --best, redirect the output instead")
    limit = options.limit or sys.maxsize
    is_sample = isinstance(job, WordSums) and options.seed is not None
    position = total = 0
    best: list[str] = []
    try:
        with ExitStack() as stack:
            checkpoint = None
            if options.output:
                checkpoint, job = _resume(job, options, is_sample, earlier, stack, deadline)
                position, total = checkpoint.state.position, checkpoint.state.items
            # Shards are cancelled only after their workers have stopped: a process pool complains otherwise.
            after_workers = stack.enter_context(ExitStack())
            if isinstance(job, WordSums) and is_sample:  # its position counts turns; it resumes by taking them again
                turns = enumerate(job.sample(options.seed, deadline), 1)
                batches: Iterator[Finds[str]] = islice((Finds(found, turn) for turn, found in turns), position, None)
            else:
                workers = stack.enter_context(open_workers(options.jobs, options.scheduler, deadline, say))
                batches = after_workers.enter_context(closing(sweep(job, position, workers, deadline)))
            bar, size = stack.enter_context(Bar("Generating")), job.size
            for found, position in batches if total < limit else ():
                if not options.count and not options.best:
                    found = list(map(spell, deadline.over(found)))
                found = (list(filter(checkpoint.is_new, found)) if checkpoint else found)[: limit - total]
                if options.best:
                    best = list(ranked(best + found, options.best))
                elif checkpoint:
                    checkpoint.write(found, position)
                elif found and not options.count:
                    bar.print("\n".join(found), flush=True)
                total += len(found)
                bar(max(total / limit, 0 if is_sample else position / size))
                if total == limit:
                    break
            if checkpoint:
                checkpoint.finish()
        if not options.count:
            sys.stdout.writelines(spell(item) + "\n" for item in best)
    except TimeoutError:
        say(f"timed out; puzzles so far: {total:,}")
        return Exit.TIMED_OUT
    if options.count:
        print(min(total, options.best or total))
    if not total:
        say("no puzzle with exactly one solution was found; try more words, or allow more addends")
    return Exit.DONE


def _resume(
    job: Job[str],
    options: argparse.Namespace,
    is_sample: bool,
    earlier: Callable[[], Earlier] | None,
    stack: ExitStack,
    deadline: Deadline,
) -> tuple["Checkpoint", Job[str]]:
    """Opens the output, and returns it with the job that goes on writing it."""
    from ..running.checkpoints import Checkpoint, saved_job  # slow to import

    identity, before = job_hash(job, options.limit, options.json, is_sample), None
    if earlier and (saved := saved_job(options.output)) not in (None, identity):
        before = earlier()
        if job_hash(before.job, options.limit, options.json, is_sample) == saved:
            identity, job = saved, before.successor
    checkpoint = stack.enter_context(closing(Checkpoint(options.output, identity)))
    checkpoint.verify(deadline)
    if before:
        say(f"{options.output} {before.notice}")
        if before.successor is not before.job:
            checkpoint.keep_unsaved_lines()
    return checkpoint, job
