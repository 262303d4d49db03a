"""Connects to one of a URL's hosts, and finds out what is there."""

import ssl
from typing import Any

import asyncpg  # type: ignore[import-untyped]

from spades_runtime.db.postgres.connection import PostgresConnection
from spades_runtime.db.postgres.url import UNREADABLE, PostgresUrl
from spades_runtime.db.postgres.watchdog import Watchdog

READ_ONLY = "the server is read-only"
DRIVER_ERRORS = (asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError)

_MISSING_FILE = "a TLS file or a socket that its URL names is missing"
_WHO_IS_THERE = "SELECT pg_backend_pid(), current_setting('transaction_read_only')::bool"
# A session that waits for its client is not working: the link has lost something.
_RUNNING_TAGS = """
    SELECT current_setting('track_activities')::bool, string_agg(left(query, 14), ' ')
    FROM pg_stat_activity WHERE state = 'active' AND wait_event_type IS DISTINCT FROM 'Client'
"""


class Host:
    def __init__(self, url: PostgresUrl, dsn: str) -> None:
        self._url, self._dsn = url, dsn
        self._is_pooler = url.is_pooler
        self.watchdog = Watchdog(self._running_tags)

    async def connect(self) -> PostgresConnection:
        """Raises `OSError`, with no password in it, unless the server is writable."""
        try:
            while not (connection := await self._connect_as_expected()):
                pass
        except DRIVER_ERRORS as error:  # No fault of our SQL.
            raise OSError(str(error)) from error
        return connection

    async def _connect_as_expected(self) -> PostgresConnection | None:
        """None, once, if the host turns out to be a pooler."""
        is_pooled = self._is_pooler
        connection: PostgresConnection = await self._open(PostgresConnection)
        try:
            pid, is_read_only = await _fetch_row(connection, _WHO_IS_THERE)
            if is_read_only:
                self.watchdog.retire_all()
                raise OSError(READ_ONLY)
            # A pooler makes up the process id that it gives a client.
            if pid != connection.get_server_pid() and not is_pooled:
                self._is_pooler = True
                connection.terminate()
                return None
            await connection.set_up(self._url, self.watchdog, is_pooled=is_pooled)
        except BaseException:
            connection.terminate()
            raise
        return connection

    async def _running_tags(self) -> list[str] | None:
        try:
            connection = await self._open(asyncpg.Connection)
            try:
                is_tracked, tags = await _fetch_row(connection, _RUNNING_TAGS)
            finally:
                connection.terminate()
        except DRIVER_ERRORS as error:
            is_refusal = isinstance(error, asyncpg.PostgresError) and not isinstance(
                error, asyncpg.PostgresConnectionError
            )
            if is_refusal:  # By the server itself, as when it has too many clients.
                return None
            raise OSError(str(error)) from error
        return (tags or "").split() if is_tracked else None

    async def _open(self, connection_class: type) -> Any:
        try:
            return await asyncpg.connect(
                self._dsn,
                timeout=None,
                connection_class=connection_class,
                server_settings=self._url.startup,
                # With no cache, statements have no names, and are sent whole with each call.
                statement_cache_size=0 if self._is_pooler else 100,
            )
        except FileNotFoundError as error:  # It doesn't say which.
            raise OSError(_MISSING_FILE) from error
        except ssl.SSLCertVerificationError as error:  # This is a ValueError too.
            raise OSError(
                f"certificate verify failed: {error.verify_message.rstrip('.')}; "
                "it must name the host, and `sslrootcert` its authority"
            ) from error
        except ValueError as error:
            # Any other's text may hold a part of the password.
            is_about_tls = str(error).startswith(("`ssl", "root certificate", "direct TLS"))
            raise OSError(str(error) if is_about_tls else UNREADABLE) from None


async def _fetch_row(connection: asyncpg.Connection, query: str) -> Any:
    """By a statement with no name, which leaves nothing behind on a pooler's session."""
    statement = await asyncpg.Connection.prepare(connection, query, name="")
    [row] = await statement.fetch()
    return row
