"""What the tests of the PostgreSQL client share."""

import asyncio
import contextlib
import time
from urllib.parse import urlsplit

import asyncpg
import pytest
from sqlalchemy import text

from spades_runtime.db.database import Database, DatabaseDown
from spades_runtime.db.raw_statement import RawStatement

ABOUT_FIVE_SECONDS = 9
"""With room for a busy machine, and short of two waits in a row."""


@contextlib.asynccontextmanager
async def opened(url, schema="engine", connections=5):
    database = Database(url, schema, connections)
    try:
        yield database
    finally:
        await database.close()


async def ask(database, sql, way="statements", **options):
    async with getattr(database, way)(**options) as session:
        result = await (await session.connection()).execute(text(sql))
        return result.scalar() if result.returns_rows else None


def echo(database):
    """A statement on the bare connection."""
    return RawStatement(database, text("SELECT CAST(:word AS text)")).run("hello")


async def fill_pool(database, connections=5):
    async with contextlib.AsyncExitStack() as stack:
        for _ in range(connections):
            await (await stack.enter_async_context(database.statements())).connection()
    await echo(database)


async def seconds_to(work):
    began = time.monotonic()
    await work
    return time.monotonic() - began


async def failure_of(work):
    with pytest.raises(DatabaseDown) as caught:
        await work
    return caught.value.detail


@contextlib.asynccontextmanager
async def locked(url, table):
    holder = await asyncpg.connect(url)
    try:
        await holder.execute(f"BEGIN; LOCK TABLE {table}")
        yield holder
    finally:
        await holder.close()


async def has_waited(connection, interval="0s"):
    """Whether anyone has been queueing for a lock in this database for that long."""
    return await connection.fetchval(f"""
        SELECT count(*) > 0 FROM pg_locks JOIN pg_database ON database = oid
        WHERE datname = current_database() AND waitstart < clock_timestamp() - interval '{interval}'
    """)


class Link:
    """A proxy that can swallow what it is sent, and that counts round trips."""

    def __init__(self, url):
        self._direct, self._alive, self._writers = url, set(), []
        self._is_cut = self._is_answered = False
        self.connections = self.round_trips = 0

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._carry, "127.0.0.1")
        port = self._server.sockets[0].getsockname()[1]
        self.url = self._direct.replace(f":{urlsplit(self._direct).port}/", f":{port}/")
        return self

    async def __aexit__(self, *_):
        self._server.close()
        for writer in self._writers:
            writer.close()

    def cut(self):
        self._is_cut = True
        self._alive.clear()

    def mend(self):
        """For new connections only."""
        self._is_cut = False

    async def _carry(self, reader, writer):
        self.connections += 1
        self._writers.append(writer)
        if self._is_cut:
            return
        self._alive.add(writer)
        address = "127.0.0.1", urlsplit(self._direct).port
        far_reader, far_writer = await asyncio.open_connection(*address)
        self._writers.append(far_writer)

        async def pump(source, sink):
            with contextlib.suppress(OSError):
                while data := await source.read(65536):
                    if writer in self._alive:
                        self.round_trips += source is reader and self._is_answered
                        self._is_answered = source is far_reader
                        sink.write(data)
            if writer in self._alive:
                sink.close()

        await asyncio.gather(pump(reader, far_writer), pump(far_reader, writer))
