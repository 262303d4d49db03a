import importlib

import asyncpg
import pytest

from spades_admin.offline_audit import audit_offline
from spades_cluster.data_folder import DataFolder
from spades_cluster.home_data import table_copy
from spades_cluster.home_data.move import moving
from spades_cluster.postgres_server import postgres_server
from spades_cluster.start_and_migrate import migrate_all
from spades_runtime.db.database import Database
from spades_runtime.errors import CannotStart
from spades_runtime.settings import SERVICES_WITH_DATA
from tests.cluster.home_data.folders import crashed_copy, every_byte, sql
from tests.support.processes import spades

pytestmark = pytest.mark.slow

SCHEMAS = "SELECT nspname FROM pg_namespace WHERE nspname IN ('wallet', 'engine', 'lobby')"


@pytest.fixture
async def url(new_postgres_database):
    return await new_postgres_database()


async def move(folder, url):
    """Returns the audit's faults."""
    async with moving(folder, url, report=print) as databases:
        return (await audit_offline(databases)).faults


async def fetch(url, statement):
    connection = await asyncpg.connect(url)
    try:
        return [tuple(row) for row in await connection.fetch(statement)]
    finally:
        await connection.close()


async def every_row(url):
    """By the models, where the move goes by reflection."""
    rows = {}
    for service in SERVICES_WITH_DATA:
        database = Database(url, service)
        async with database.statements() as session:
            connection = await session.connection()
            for table in importlib.import_module(
                f"spades_{service}.models"
            ).Row.metadata.sorted_tables:
                rows[service, table.name] = set(await connection.execute(table.select()))
        await database.close()
    return rows


async def test_every_row_arrives_as_it_was_but_for_the_old_engine(folder, url, monkeypatch):
    monkeypatch.setattr(table_copy, "_ROWS_AT_ONCE", 7)
    await migrate_all(f"sqlite:///{folder.sqlite}")
    sql(folder, "wallet", "UPDATE accounts SET topped_up_ms = ?", 2**63 - 1)
    sql(folder, "lobby", "UPDATE players SET name = ?", "Zoë \\ '♠' 🂡")
    sql(folder, "engine", "UPDATE games SET seed = ?", bytes(range(256)))
    sql(folder, "engine", "INSERT INTO instances VALUES ('on a fast clock', ?, 0)", 2**62)
    assert await move(folder, url) == []
    original = await every_row(f"sqlite:///{folder.sqlite}")
    assert await every_row(url) == original | {("engine", "instances"): set()}


async def test_an_old_releases_crashed_folder_is_moved_whole_and_not_touched(folder, url):
    crashed = crashed_copy(folder, "Latest")
    before = every_byte(crashed)
    assert await move(crashed, url) == []
    assert every_byte(crashed) == before
    assert await fetch(url, "SELECT name FROM lobby.players") == [("Latest",)]


async def test_the_ledger_goes_on_counting_and_stays_append_only(folder, url):
    await move(folder, url)
    [[last]] = sql(folder, "wallet", "SELECT max(id) FROM postings")
    assert await fetch(url, "SELECT nextval('wallet.postings_id_seq')") == [(last + 1,)]
    with pytest.raises(asyncpg.IntegrityConstraintViolationError, match="append-only"):
        await fetch(url, "DELETE FROM wallet.postings")


async def test_a_nul_is_replaced_and_that_is_said(folder, url, capsys):
    sql(folder, "lobby", "UPDATE players SET name = ?", "A\0B")
    await move(folder, url)
    assert await fetch(url, "SELECT name FROM lobby.players") == [("A\ufffdB",)]
    assert "can't store NUL" in capsys.readouterr().out


async def test_a_migrated_database_takes_one_move_and_refuses_a_second(folder, url):
    await migrate_all(url)
    await move(folder, url)
    moved = await every_row(url)
    with pytest.raises(CannotStart, match="has data already"):
        await move(folder, url)
    assert await every_row(url) == moved


