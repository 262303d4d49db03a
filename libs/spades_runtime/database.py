"""A service's own database: a schema in PostgreSQL, or a SQLite file."""

import contextlib
import functools
import socket
import sys
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from pathlib import Path
from typing import Any

import asyncpg  # type: ignore[import-untyped]
from sqlalchemy import (
    URL,
    BigInteger,
    ColumnElement,
    Connection,
    Executable,
    event,
    exc,
    literal_column,
    text,
)
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.engine.interfaces import DBAPIConnection
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine
from sqlalchemy.pool import AsyncAdaptedQueuePool
from sqlmodel import SQLModel
from sqlmodel.ext.asyncio.session import AsyncSession

from spades_runtime.errors import Unavailable

_SQLITE = "sqlite:///"
_UNREADABLE_URL = "its URL can't be read; a password's signs must be percent-encoded"
_MISSING_FILE = "a TLS file or a socket that its URL names is missing"
_WAIT_SECONDS = 5
_POSTGRESQL_TIMEOUTS = {
    "lock_timeout": "4s",
    "idle_in_transaction_session_timeout": "3s",
    "statement_timeout": "60s",
}
_OUR_OWN_FAULTS = (
    exc.IntegrityError,
    exc.ProgrammingError,
    exc.DataError,
    asyncpg.IntegrityConstraintViolationError,
    asyncpg.SyntaxOrAccessError,
    asyncpg.DataError,
)
_OUTAGES = (
    OSError,
    exc.DBAPIError,
    exc.TimeoutError,
    asyncpg.PostgresError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
)


class DatabaseDown(Unavailable):
    def __init__(self, cause: Exception) -> None:
        super().__init__("unavailable", Unavailable.of("database").message)
        self.detail = str(getattr(cause, "orig", None) or cause) or type(cause).__name__


class Session(AsyncSession):
    def insert(self, model: type[SQLModel]) -> postgresql.Insert | sqlite.Insert:
        """An insert that can say what to do on a conflict."""
        is_sqlite = self.get_bind().dialect.name == "sqlite"
        return sqlite.insert(model) if is_sqlite else postgresql.insert(model)

    async def insert_if_new(self, row: SQLModel) -> bool:
        """False if a key is taken. A rival's uncommitted row is waited for."""
        return bool(await self.insert_the_new([row]))

    async def insert_the_new(self, rows: Sequence[SQLModel]) -> set[Any]:
        """Inserts rows of one table, in order, but for those whose key is taken.

        Returns the first column of each row that went in.
        """
        statement, counted = _insert_skipping_conflicts(type(rows[0]), self.get_bind().dialect.name)
        values = [row.model_dump(exclude=counted) for row in rows]
        return set((await (await self.connection()).execute(statement, values)).scalars())


@functools.cache
def _insert_skipping_conflicts(model: type[SQLModel], dialect: str) -> tuple[Executable, set[str]]:
    """The statement, and the columns that the database counts up by itself."""
    table = model.metadata.tables[str(model.__tablename__)]
    insert = sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)
    serial = table.autoincrement_column
    counted = set() if serial is None else {serial.name}
    return insert.on_conflict_do_nothing().returning(table.c[0]), counted


