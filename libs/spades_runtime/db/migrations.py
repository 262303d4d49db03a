"""Brings a service's schema up to date with Alembic."""

import math
from importlib.resources import files
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, func, select, text
from sqlalchemy.exc import ProgrammingError
from sqlalchemy.ext.asyncio import AsyncConnection

from spades_runtime.db.database import Database, DatabaseDown
from spades_runtime.errors import Unavailable


def alembic_config(schema: str, connection: Connection | None = None) -> Config:
    """One environment serves all services; each has its own folder of revisions."""
    config = Config(attributes={"connection": connection})
    folders = {
        "script_location": Path(__file__).with_name("alembic_env"),
        "version_locations": files(f"spades_{schema}") / "migrations",
    }
    config.set_main_option("path_separator", "newline")
    for option, folder in folders.items():
        config.set_main_option(option, str(folder).replace("%", "%%"))
    return config


async def migrate(database: Database) -> None:
    """Safe to run from several places at once, and against a newer release's schema.

    Each revision commits by itself. Two in one transaction could deadlock with running services.
    """
    while await _apply_next_revision(database):
        pass


async def migrate_in_transaction(connection: AsyncConnection, schema: str) -> None:
    """For a PostgreSQL schema that has no users. The caller sets the search path, and commits."""
    await _create_schema(connection, schema)
    while await connection.run_sync(_upgrade, schema):
        pass


async def wait_for_other_migrations(connection: AsyncConnection) -> None:
    """On PostgreSQL. Later ones then wait for this transaction."""
    await connection.execute(text("SET LOCAL idle_in_transaction_session_timeout = '60s'"))
    usual_wait = await connection.scalar(text("SHOW lock_timeout"))
    await connection.execute(text("SET LOCAL lock_timeout = 0"))
    await connection.execute(text("SELECT pg_advisory_xact_lock(hashtext('spades'))"))
    await connection.execute(select(func.set_config("lock_timeout", usual_wait, True)))


def is_from_later_release(connection: Connection, schema: str) -> bool:
    current = MigrationContext.configure(connection).get_current_revision()
    return current is not None and current not in _revisions(schema)


async def _apply_next_revision(database: Database) -> bool:
    async with database.transaction(timeout_seconds=math.inf) as session:
        connection = await session.connection()
        if not database.is_sqlite:
            await wait_for_other_migrations(connection)
            await _create_schema(connection, database.schema)
        return await connection.run_sync(_upgrade, database.schema)


async def _create_schema(connection: AsyncConnection, schema: str) -> None:
    try:
        await connection.execute(text(f"CREATE SCHEMA IF NOT EXISTS {schema}"))
    except ProgrammingError as error:  # The role lacks the right to.
        raise DatabaseDown(error) from error


async def check_migrated(database: Database) -> None:
    async with database.statements() as session:
        if await (await session.connection()).run_sync(_is_behind, database.schema):
            raise Unavailable("not_migrated", "The schema is behind; run `spades migrate`.")


def _upgrade(connection: Connection, schema: str) -> bool:
    """Whether any revision is left. A new schema has no users, and takes them all at once."""
    if _is_behind(connection, schema):
        is_new = MigrationContext.configure(connection).get_current_revision() is None
        command.upgrade(alembic_config(schema, connection), "head" if is_new else "+1")
    return _is_behind(connection, schema)


def _is_behind(connection: Connection, schema: str) -> bool:
    # A revision that we don't know is a later release's, which leaves the schema usable by us.
    current = MigrationContext.configure(connection).get_current_revision()
    _, *older = _revisions(schema)
    return current is None or current in older


def _revisions(schema: str) -> list[str]:
    """The newest first."""
    scripts = ScriptDirectory.from_config(alembic_config(schema)).walk_revisions()
    return [script.revision for script in scripts]
