"""A real PgBouncer with its default settings, in both of its usual modes."""

import asyncio

import asyncpg
import pytest
from sqlalchemy import exc, text

from spades_cluster.data_folder import DataFolder
from spades_cluster.start_and_migrate import migrate_all
from spades_runtime.db.raw_statement import RawStatement
from tests.platform.staked_game import balances_become, duel
from tests.runtime.db.servers import Link, ask, echo, failure_of, has_waited, locked, opened
from tests.support.pgbouncer import pgbouncer
from tests.support.rig import Rig, play_out
from tests.support.waiting import until

pytestmark = pytest.mark.slow

SETTINGS = """
    SELECT concat_ws(' ', current_setting('search_path'), current_setting('lock_timeout'),
        current_setting('idle_in_transaction_session_timeout'),
        current_setting('statement_timeout'))
"""


@pytest.fixture
async def direct_url(new_postgres_database):
    return await new_postgres_database()


@pytest.fixture(params=["session", "transaction"])
async def url(request, direct_url, tmp_path):
    pooler, url = pgbouncer(DataFolder(tmp_path), direct_url, request.param)
    try:
        await pooler.start()
        yield url
    finally:
        await pooler.stop()


async def test_a_staked_game_is_played_and_paid(url):
    # In session mode each connection takes one of the 20 that PgBouncer allows by default.
    async with Rig(url, database_connections=3) as rig, rig.for_one_test():
        players = await duel(rig)
        over = await play_out(*players)
        assert any(over.payouts)
        assert await balances_become(players, [99_500 + chips for chips in over.payouts])


async def test_services_that_share_the_servers_sessions_each_keep_their_own_settings(url):
    async def check(schema):
        async with opened(url, schema, connections=2) as database:
            ways = ["statements", "transaction"] * 10
            answers = await asyncio.gather(*(ask(database, SETTINGS, way) for way in ways))
            assert set(answers) == {f"{schema} 4s 3s 1min"}

    await asyncio.gather(*map(check, ("lobby", "wallet", "engine")))


async def test_nothing_is_left_behind_for_the_next_client(url):
    await migrate_all(url, ["wallet"])
    async with opened(url + "&options=-c%20work_mem%3D5MB", "wallet") as database:
        assert await ask(database, "SHOW work_mem", timeout_seconds=90) == "5MB"
        await echo(database)
        sessions = await ask(
            database, "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database()"
        )
        strangers = [await asyncpg.connect(url, statement_cache_size=0) for _ in range(sessions)]
        for stranger in strangers:
            await stranger.execute("BEGIN")  # So that each has another of the sessions.
            assert await stranger.fetchval(SETTINGS) == '"$user", public 0 0 0'
            assert await stranger.fetchval("SHOW work_mem") == "4MB"
            assert await stranger.fetch("SELECT name FROM pg_prepared_statements") == []
        for stranger in strangers:
            await stranger.close()


async def test_a_lone_statement_commits_by_itself_and_one_that_fails_spoils_no_other(url):
    async with opened(url, "public") as database, opened(url, "public") as onlooker:
        await ask(database, "CREATE TABLE marks (id int PRIMARY KEY)")
        async with database.statements() as session:
            connection, insert = await session.connection(), text("INSERT INTO marks VALUES (:id)")
            await connection.execute(insert, [{"id": 1}, {"id": 2}])
            with pytest.raises(exc.IntegrityError):
                await connection.execute(insert, {"id": 1})
            with pytest.raises(exc.ProgrammingError):
                await connection.execute(text("SELECT nonsense"))
            await connection.execute(insert, {"id": 3})
            assert await ask(onlooker, "SELECT count(*) FROM marks") == 3


async def test_the_hot_statement_takes_one_round_trip(url):
    async with Link(url) as link, opened(link.url) as database:
        await echo(database)
        before = link.round_trips
        assert await echo(database) == ["hello"]
        assert link.round_trips == before + 1


async def test_without_a_pooler_a_lone_statement_takes_one_round_trip(direct_url):
    async with Link(direct_url) as link, opened(link.url) as database:
        await ask(database, "SELECT 1")
        before = link.round_trips
        await ask(database, "SELECT 1")
        assert link.round_trips == before + 1


async def test_the_hot_statement_stops_waiting_for_a_lock_and_leaves_the_queue(url, direct_url):
    async with opened(url + "&lock_timeout=1s", "public") as database:
        await ask(database, "CREATE TABLE words (word text)")
        raw_statement = RawStatement(
            database, text("INSERT INTO public.words VALUES (:word) RETURNING word")
        )
        await raw_statement.run("first")

        async def nobody_waits():
            return not await has_waited(holder)

        async with locked(direct_url, "words") as holder:
            await failure_of(raw_statement.run("second"))
            await until(nobody_waits)
        await raw_statement.run("third")
        assert await ask(database, "SELECT string_agg(word, ' ') FROM words") == "first third"
