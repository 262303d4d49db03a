"""A service's own database: a schema in PostgreSQL, or a SQLite file."""

import contextlib
import functools
import time
from collections.abc import AsyncIterator, Sequence
from contextvars import ContextVar
from pathlib import Path
from typing import Any

import asyncpg  # type: ignore[import-untyped]
from sqlalchemy import (
    URL,
    BigInteger,
    ColumnElement,
    Connection,
    Executable,
    Table,
    event,
    exc,
    literal_column,
    text,
)
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.engine.interfaces import DBAPIConnection
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine
from sqlalchemy.pool import AsyncAdaptedQueuePool, ConnectionPoolEntry
from sqlmodel import SQLModel
from sqlmodel.ext.asyncio.session import AsyncSession

from spades_runtime.db.postgres.connection import PostgresConnection
from spades_runtime.db.postgres.host_probe import DRIVER_ERRORS, READ_ONLY
from spades_runtime.db.postgres.url import UnusableUrl, read_url
from spades_runtime.db.postgres.writable_host_finder import Connector
from spades_runtime.db.statement_spans import trace_statements
from spades_runtime.errors import CannotStart, Unavailable
from spades_runtime.tracing.spans import child_span
from spades_runtime.tracing.tracer import current_tracer

_SQLITE = "sqlite:///"
_WAIT_SECONDS = 5
_OUR_OWN_FAULTS = (
    exc.IntegrityError,
    exc.ProgrammingError,
    exc.DataError,
    asyncpg.IntegrityConstraintViolationError,
    asyncpg.SyntaxOrAccessError,
    asyncpg.DataError,
)
_OUTAGES = (OSError, exc.DBAPIError, exc.TimeoutError, *DRIVER_ERRORS)

_waiting_since: ContextVar[float] = ContextVar("waiting_since")
"""When the caller joined the pool's queue, which SQLAlchemy doesn't tell whoever connects."""


class DatabaseDown(Unavailable):
    def __init__(self, cause: Exception) -> None:
        super().__init__("unavailable", Unavailable.of("database").message)
        self.detail = str(getattr(cause, "orig", None) or cause) or type(cause).__name__


class Session(AsyncSession):
    def insert(self, model: type[SQLModel]) -> postgresql.Insert | sqlite.Insert:
        """An insert that can say what to do on a conflict."""
        return _insert(model, self.get_bind().dialect.name)

    async def insert_if_new(self, row: SQLModel) -> bool:
        """False if a key is taken. A rival's uncommitted row is waited for."""
        return bool(await self.insert_the_new([row]))

    async def insert_the_new(self, rows: Sequence[SQLModel]) -> set[Any]:
        """Inserts rows of one table, in order, but for those whose key is taken.

        Returns the first column of each row that went in.
        """
        if not rows:
            return set()
        statement, counted = _insert_skipping_conflicts(type(rows[0]), self.get_bind().dialect.name)
        values = [row.model_dump(exclude=counted) for row in rows]
        return set((await (await self.connection()).execute(statement, values)).scalars())


def _insert(into: type[SQLModel] | Table, dialect: str) -> postgresql.Insert | sqlite.Insert:
    return sqlite.insert(into) if dialect == "sqlite" else postgresql.insert(into)


@functools.cache
def _insert_skipping_conflicts(model: type[SQLModel], dialect: str) -> tuple[Executable, set[str]]:
    """The statement, and the columns that the database counts up by itself."""
    table = model.metadata.tables[str(model.__tablename__)]
    serial = table.autoincrement_column
    counted = set() if serial is None else {serial.name}
    return _insert(table, dialect).on_conflict_do_nothing().returning(table.c[0]), counted


