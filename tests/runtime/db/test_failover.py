"""Only a writable server counts, whichever of a URL's hosts it is."""

import asyncio
import contextlib
from signal import Signals
from urllib.parse import urlsplit

import asyncpg
import pytest

from spades_cluster.data_folder import DataFolder
from spades_cluster.postgres_pair import PostgresPair
from spades_cluster.postgres_server import signal_every_process
from spades_runtime.db.database import DatabaseDown
from tests.runtime.db.servers import (
    ABOUT_FIVE_SECONDS,
    ask,
    echo,
    failure_of,
    fill_pool,
    opened,
    seconds_to,
)
from tests.support.waiting import until

pytestmark = pytest.mark.slow

WRITE = "INSERT INTO public.marks DEFAULT VALUES"
COUNT = "SELECT count(*) FROM public.marks"


@pytest.fixture(scope="module")
async def _module_pair(tmp_path_factory):
    pair = await PostgresPair.create(DataFolder(tmp_path_factory.mktemp("pair")))
    try:
        await pair.start()
        await run_on(pair.primary, "CREATE TABLE marks ()")
        yield pair
    finally:
        await pair.stop()


@pytest.fixture
async def pair(_module_pair):
    if not _module_pair.standby.server.is_running:
        await _module_pair.rebuild_standby()
    return _module_pair


async def run_on(node, *statements):
    connection = await asyncpg.connect(node.url)
    for statement in statements:
        await connection.execute(statement)
    await connection.close()


def url_of(*nodes):
    hosts = [f"127.0.0.1:{urlsplit(node.url).port}" for node in nodes]
    return nodes[0].url.replace(hosts[0], ",".join(hosts))


async def test_a_standby_is_not_a_healthy_database(pair):
    async with opened(pair.standby.url) as database:
        assert await failure_of(database.ping()) == "the server is read-only"


async def test_a_standby_that_is_listed_first_is_passed_over(pair):
    async with opened(url_of(pair.standby, pair.primary)) as database:
        await ask(database, WRITE)


async def test_a_frozen_host_that_is_listed_first_costs_a_moment(pair):
    signal_every_process(pair.standby.server, Signals.SIGSTOP)
    try:
        async with opened(url_of(pair.standby, pair.primary)) as database:
            assert await seconds_to(database.ping()) < 4.5
    finally:
        signal_every_process(pair.standby.server, Signals.SIGCONT)


@pytest.mark.parametrize("first_to_notice", ["SELECT 1 FROM public.marks FOR UPDATE", None])
async def test_connections_to_a_server_that_becomes_read_only_are_all_dropped(
    pair, first_to_notice
):
    setting, reload = "default_transaction_read_only", "SELECT pg_reload_conf()"

    async def has_failed():
        with contextlib.suppress(DatabaseDown):
            await (ask(database, first_to_notice) if first_to_notice else database.ping())
            return False
        return True

    async with opened(pair.url) as database:
        await fill_pool(database)
        await run_on(pair.primary, f"ALTER SYSTEM SET {setting} = on", reload)
        try:
            await until(has_failed)
            assert (await failure_of(echo(database))).count("read-only") == 2
            assert (await failure_of(ask(database, COUNT))).count("read-only") == 2
        finally:
            await run_on(pair.primary, f"ALTER SYSTEM RESET {setting}", reload)
            await until(lambda: _is_writable(database))


async def _is_writable(database):
    with contextlib.suppress(DatabaseDown):
        await ask(database, WRITE)
        return True
    return False


async def test_after_a_failover_no_commit_is_missing_and_no_caller_fails(pair):
    async with opened(url_of(pair.primary, pair.standby)) as database:
        await fill_pool(database)
        await ask(database, WRITE)
        before = await ask(database, COUNT)
        await pair.fail_over()
        await fill_pool(database)
        await ask(database, WRITE)
        assert await ask(database, COUNT) == before + 1


async def test_a_frozen_primary_is_left_for_the_promoted_standby(pair):
    async with opened(url_of(pair.primary, pair.standby)) as database:
        await fill_pool(database)
        signal_every_process(pair.primary.server, Signals.SIGSTOP)
        async with asyncio.timeout(ABOUT_FIVE_SECONDS):
            why, _ = await asyncio.gather(failure_of(ask(database, WRITE)), pair.promote())
        assert "gone silent" in why
        await fill_pool(database)
        await ask(database, WRITE)
        await pair.rebuild_standby()
        await ask(database, WRITE)
