"""Shares a match's rotations among processes. Who plays one makes no difference to its result."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Generator, Iterator
from contextlib import ExitStack, closing
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess

from spades_lab.arena.errors import ArenaError
from spades_lab.arena.match import Match, Rotation, play_rotation
from spades_lab.arena.players import open_player


def play_match(match: Match, jobs: int | None = None) -> Iterator[Rotation]:
    """Yields each rotation as it ends, using `jobs` processes or else one for each core."""
    if jobs is not None and jobs < 1:
        raise ArenaError("A match needs at least one job.")
    jobs = min(jobs or _cores(), match.rotations)
    shares = [range(first, match.rotations, jobs) for first in range(jobs)]
    return _play_share(match, shares[0]) if jobs == 1 else _play_shares(match, shares)


def _play_share(match: Match, share: range) -> Generator[Rotation, None, None]:
    with ExitStack() as players:
        a, b = (
            players.enter_context(
                closing(
                    open_player(name, effort=match.effort, timeout_seconds=match.timeout_seconds)
                )
            )
            for name in (match.a, match.b)
        )
        for number in share:
            yield play_rotation(match, number, a, b)


def _play_shares(match: Match, shares: list[range]) -> Iterator[Rotation]:
    context = multiprocessing.get_context("spawn")
    with ExitStack() as workers:
        owed: dict[Connection, int] = {}
        for share in shares:
            results, outlet = context.Pipe(duplex=False)
            worker = context.Process(target=_work, args=(match, share, outlet), daemon=True)
            with outlet:
                worker.start()
            owed[workers.enter_context(results)] = len(share)
            workers.callback(_dismiss, worker, results, owed)
        while busy := [results for results, rotations in owed.items() if rotations]:
            for ready in wait(busy):
                assert isinstance(ready, Connection)
                yield _receive(ready)
                owed[ready] -= 1


def _work(match: Match, share: range, outlet: Connection) -> None:
    # The parent alone hears Ctrl-C. Its SIGTERM unwinds the stack, which ends outside programs.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    try:
        with closing(_play_share(match, share)) as rotations:
            for rotation in rotations:
                outlet.send(rotation)
    except ArenaError as error:
        outlet.send(error)


def _receive(results: Connection) -> Rotation:
    try:
        result: Rotation | ArenaError = results.recv()
    except EOFError:
        raise ArenaError("One of the arena's processes died.") from None
    if isinstance(result, ArenaError):
        raise result
    return result


def _dismiss(worker: BaseProcess, results: Connection, owed: dict[Connection, int]) -> None:
    if owed[results]:
        worker.terminate()
    worker.join()


def _cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
