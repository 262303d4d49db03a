"""A process's life: one event loop, until its work is done or a signal stops it."""

import asyncio
import contextlib
import gc
import os
import resource
import signal
import sys
from collections.abc import Awaitable, Coroutine
from typing import Any, NoReturn, TypeVar

import uvloop

from spades_runtime.tracing.process import exporting_traces

_Result = TypeVar("_Result")


def run_to_completion(work: Coroutine[Any, Any, _Result]) -> _Result:
    """The first signal cancels the work, which tidies up, and then raises `KeyboardInterrupt`."""
    _allow_many_sockets()
    try:
        return uvloop.run(_until_signalled(work))
    except asyncio.CancelledError:
        raise KeyboardInterrupt from None


def run_until_stopped(server: Coroutine[Any, Any, None]) -> NoReturn:
    with contextlib.closing(server), contextlib.suppress(KeyboardInterrupt), exporting_traces():
        run_to_completion(server)
    # All is closed. An ordinary exit would still wait for a thread that is compiling the bots.
    sys.stdout.flush()
    os._exit(0)


async def forever() -> None:
    """For a server that has started. All that it has built stays, so the collector skips it."""
    gc.freeze()
    await asyncio.Event().wait()


async def _until_signalled(work: Awaitable[_Result]) -> _Result:
    task = asyncio.ensure_future(work)
    stopping = False

    def stop() -> None:
        nonlocal stopping
        if not stopping:
            stopping = True
            task.cancel()

    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        is_under_nohup = number is signal.SIGHUP and signal.getsignal(number) is signal.SIG_IGN
        if not is_under_nohup:
            asyncio.get_running_loop().add_signal_handler(number, stop)
    return await task


def _allow_many_sockets() -> None:
    _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    with contextlib.suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (hard, hard))
