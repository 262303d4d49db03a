import asyncio
import importlib

import pytest
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import inspect, text

from spades_cluster.start_and_migrate import migrate_all
from spades_runtime.db import migrations
from spades_runtime.db.database import Database
from spades_runtime.db.migrations import migrate
from spades_runtime.settings import SERVICES_WITH_DATA


@pytest.mark.parametrize("service", SERVICES_WITH_DATA)
async def test_the_migrations_build_exactly_what_the_models_describe(open_store, service):
    metadata = importlib.import_module(f"spades_{service}.models").Row.metadata

    def differences(connection):
        return compare_metadata(MigrationContext.configure(connection), metadata)

    async with (await open_store(service)).transaction() as session:
        assert await (await session.connection()).run_sync(differences) == []


async def test_migrations_run_from_several_places_at_once_take_turns(new_postgres_database):
    url = await new_postgres_database()
    await asyncio.gather(*(migrate_all(url, ["engine"]) for _ in range(3)))
    database = Database(url, "engine")
    async with database.statements() as session:
        assert await session.scalar(text("SELECT count(*) FROM leases")) == 256
    await database.close()


async def test_a_migration_may_take_any_time_but_not_queue_for_a_table(
    new_postgres_database, monkeypatch
):
    limits = []

    def note_limits(connection, _):
        for name in ("statement_timeout", "lock_timeout"):
            limits.append(connection.scalar(text(f"SHOW {name}")))

    monkeypatch.setattr(migrations, "_upgrade", note_limits)
    await migrate_all(await new_postgres_database(), ["wallet"])
    assert limits == ["0", "4s"]


LOCKED_AGAINST_WRITES = """
    SELECT DISTINCT relname FROM pg_locks JOIN pg_class ON pg_class.oid = relation
    WHERE pid = pg_backend_pid() AND relkind = 'r' AND mode <> 'AccessShareLock'
"""
RELEASED_REVISIONS = {"engine": "0001", "lobby": "0002", "matchmaker": "0001", "wallet": "0001"}


@pytest.mark.parametrize("service", RELEASED_REVISIONS)
async def test_no_step_of_an_upgrade_locks_two_tables_that_are_in_use(
    new_postgres_database, monkeypatch, service
):
    """A running service may take them in the other order, and so deadlock with it."""
    database, upgrade, locked = (
        Database(await new_postgres_database(), service),
        migrations._upgrade,
        [],
    )

    def as_released(connection, _):
        command.upgrade(migrations.alembic_config(service, connection), RELEASED_REVISIONS[service])

    def note_locks(connection, _):
        in_use = set(inspect(connection).get_table_names()) - {"alembic_version"}
        is_behind = upgrade(connection, service)
        locked.append(in_use.intersection(connection.scalars(text(LOCKED_AGAINST_WRITES))))
        return is_behind

    for step in (as_released, note_locks):
        monkeypatch.setattr(migrations, "_upgrade", step)
        await migrate(database)
    await database.close()
    assert max(map(len, locked)) == 1, locked


async def test_a_later_releases_schema_is_left_alone(open_store):
    database = await open_store("wallet")
    async with database.statements() as session:
        await (await session.connection()).execute(
            text("UPDATE alembic_version SET version_num='x'")
        )
    await migrate(database)
    async with database.statements() as session:
        assert await session.scalar(text("SELECT version_num FROM alembic_version")) == "x"
