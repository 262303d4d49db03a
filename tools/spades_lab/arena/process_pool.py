"""Plays a match's rotations in a process pool. The number of processes doesn't change a result."""

import functools
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, as_completed
from contextlib import ExitStack, closing
from multiprocessing.connection import Connection

from spades_lab.arena.errors import ArenaError
from spades_lab.arena.match import Match, Rotation, play_rotation
from spades_lab.arena.players import Player, open_player

_MAX_TASKS = 1000
_worker_resources = ExitStack()


def play_match(match: Match, jobs: int | None = None) -> Iterator[Rotation]:
    """Yields rotations as they end, using `jobs` processes or else one for each core."""
    if jobs is not None and jobs < 1:
        raise ArenaError("A match needs at least one job.")
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    jobs = min(jobs or cores, match.rotations)
    return _play_here(match) if jobs == 1 else _play_in_pool(match, jobs)


def _open_players(match: Match, resources: ExitStack) -> list[Player]:
    options = {"effort": match.effort, "timeout_seconds": match.timeout_seconds}
    return [resources.enter_context(closing(open_player(it, **options))) for it in match.players]


def _play_here(match: Match) -> Iterator[Rotation]:
    with ExitStack() as resources:
        players = _open_players(match, resources)
        for number in range(match.rotations):
            yield play_rotation(match, number, *players)


def _play_in_pool(match: Match, jobs: int) -> Iterator[Rotation]:
    # The pool can't interrupt a task, so the workers exit when this pipe closes: at the end of the
    # match, on an error or Ctrl-C, or when this process is killed.
    context, numbers = multiprocessing.get_context("spawn"), range(match.rotations)
    reader, writer = context.Pipe(duplex=False)
    with reader, ProcessPoolExecutor(jobs, context, _start_worker, (reader,)) as pool, writer:
        try:
            batches = (numbers[first::_MAX_TASKS] for first in numbers[:_MAX_TASKS])
            for task in as_completed([pool.submit(_play_batch, match, it) for it in batches]):
                yield from task.result()
        except BrokenExecutor:
            raise ArenaError("One of the arena's processes died.") from None


def _start_worker(parent: Connection) -> None:
    def stop(*_: object) -> None:
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        _worker_resources.close()
        os._exit(0)

    def stop_when_the_pipe_closes() -> None:
        parent.poll(None)
        signal.pthread_kill(main_thread, signal.SIGTERM)

    main_thread = threading.get_ident()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, stop)
    threading.Thread(target=stop_when_the_pipe_closes, daemon=True).start()


@functools.cache
def _worker_players(match: Match) -> list[Player]:
    return _open_players(match, _worker_resources)


def _play_batch(match: Match, numbers: range) -> list[Rotation]:
    return [play_rotation(match, number, *_worker_players(match)) for number in numbers]