async def test_nothing_is_visible_until_the_end_and_a_cut_off_move_can_be_run_again(folder, url):
    others = "pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"

    async def move_until_cut_off():
        async with moving(folder, url, report=print):
            assert await fetch(url, SCHEMAS) == []
            await fetch(url, f"SELECT pg_terminate_backend(pid, 60000) FROM {others}")

    with pytest.raises(CannotStart, match="try again"):
        await move_until_cut_off()
    assert await fetch(url, SCHEMAS) == []
    assert await move(folder, url) == []


async def test_a_move_and_a_server_never_share_a_folder(folder, url):
    with folder.locked(), pytest.raises(CannotStart, match="stop its server"):
        await move(folder, url)
    async with moving(folder, url, report=print):
        with pytest.raises(CannotStart, match="in use"), folder.locked():
            pass


async def test_a_source_that_changes_meanwhile_is_not_moved(folder, url):
    with pytest.raises(CannotStart, match="Something is writing"):
        async with moving(folder, url, report=print):
            sql(folder, "lobby", "UPDATE players SET name = 'Latest'")
    assert await fetch(url, SCHEMAS) == []


@pytest.mark.parametrize(
    ("service", "change", "said"),
    [
        ("lobby", "UPDATE alembic_version SET version_num = 'x'", "A later release"),
        ("engine", "DELETE FROM leases WHERE shard > 127", "only some of the games"),
        ("wallet", "CREATE TABLE notes (text TEXT)", r"has wallet\.notes\.text"),
        ("wallet", "UPDATE accounts SET bonus_streak = 1 << 40", r"a row of wallet\.accounts"),
    ],
)
async def test_data_that_would_not_arrive_whole_is_refused(folder, url, service, change, said):
    sql(folder, service, change)
    with pytest.raises(CannotStart, match=said):
        await move(folder, url)
    assert await fetch(url, SCHEMAS) == []


async def test_a_move_into_a_clusters_folder_fills_the_postgresql_that_it_starts(folder, tmp_path):
    await move(folder, cluster := DataFolder(tmp_path / "cluster"))
    server, url = await postgres_server(cluster)
    try:
        await server.start()
        assert await fetch(url, "SELECT count(*) FROM engine.games") == [(2,)]
    finally:
        await server.stop()


async def test_the_cluster_may_not_use_the_folder_that_is_moved(folder):
    with pytest.raises(CannotStart, match="a folder outside"):
        await move(folder, DataFolder(folder.path))


END_LONG_AGO = "UPDATE games SET state = 'finished', ended_ms = 1 WHERE state = 'live'"


async def test_an_escrow_whose_game_ended_long_ago_is_a_fault(folder, url):
    sql(folder, "engine", END_LONG_AGO)
    [fault] = await move(folder, url)
    assert "no such game is on" in fault


async def test_a_payout_that_was_due_when_the_server_stopped_is_no_fault(folder, url):
    due = "INSERT INTO outbox SELECT id, 1, shard, x'', 1 FROM games WHERE state = 'live'"
    sql(folder, "engine", due)
    sql(folder, "engine", END_LONG_AGO)
    assert await move(folder, url) == []


async def test_a_game_that_was_starting_when_the_server_stopped_is_no_fault(folder, url):
    sql(folder, "engine", "DELETE FROM games WHERE state = 'live'")
    sql(folder, "lobby", "UPDATE starts SET state = 'held', resume_ms = 1 WHERE state = 'started'")
    assert await move(folder, url) == []


async def test_a_fault_in_the_books_fails_the_command_which_keeps_the_copy_only_if_told(
    folder, url
):
    sql(folder, "wallet", "UPDATE accounts SET chips = chips + 7")
    for flags, schemas in (([], 0), (["--despite-faults"], 3)):
        code, out, _ = await spades("move", "--data", folder.path, *flags, SPADES_DATABASE_URL=url)
        assert (code, "differs from its postings by 7 chips" in out) == (1, True)
        assert len(await fetch(url, SCHEMAS)) == schemas


async def test_a_refused_password_is_not_printed(folder, url):
    wrong = f"postgresql://spades:hunter2@{url.partition('@')[2]}"
    code, out, errors = await spades("move", "--data", folder.path, "--database-url", wrong)
    [line] = errors.splitlines()
    assert (code, out, "hunter2" in line) == (1, "", False)
    assert "password authentication failed" in line
