"""The target of a move: every service's schema, in one PostgreSQL transaction.

Nobody sees even a table until it commits, so a move that fails or is killed leaves nothing.
"""

import contextlib
import math
from collections.abc import AsyncIterator

from sqlalchemy import Connection, MetaData, Table, literal, select, text
from sqlalchemy.ext.asyncio import AsyncConnection

from spades_runtime.db.database import Database, Session
from spades_runtime.db.migrations import (
    is_from_later_release,
    migrate_in_transaction,
    wait_for_other_migrations,
)
from spades_runtime.errors import CannotStart
from spades_runtime.settings import SERVICES_WITH_DATA, ServiceName

_FILLED_BY_MIGRATIONS = {"engine.leases"}


class Target:
    def __init__(self, url: str, session: Session) -> None:
        self._url, self._session = url, session

    @classmethod
    @contextlib.asynccontextmanager
    async def at(cls, url: str) -> AsyncIterator["Target"]:
        """Commits at the end."""
        database = Database(url, "move")
        try:
            async with database.transaction(timeout_seconds=math.inf) as session:
                await wait_for_other_migrations(await session.connection())
                yield cls(url, session)
        finally:
            await database.close()

    async def connect(self, service: ServiceName) -> AsyncConnection:
        """There is only one, and it works in the schema that was last asked for."""
        connection = await self._session.connection()
        await connection.execute(text(f"SET LOCAL search_path = {service}"))
        return connection

    def database_of(self, service: ServiceName) -> Database:
        """For a service's own code, which then reads what is not yet committed."""
        return _Uncommitted(self._url, service, self._session)

    async def check_empty(self) -> None:
        """Takes no lock that would disturb a platform, in case the URL names one by mistake."""
        for service in SERVICES_WITH_DATA:
            connection = await self.connect(service)
            if await connection.run_sync(is_from_later_release, service):
                raise CannotStart("A later release has migrated the database; move with that.")
            for table in await connection.run_sync(tables_of):
                name, any_row = f"{service}.{table.name}", select(literal(1)).select_from(table)
                if name not in _FILLED_BY_MIGRATIONS and await connection.scalar(any_row.limit(1)):
                    raise CannotStart(
                        f"The database has data already, in {name}. "
                        "Move into a new one, on which no service has run."
                    )

    async def create_tables(self) -> None:
        """Leaves them all empty, and locked against any service that starts meanwhile."""
        for service in SERVICES_WITH_DATA:
            connection = await self.connect(service)
            await migrate_in_transaction(connection, service)
            for table in await connection.run_sync(tables_of):
                await connection.execute(text(f'LOCK TABLE "{table.name}" IN EXCLUSIVE MODE'))
                if f"{service}.{table.name}" in _FILLED_BY_MIGRATIONS:
                    await connection.execute(table.delete())
        await self.check_empty()


def tables_of(connection: Connection) -> list[Table]:
    """As the database has them, each after those that it refers to."""
    metadata = MetaData()
    metadata.reflect(connection)
    return [table for table in metadata.sorted_tables if table.name != "alembic_version"]


class _Uncommitted(Database):
    def __init__(self, url: str, service: ServiceName, session: Session) -> None:
        super().__init__(url, service)
        self._shared_session = session

    @contextlib.asynccontextmanager
    async def statements(self, *, timeout_seconds: float | None = None) -> AsyncIterator[Session]:
        connection = await self._shared_session.connection()
        await connection.execute(text(f"SET LOCAL search_path = {self.schema}"))
        yield self._shared_session

    transaction = statements
