"""asyncpg's connection, with our settings in force and with no wait that can last for ever."""

import asyncio
import functools
import math
import secrets
import socket
import sys
from collections.abc import Awaitable, Callable, Mapping
from typing import Any, TypeVar

import asyncpg  # type: ignore[import-untyped]

from spades_runtime.db.postgres.url import Keepalive, PostgresUrl
from spades_runtime.db.postgres.watchdog import SILENCE_SECONDS, Watchdog

_Result = TypeVar("_Result")
_CANCEL_SECONDS = 2


class PostgresConnection(asyncpg.Connection):  # type: ignore[misc]
    """Overrides the methods that SQLAlchemy and `RawStatement` call.

    A pooler may hand each transaction to another of the server's sessions. So through one, every
    transaction makes its own settings, and a lone statement gets a transaction for that.
    """

    async def set_up(self, url: PostgresUrl, watchdog: Watchdog, *, is_pooled: bool) -> None:
        self._url, self._watchdog, self._is_pooled = url, watchdog, is_pooled
        self._unnamed: dict[str, Any] = {}
        self._was_interrupted = self._is_retired = False
        self._abandoned_because = ""
        self.tag = f"/*{secrets.token_hex(5)}*/"
        """Starts each of its statements, so that the watchdog can find them on the server."""
        self.limit_statements_to(None)
        _keep_alive(self._transport.get_extra_info("socket"), url.keepalive)
        # Through a pooler this lasts no time, and only shows that the server accepts the settings.
        await super().execute(_set("LOCAL" if is_pooled else "SESSION", url.settings))
        watchdog.add(self)

    def limit_statements_to(self, seconds: float | None) -> None:
        """From the next transaction on. None is the usual limit."""
        self._statement_seconds = seconds or self._url.statement_seconds
        settings = self._url.settings if self._is_pooled else {}
        if seconds:
            milliseconds = 0 if seconds == math.inf else math.ceil(seconds * 1000)
            settings = settings | {"statement_timeout": str(milliseconds)}
        self._local_settings = _set("LOCAL", settings)

    @property
    def is_usable(self) -> bool:
        return not (self._is_retired or self._was_interrupted or self.is_closed())

    def retire(self) -> None:
        """It may finish its work, but gets no more."""
        self._is_retired = True

    def abandon(self, reason: str) -> None:
        self._abandoned_because = reason
        self.terminate()

    async def execute(self, query: str, *values: Any, **options: Any) -> Any:
        if query.startswith("BEGIN"):
            query += self._local_settings
        return await self._watched(super().execute(self.tag + query, *values, **options))

    async def executemany(self, query: str, rows: Any, **options: Any) -> Any:
        # While it waits for room to send, asyncpg doesn't notice that the connection was ended.
        options.setdefault("timeout", _finite(self._statement_seconds + SILENCE_SECONDS))
        return await self.run(super().executemany, self.tag + query, rows, **options)

    async def prepare(self, query: str, **options: Any) -> "_Statement":
        return _Statement(self, await self.run(super().prepare, self.tag + query, **options))

    async def fetch(self, query: str, *values: Any) -> Any:
        """One round trip after the first, even through a pooler, where it has no settings.

        There the query must name its tables' schema, and we cancel it at the lock timeout.
        """
        if not self._is_pooled:
            return await self._watched(super().fetch(self.tag + query, *values))
        limit = _finite(min(self._url.lock_seconds, self._statement_seconds))
        if query not in self._unnamed:
            preparing = super().prepare(self.tag + query, timeout=limit)
            self._unnamed[query] = await self._watched(preparing)
        return await self._watched(self._unnamed[query].fetch(*values, timeout=limit))

    async def run(
        self, call: Callable[..., Awaitable[_Result]], *values: Any, **options: Any
    ) -> _Result:
        """Makes one of asyncpg's calls, under our settings."""
        if not self._local_settings or self.is_closed() or self.is_in_transaction():
            return await self._watched(call(*values, **options))
        await self.execute("BEGIN;")
        try:
            result = await self._watched(call(*values, **options))
        except Exception:
            if not (self.is_closed() or self._was_interrupted):
                await self.execute("ROLLBACK")
            raise
        await self.execute("COMMIT")
        return result

    async def close(self, *, timeout: float | None = None) -> None:
        """Waits only for an interrupted statement to be cancelled, and not for long."""
        try:
            if self._was_interrupted:
                await super().close(timeout=timeout or _CANCEL_SECONDS)
        except OSError:
            pass
        finally:
            self.terminate()

    async def _watched(self, call: Awaitable[_Result]) -> _Result:
        watch = self._watchdog.watch(self, self._statement_seconds)
        try:
            result = await call
        except (asyncio.CancelledError, TimeoutError):
            self._was_interrupted = True
            raise
        except asyncpg.ReadOnlySQLTransactionError:
            self._watchdog.retire_all()
            raise
        except Exception as error:
            if self._abandoned_because:
                raise asyncpg.ConnectionDoesNotExistError(self._abandoned_because) from error
            raise
        finally:
            watch.cancel()
        self._watchdog.note_answer()
        return result


class _Statement:
    """What SQLAlchemy uses of a prepared statement."""

    def __init__(self, connection: PostgresConnection, prepared: Any) -> None:
        self.fetch = functools.partial(connection.run, prepared.fetch)
        self.get_attributes, self.get_statusmsg = prepared.get_attributes, prepared.get_statusmsg


def _set(scope: str, settings: Mapping[str, str]) -> str:
    escaped = {name: it.replace("\\", "\\\\").replace("'", "''") for name, it in settings.items()}
    return "".join(f"SET {scope} \"{name}\" = E'{value}';" for name, value in escaped.items())


def _finite(seconds: float) -> float | None:
    return None if seconds == math.inf else seconds


def _keep_alive(link: socket.socket, keepalive: Keepalive) -> None:
    """A host that vanishes closes nothing. This finds that out while the connection is idle."""
    if link.family == socket.AF_UNIX:
        return
    link.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, keepalive.is_on)
    if sys.platform == "linux":
        options = {
            socket.TCP_KEEPIDLE: keepalive.idle_seconds,
            socket.TCP_KEEPINTVL: keepalive.interval_seconds,
            socket.TCP_KEEPCNT: keepalive.count,
            socket.TCP_USER_TIMEOUT: keepalive.user_timeout_ms,
        }
        for option, value in options.items():
            if value:  # Zero asks for the system's default.
                link.setsockopt(socket.IPPROTO_TCP, option, value)
