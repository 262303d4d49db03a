import asyncio
import gc
import threading

import pytest
from sqlalchemy import text

from spades_cluster.start_and_migrate import migrate_all
from spades_runtime.db.database import Database, DatabaseDown
from spades_runtime.db.raw_statement import RawStatement
from spades_wallet.audit import audit
from tests.runtime.db.servers import ask, has_waited, locked, opened
from tests.support.waiting import until

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("way", ["transaction", "statements"])
async def test_a_caller_cancelled_at_any_moment_gives_its_connection_back(open_store, way):
    database = await open_store("matchmaker")

    async def work():
        while True:
            async with getattr(database, way)() as session:
                await session.scalar(text("SELECT count(*) FROM tickets"))

    gc.disable()  # The collector would mend a leak, some time later.
    try:
        for moment in range(60):
            worker = asyncio.create_task(work())
            for _ in range(moment):
                await asyncio.sleep(0.00005 * (moment % 2))
            worker.cancel()
            await asyncio.gather(worker, return_exceptions=True)
            await database.ping()
    finally:
        gc.enable()
    assert await until(lambda: database._engine.pool.checkedout() == 0)


async def test_sqlite_syncs_every_commit_in_a_folder_of_any_name(tmp_path):
    (folder := tmp_path / "Ann's games? 100%20 #1").mkdir()
    database = Database(f"sqlite:///{folder}", "engine")
    async with database.statements() as session:
        pragmas = ("journal_mode", "synchronous", "foreign_keys")
        assert [await session.scalar(text(f"PRAGMA {it}")) for it in pragmas] == ["wal", 2, 1]
    await database.close()
    assert (folder / "engine.sqlite").exists()


async def test_a_sqlite_connection_that_is_left_open_cannot_keep_the_process_alive(tmp_path):
    database, before = Database(f"sqlite:///{tmp_path}", "engine"), set(threading.enumerate())
    await database.ping()
    are_daemons = [thread.daemon for thread in set(threading.enumerate()) - before]
    await database.close()
    assert are_daemons == [True]


async def test_a_database_that_is_not_there_is_an_outage_and_no_crash(tmp_path):
    with pytest.raises(DatabaseDown):
        await Database(f"sqlite:///{tmp_path}/nowhere", "wallet").ping()


async def test_a_faulty_hot_statement_is_a_bug_and_no_outage(open_store):
    raw_statement = RawStatement(
        await open_store("matchmaker"), text("INSERT INTO tickets (id) VALUES (:id)")
    )
    with pytest.raises(Exception, match=r"(?i)not.null") as caught:
        await raw_statement.run("x")
    assert not isinstance(caught.value, DatabaseDown)


@pytest.mark.parametrize("way", ["transaction", "statements"])
async def test_long_work_asks_for_longer_and_the_next_caller_does_not_inherit_it(
    new_postgres_database, way
):
    url = await new_postgres_database() + "&statement_timeout=500"
    async with opened(url, connections=1) as database:
        async with getattr(database, way)(timeout_seconds=90) as session:
            await session.scalar(text("SELECT pg_sleep(0.6)"))
            assert await session.scalar(text("SHOW statement_timeout")) == "90s"
        assert await ask(database, "SHOW statement_timeout", way) == "500ms"


async def test_the_wallets_audit_is_not_held_to_the_usual_statement_timeout(new_postgres_database):
    url = await new_postgres_database()
    await migrate_all(url, ["wallet"])
    async with opened(url + "&statement_timeout=300", "wallet") as database:
        async with locked(url, "wallet.transfers") as holder:
            auditing = asyncio.create_task(audit(database))
            await until(lambda: auditing.done() or has_waited(holder, "0.5s"), every=0.1)
        assert (await auditing).faults == []
