"""Tells a slow PostgreSQL, which is waited for, from a silent one, which is given up.

TCP can't, since a frozen server's kernel still acknowledges, and so does a proxy. So when an
answer is late, we ask the server over a new connection whether it is working on the statement.
"""

import asyncio
import math
import time
import weakref
from collections.abc import Awaitable, Callable, Container, Coroutine
from typing import Protocol

_LATE_SECONDS, _PROBE_SECONDS = 2, 3
SILENCE_SECONDS = _LATE_SECONDS + _PROBE_SECONDS
_PROBE_REUSE_SECONDS = 1


class Watched(Protocol):
    tag: str

    def retire(self) -> None: ...

    def abandon(self, reason: str) -> None: ...


class Watchdog:
    """For the connections to one host.

    `probe` returns the tags of the statements that are running, or None if the server is up but
    can't say. It raises `OSError` if the server can't be reached.
    """

    def __init__(self, probe: Callable[[], Awaitable[Container[str] | None]]) -> None:
        self._ask = probe
        self._connections: weakref.WeakSet[Watched] = weakref.WeakSet()
        self._probing: asyncio.Task[Container[str] | None] | None = None
        self._answered_at = self._probed_at = -math.inf
        self.silent_at = -math.inf
        """When the host was last given up, by `time.monotonic`."""

    def add(self, connection: Watched) -> None:
        self._connections.add(connection)

    def note_answer(self) -> None:
        self._answered_at = time.monotonic()

    def watch(self, connection: Watched, limit_seconds: float) -> "_Watch":
        """Until it is cancelled. `limit_seconds` is when the server should end the statement."""
        return _Watch(self._investigate, connection, limit_seconds)

    def retire_all(self) -> None:
        for connection in self._connections:
            connection.retire()

    async def close(self) -> None:
        if probing := self._probing:
            self._probing = None
            probing.cancel()
            await asyncio.wait([probing])

    async def _investigate(self, connection: Watched, limit_seconds: float) -> None:
        overdue_at = time.monotonic() + limit_seconds + _PROBE_SECONDS
        while (began := time.monotonic()) < overdue_at:
            running = await self._running()
            if running is not None and connection.tag not in running:
                # Its answer may be on the way.
                await asyncio.sleep(began + _PROBE_SECONDS - time.monotonic())
                self._give_up(connection, asked_at=began - _PROBE_REUSE_SECONDS)
                return
            await asyncio.sleep(_LATE_SECONDS)
        connection.abandon("the server overran the statement timeout")

    def _give_up(self, connection: Watched, asked_at: float) -> None:
        if self._answered_at > asked_at:
            self.retire_all()  # Whatever cut this link may have cut theirs.
            connection.abandon("the link to the server has gone silent")
        else:
            self.silent_at = time.monotonic()
            for each in [*self._connections]:
                each.abandon("the server has gone silent")

    async def _running(self) -> Container[str] | None:
        """Waiters share a probe, so that a server under load gets one a second at most."""
        is_old = time.monotonic() > self._probed_at + _PROBE_REUSE_SECONDS
        if not self._probing or (self._probing.done() and is_old):
            self._probing = asyncio.create_task(self._probe())
        return await asyncio.shield(self._probing)

    async def _probe(self) -> Container[str] | None:
        began = time.monotonic()
        try:
            async with asyncio.timeout(_PROBE_SECONDS):
                running = await self._ask()
        except OSError:
            # Under load a server may be slow to admit the probe, and still answer the others.
            return None if self._answered_at > began else ()
        finally:
            self._probed_at = time.monotonic()
        self.note_answer()
        return running


class _Watch:
    """Costs a timer, and a task only if the answer is late."""

    _pending: asyncio.TimerHandle | asyncio.Task[None]

    def __init__(
        self,
        investigate: Callable[[Watched, float], Coroutine[None, None, None]],
        connection: Watched,
        limit_seconds: float,
    ) -> None:
        def start() -> None:
            self._pending = asyncio.create_task(investigate(connection, limit_seconds))

        self._pending = asyncio.get_running_loop().call_later(_LATE_SECONDS, start)

    def cancel(self) -> None:
        self._pending.cancel()
