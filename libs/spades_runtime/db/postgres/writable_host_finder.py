"""Connects to whichever of a URL's hosts is writable."""

import asyncio
import math
import time

from spades_runtime.db.postgres.connection import PostgresConnection
from spades_runtime.db.postgres.host_probe import Host
from spades_runtime.db.postgres.url import PostgresUrl

_HEAD_START_SECONDS = 0.25
_RETRY_SECONDS = 1
_NO_ANSWER = "the server does not answer"

_Attempts = dict[asyncio.Task[PostgresConnection], Host]


class Connector:
    def __init__(self, url: PostgresUrl) -> None:
        self._hosts = [Host(url, dsn) for dsn in url.dsns]
        self._favourite, self._seconds = self._hosts[0], url.connect_seconds
        self._tried_at = self._timed_out_at = self._back_at = -math.inf

    async def connect(self, waiting_since: float = math.inf) -> PostgresConnection:
        """Raises `OSError` if no host will do."""
        if self._is_silent and waiting_since < self._silent_at:
            raise OSError(_NO_ANSWER)  # This caller has sat through that silence already.
        attempts: _Attempts = {}
        try:
            async with asyncio.timeout(self._seconds):
                winner = await self._race(attempts)
        except TimeoutError:
            self._timed_out_at = time.monotonic()
            raise OSError(self._explain(attempts)) from None
        else:
            if not winner:
                raise OSError(self._explain(attempts))
            if self._is_silent:
                self._back_at = time.monotonic()
            self._favourite = attempts.pop(winner)
            return winner.result()
        finally:
            for loser in attempts:
                loser.cancel()
                loser.add_done_callback(_discard)

    def retire_all(self) -> None:
        for host in self._hosts:
            host.watchdog.retire_all()

    async def close(self) -> None:
        for host in self._hosts:
            await host.watchdog.close()

    @property
    def _silent_at(self) -> float:
        return max(self._timed_out_at, *(host.watchdog.silent_at for host in self._hosts))

    @property
    def _is_silent(self) -> bool:
        return self._silent_at > self._back_at

    async def _race(self, attempts: _Attempts) -> asyncio.Task[PostgresConnection] | None:
        """Each host gets a short head start on the next, so that a silent one holds up no other."""
        untried = sorted(self._hosts, key=lambda host: host is not self._favourite)
        while True:
            if untried:
                host = untried.pop(0)
                self._tried_at = last_try = time.monotonic()
                attempts[asyncio.create_task(host.connect())] = host
            if not (pending := [attempt for attempt in attempts if not attempt.done()]):
                return None
            done, _ = await asyncio.wait(
                pending, timeout=_HEAD_START_SECONDS, return_when=asyncio.FIRST_COMPLETED
            )
            for attempt in attempts:
                if attempt.done() and not isinstance(attempt.exception(), OSError):
                    return attempt
            if not (untried or done):
                untried = self._worth_another_try({attempts[it] for it in pending}, last_try)

    def _worth_another_try(self, awaited: set[Host], last_try: float) -> list[Host]:
        # An attempt that a link has swallowed stays lost after the link is mended.
        if last_try < self._back_at:
            return [self._favourite]
        if time.monotonic() < self._tried_at + _RETRY_SECONDS:
            return []
        # A host that was read-only may have been promoted. One that is only slow is left in peace.
        return [host for host in self._hosts if self._is_silent or host not in awaited]

    def _explain(self, attempts: _Attempts) -> str:
        reasons = dict.fromkeys(self._hosts, _NO_ANSWER)
        for attempt, host in attempts.items():
            if attempt.done():
                reasons[host] = str(attempt.exception()).partition("\n")[0] or _NO_ANSWER
        if len(reasons) == 1:
            return reasons[self._favourite]
        return "; ".join(f"host {n}: {reason}" for n, reason in enumerate(reasons.values(), 1))


def _discard(attempt: asyncio.Task[PostgresConnection]) -> None:
    if not (attempt.cancelled() or attempt.exception()):
        attempt.result().terminate()
