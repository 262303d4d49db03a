import asyncio
import importlib

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text

from spades_cluster.services import migrate_all
from spades_runtime import schema
from spades_runtime.database import Database
from spades_runtime.schema import migrate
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

    monkeypatch.setattr(schema, "_upgrade", note_limits)
    await migrate_all(await new_postgres_database(), ["wallet"])
    assert limits == ["0", "4s"]


async def test_a_later_releases_schema_is_left_alone(open_store):
    database = await open_store("wallet")
    async with database.statements() as session:
        await (await session.connection()).execute(
            text("UPDATE alembic_version SET version_num='x'")
        )
    await migrate(database)
    async with database.statements() as session:
        assert await session.scalar(text("SELECT version_num FROM alembic_version")) == "x"