class Database:
    def __init__(self, url: str, schema: str, connections: int = 5) -> None:
        self.schema, self.is_sqlite = str(schema), url.startswith(_SQLITE)
        self._bare: PostgresConnection | None = None
        if self.is_sqlite:
            self._engine = _sqlite_engine(Path(url.removeprefix(_SQLITE)) / f"{schema}.sqlite")
            # Not SQLAlchemy's AUTOCOMMIT: a caller cancelled while that is set leaks a connection.
            self._self_committing = self._engine.execution_options(without_begin=True)
        else:
            self._connector = _connector(url, self.schema)
            self._engine = _postgresql_engine(self._connector, connections)
            self._self_committing = self._engine.execution_options(isolation_level="AUTOCOMMIT")
        if current_tracer():
            trace_statements(self._engine.sync_engine)

    @property
    def now_ms(self) -> ColumnElement[int]:
        """The database's clock, on which all instances agree."""
        if self.is_sqlite:
            sql = "CAST((julianday('now') - 2440587.5) * 86400000 AS INTEGER)"
        else:
            sql = "CAST(EXTRACT(EPOCH FROM clock_timestamp()) * 1000 AS BIGINT)"
        return literal_column(sql, BigInteger)

    def insert(self, model: type[SQLModel]) -> postgresql.Insert | sqlite.Insert:
        """An insert that can say what to do on a conflict."""
        return _insert(model, self._engine.dialect.name)

    @contextlib.asynccontextmanager
    async def transaction(self, *, timeout_seconds: float | None = None) -> AsyncIterator[Session]:
        """Commits at the end. Await nothing but the database inside, and never nest two.

        `timeout_seconds` replaces PostgreSQL's limit on each statement, and may be `math.inf`.
        """
        with child_span("transaction"), contextlib.ExitStack() as until_committed:
            async with _session(self._engine) as session, session.begin():
                await self._limit_statements(session, timeout_seconds)
                yield session
                until_committed.enter_context(child_span("COMMIT"))

    @contextlib.asynccontextmanager
    async def statements(self, *, timeout_seconds: float | None = None) -> AsyncIterator[Session]:
        """Each statement commits by itself, so a process that is paused holds no lock.

        Through a pooler, or with `timeout_seconds`, it may hold one statement's locks until the
        server ends its idle transaction.
        """
        async with _session(self._self_committing) as session:
            await self._limit_statements(session, timeout_seconds)
            yield session

    @contextlib.asynccontextmanager
    async def bare_connection(self) -> AsyncIterator[PostgresConnection]:
        """On PostgreSQL: the driver's own, outside the pool and for one user at a time."""
        try:
            if not (self._bare and self._bare.is_usable):
                await self._hang_up()
                self._bare = await self._connector.connect()
            yield self._bare
        except _OUR_OWN_FAULTS:
            raise
        except _OUTAGES as error:
            await self._hang_up()
            raise DatabaseDown(error) from error

    async def ping(self) -> None:
        """Raises `DatabaseDown` unless the database can be written to."""
        async with self.statements() as session:
            if self.is_sqlite:
                await session.scalar(text("SELECT 1"))
            elif await session.scalar(text("SHOW transaction_read_only")) == "on":
                self._connector.retire_all()
                raise OSError(READ_ONLY)

    async def close(self) -> None:
        await self._hang_up()
        await self._engine.dispose()
        if not self.is_sqlite:
            await self._connector.close()

    async def _hang_up(self) -> None:
        if bare := self._bare:
            self._bare = None
            await bare.close()

    async def _limit_statements(self, session: Session, seconds: float | None) -> None:
        if seconds and not self.is_sqlite:
            pooled = await (await session.connection()).get_raw_connection()
            assert pooled.driver_connection
            pooled.driver_connection.limit_statements_to(seconds)


@contextlib.asynccontextmanager
async def _session(engine: AsyncEngine) -> AsyncIterator[Session]:
    _waiting_since.set(time.monotonic())
    try:
        async with Session(engine, expire_on_commit=False) as session:
            yield session
    except _OUR_OWN_FAULTS:
        raise
    except _OUTAGES as error:
        raise DatabaseDown(error) from error


def _connector(url: str, schema: str) -> Connector:
    try:
        return Connector(read_url(url, schema))
    except UnusableUrl as error:
        raise CannotStart(f"Can't use the database ({error}); check SPADES_DATABASE_URL.") from None


def _postgresql_engine(connector: Connector, connections: int) -> AsyncEngine:
    engine = create_async_engine(
        "postgresql+asyncpg://",
        async_creator=lambda: connector.connect(_waiting_since.get()),
        pool_size=connections,
        pool_use_lifo=True,  # The last one used has its statements prepared, and its caches warm.
        max_overflow=0,
        pool_timeout=_WAIT_SECONDS,
        hide_parameters=True,
    )

    @event.listens_for(engine.sync_engine, "checkout")
    def make_ready(_: object, entry: ConnectionPoolEntry, __: object) -> None:
        connection = entry.driver_connection
        if not (connection and connection.is_usable):
            raise exc.DisconnectionError  # The pool opens another, and the caller never knows.
        connection.limit_statements_to(None)

    return engine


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