class Database:
    def __init__(self, url: str, schema: str, connections: int = 5) -> None:
        self.schema, self.is_sqlite = str(schema), url.startswith(_SQLITE)
        self._bare: asyncpg.Connection | None = None
        if self.is_sqlite:
            self._engine = _sqlite_engine(Path(url.removeprefix(_SQLITE)) / f"{schema}.sqlite")
            # Not SQLAlchemy's AUTOCOMMIT: a caller cancelled while that is set leaks a connection.
            self._self_committing = self._engine.execution_options(without_begin=True)
        else:
            self._connect = functools.partial(_connect_postgresql, url, self.schema)
            self._engine = _postgresql_engine(self._connect, connections)
            self._self_committing = self._engine.execution_options(isolation_level="AUTOCOMMIT")

    @property
    def now_ms(self) -> ColumnElement[int]:
        """The database's clock, on which all instances agree."""
        if self.is_sqlite:
            sql = "CAST((julianday('now') - 2440587.5) * 86400000 AS INTEGER)"
        else:
            sql = "CAST(EXTRACT(EPOCH FROM clock_timestamp()) * 1000 AS BIGINT)"
        return literal_column(sql, BigInteger)

    @contextlib.asynccontextmanager
    async def transaction(self) -> AsyncIterator[Session]:
        """Commits at the end. Await nothing but the database inside, and never nest two."""
        async with _session(self._engine) as session, session.begin():
            yield session

    def statements(self) -> contextlib.AbstractAsyncContextManager[Session]:
        """Each statement commits by itself, so a process that is paused holds no lock."""
        return _session(self._self_committing)

    @contextlib.asynccontextmanager
    async def bare_connection(self) -> AsyncIterator[asyncpg.Connection]:
        """On PostgreSQL: the driver's own, outside the pool and for one user at a time."""
        try:
            self._bare = self._bare or await self._connect()
            yield self._bare
        except _OUR_OWN_FAULTS:
            raise
        except _OUTAGES as error:
            self._hang_up()
            raise DatabaseDown(error) from error

    async def ping(self) -> None:
        async with self.statements() as session:
            await (await session.connection()).execute(text("SELECT 1"))

    async def close(self) -> None:
        self._hang_up()
        await self._engine.dispose()

    def _hang_up(self) -> None:
        if bare := self._bare:
            self._bare = None
            bare.terminate()


@contextlib.asynccontextmanager
async def _session(engine: AsyncEngine) -> AsyncIterator[Session]:
    try:
        async with Session(engine, expire_on_commit=False) as session:
            yield session
    except _OUR_OWN_FAULTS:
        raise
    except _OUTAGES as error:
        raise DatabaseDown(error) from error


async def _connect_postgresql(url: str, schema: str) -> asyncpg.Connection:
    settings = {"search_path": schema, "application_name": f"spades-{schema}"}
    try:
        connection = await asyncpg.connect(
            url,
            timeout=_WAIT_SECONDS,
            command_timeout=65,
            server_settings=settings | _POSTGRESQL_TIMEOUTS,
        )
    except FileNotFoundError as error:  # It doesn't say which.
        raise DatabaseDown(OSError(_MISSING_FILE)) from error
    except (asyncpg.PostgresError, OSError) as error:  # No fault of our SQL.
        raise DatabaseDown(error) from error
    except ValueError as error:
        # Any other's text may hold a part of the password.
        is_about_tls = str(error).startswith(("`ssl", "root certificate"))
        raise DatabaseDown(error if is_about_tls else ValueError(_UNREADABLE_URL)) from None
    _give_up_on_silence(connection._transport.get_extra_info("socket"))
    return connection


def _give_up_on_silence(link: socket.socket) -> None:
    """A server that vanishes, as in a failover, closes nothing. A slow one still acknowledges."""
    if sys.platform == "linux" and link.family != socket.AF_UNIX:
        link.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
        link.setsockopt(socket.IPPROTO_TCP, socket.TCP_KEEPIDLE, 2)
        link.setsockopt(socket.IPPROTO_TCP, socket.TCP_KEEPINTVL, 1)
        link.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _WAIT_SECONDS * 1000)


def _postgresql_engine(connect: Callable[[], Awaitable[Any]], connections: int) -> AsyncEngine:
    return create_async_engine(
        "postgresql+asyncpg://",
        async_creator=connect,
        pool_size=connections,
        max_overflow=0,
        pool_timeout=_WAIT_SECONDS,
        hide_parameters=True,
    )


def _sqlite_engine(path: Path) -> AsyncEngine:
    # One connection: SQLite has one writer, and waiting in the pool is fair where retrying is not.
    engine = create_async_engine(
        URL.create("sqlite+aiosqlite", database=str(path)),
        connect_args={"timeout": _WAIT_SECONDS, "isolation_level": None},
        poolclass=AsyncAdaptedQueuePool,
        pool_size=1,
        max_overflow=0,
        pool_timeout=_WAIT_SECONDS,
        hide_parameters=True,
    )

    @event.listens_for(engine.sync_engine, "connect")
    def configure(connection: DBAPIConnection, _: object) -> None:
        for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
            connection.cursor().execute(f"PRAGMA {pragma}")

    @event.listens_for(engine.sync_engine, "begin")
    def lock_at_once(connection: Connection) -> None:
        # This stands in for FOR UPDATE, which SQLite ignores.
        if not connection.get_execution_options().get("without_begin"):
            connection.exec_driver_sql("BEGIN IMMEDIATE")

    return engine
