"""A process's life: one event loop, until SIGINT or SIGTERM."""

import asyncio
import contextlib
import os
import resource
import signal
import sys
from collections.abc import Awaitable, Callable

import uvloop


def run_until_stopped(main: Callable[[], Awaitable[None]]) -> None:
    """The first signal cancels `main`, which tidies up on its way out. Later ones are ignored."""
    _allow_many_sockets()
    uvloop.run(_until_signalled(main))
    # All is closed. An ordinary exit would still wait for a thread that is compiling the bots.
    sys.stdout.flush()
    os._exit(0)


async def forever() -> None:
    await asyncio.Event().wait()


async def _until_signalled(main: Callable[[], Awaitable[None]]) -> None:
    task = asyncio.ensure_future(main())
    stopping = False

    def stop() -> None:
        nonlocal stopping
        if not stopping:
            stopping = True
            task.cancel()

    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        asyncio.get_running_loop().add_signal_handler(number, stop)
    with contextlib.suppress(asyncio.CancelledError):
        await task


def _allow_many_sockets() -> None:
    _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    with contextlib.suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (hard, hard))
