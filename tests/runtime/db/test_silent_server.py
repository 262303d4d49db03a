"""A PostgreSQL that is frozen or cut off is given up, and one that is slow is waited for."""

import asyncio
import contextlib
import math
import os
from signal import Signals

import asyncpg
import pytest
from sqlalchemy import text

from spades_cluster.data_folder import DataFolder
from spades_cluster.postgres_server import postgres_server, signal_every_process
from tests.runtime.db.servers import (
    ABOUT_FIVE_SECONDS,
    Link,
    ask,
    echo,
    failure_of,
    fill_pool,
    opened,
    seconds_to,
)
from tests.support.pgbouncer import pgbouncer
from tests.support.waiting import until

pytestmark = pytest.mark.slow

SLOW = "SELECT 1 FROM pg_sleep(6)"


@pytest.fixture(scope="module")
async def own_server(tmp_path_factory):
    server, url = await postgres_server(DataFolder(tmp_path_factory.mktemp("silence")))
    try:
        await server.start()
        yield server, url
    finally:
        await server.stop(Signals.SIGQUIT)


@pytest.fixture(params=["direct", "pgbouncer"])
async def url(request, own_server, tmp_path):
    if request.param == "direct":
        yield own_server[1]
        return
    pooler, url = pgbouncer(DataFolder(tmp_path), own_server[1], "transaction")
    try:
        await pooler.start()
        yield url
    finally:
        await pooler.stop()


@contextlib.contextmanager
def frozen(server):
    signal_every_process(server, Signals.SIGSTOP)
    try:
        yield
    finally:
        signal_every_process(server, Signals.SIGCONT)


async def test_every_kind_of_wait_for_a_frozen_server_ends_in_about_five_seconds(own_server, url):
    has_begun, is_frozen = asyncio.Barrier(3), asyncio.Event()

    async def transaction(ending):
        async with database.transaction() as session:
            await session.scalar(text("SELECT 1"))
            await has_begun.wait()
            await is_frozen.wait()
            await ending(session)

    async with opened(url) as database, opened(url) as newcomer:
        await fill_pool(database)
        commit = asyncio.create_task(transaction(lambda session: asyncio.sleep(0)))
        rollback = asyncio.create_task(transaction(lambda session: session.rollback()))
        await has_begun.wait()
        with frozen(own_server[0]):
            is_frozen.set()
            endless = ask(database, "SELECT 1", timeout_seconds=math.inf)
            more_than_the_pool_holds = [database.ping() for _ in range(8)]
            waits = commit, rollback, endless, echo(database), newcomer.ping()
            async with asyncio.timeout(ABOUT_FIVE_SECONDS):
                await asyncio.gather(*map(failure_of, (*waits, *more_than_the_pool_holds)))
        await fill_pool(database)


async def test_a_frozen_server_holds_up_neither_a_cancelled_caller_nor_closing(own_server):
    server, url = own_server
    async with opened(url) as database:
        await fill_pool(database)
        with frozen(server):
            async with asyncio.timeout(ABOUT_FIVE_SECONDS):
                for work in (database.ping(), echo(database)):
                    with pytest.raises(TimeoutError):
                        await asyncio.wait_for(work, 0.1)
                await database.close()


async def test_connections_that_a_link_has_dropped_are_all_replaced_after_one_failure(url):
    async with Link(url) as link, opened(link.url) as database:
        await fill_pool(database)
        link.cut()
        link.mend()
        async with asyncio.timeout(ABOUT_FIVE_SECONDS):
            assert "link to the server" in await failure_of(database.ping())
        await fill_pool(database)


async def test_a_caller_who_is_connecting_gets_through_as_soon_as_a_link_is_mended(own_server):
    async with Link(own_server[1]) as link, opened(link.url) as database:
        await fill_pool(database)
        link.cut()
        async with asyncio.timeout(ABOUT_FIVE_SECONDS):
            await asyncio.gather(failure_of(database.ping()), failure_of(echo(database)))
        before = link.connections
        callers = asyncio.gather(echo(database), *(database.ping() for _ in range(5)))
        await until(lambda: link.connections >= before + 6)
        link.mend()
        await callers


async def test_slow_statements_are_waited_for_at_the_cost_of_a_few_probes(url):
    async with Link(url) as link, opened(link.url) as database:
        await fill_pool(database)
        before = link.connections
        ways = ["statements", "transaction"] * 2
        assert await asyncio.gather(*(ask(database, SLOW, way) for way in ways)) == [1] * 4
        await fill_pool(database)
        assert link.connections - before <= 4


async def test_a_slow_statement_is_waited_for_when_the_server_admits_no_more_clients(own_server):
    admin = await asyncpg.connect(own_server[1])
    await admin.execute("CREATE ROLE crowded LOGIN PASSWORD 'x' CONNECTION LIMIT 1")
    await admin.close()
    async with opened("postgresql://crowded:x@" + own_server[1].partition("@")[2]) as database:
        assert await ask(database, SLOW) == 1


async def test_a_slow_statement_is_waited_for_while_others_are_answered_and_no_probe_is(own_server):
    server, url = own_server
    async with opened(url) as database:
        await fill_pool(database)
        server.signal(Signals.SIGSTOP)  # Only the postmaster, which admits clients.
        try:
            slow = asyncio.create_task(ask(database, SLOW))
            while not slow.done():
                await ask(database, "SELECT pg_sleep(0.5)")
        finally:
            server.signal(Signals.SIGCONT)
        assert slow.result() == 1


async def test_a_backend_that_hangs_in_a_statement_is_given_up_after_its_timeout(own_server):
    async with opened(own_server[1], connections=1) as database, opened(own_server[1]) as onlooker:
        pid = await ask(database, "SELECT pg_backend_pid()")
        await onlooker.ping()
        hanging = asyncio.create_task(failure_of(ask(database, SLOW, timeout_seconds=2)))
        is_asleep = f"SELECT wait_event = 'PgSleep' FROM pg_stat_activity WHERE pid = {pid}"
        await until(lambda: ask(onlooker, is_asleep))
        os.kill(pid, Signals.SIGSTOP)
        try:
            assert await seconds_to(hanging) < 4 + ABOUT_FIVE_SECONDS
        finally:
            os.kill(pid, Signals.SIGCONT)
        assert "overran" in hanging.result()
