import asyncio
import contextlib
import functools
import gc
import inspect
import itertools
import os
from signal import Signals

import asyncpg
import pytest
from hypothesis import HealthCheck, settings
from prometheus_client import Counter

from spades_cluster.data_folder import DataFolder
from spades_cluster.nats_server import nats_servers
from spades_cluster.postgres_server import postgres_server
from spades_runtime.db.database import Database
from spades_runtime.db.migrations import migrate
from spades_runtime.tasks import Tasks
from tests.support import containers
from tests.support.rig import Rig
from tests.support.slow_machines import allow_for_a_slow_machine

_database_numbers = itertools.count()

# The same examples in every run, however slow. `--hypothesis-profile=explore` draws new ones.
settings.register_profile(
    "explore", derandomize=False, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.register_profile("repeatable", settings.get_profile("explore"), derandomize=True)
settings.load_profile("repeatable")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if {"_module_rig", "_module_twin_rig", "browser"} & set(item.fixturenames):
            item.add_marker(pytest.mark.slow)
        # From within, since the event loop would swallow pytest-timeout's alarm.
        if inspect.iscoroutinefunction(item.obj):
            marker = item.get_closest_marker("timeout")
            seconds = marker.args[0] if marker else float(item.config.getini("timeout"))
            item.obj = _within(seconds * 0.6, item.obj)


def pytest_collection_finish():
    """As the services do."""
    gc.set_threshold(50_000)
    gc.freeze()


def _within(seconds, test):
    @functools.wraps(test)
    async def limited(*arguments, **fixtures):
        async with asyncio.timeout(seconds):
            await test(*arguments, **fixtures)

    return limited


@pytest.fixture(scope="session", autouse=True)
def _slow_machine():
    with pytest.MonkeyPatch.context() as monkeypatch:
        allow_for_a_slow_machine(monkeypatch)
        yield


@pytest.fixture
async def tasks():
    owner = Tasks(Counter("failures", "", registry=None))
    yield owner
    await owner.aclose()


@pytest.fixture(scope="session")
def servers_folder(tmp_path_factory):
    return DataFolder(tmp_path_factory.mktemp("servers"))


@pytest.fixture(scope="session")
async def new_postgres_database(servers_folder):
    """Makes an empty database on a real server, and returns its URL."""
    if os.environ.get("SPADES_TEST_CONTAINERS"):
        server, url = containers.postgres()
    else:
        server, url = await postgres_server(servers_folder)

    async def create():
        name = f"test_{next(_database_numbers)}"
        connection = await asyncpg.connect(url)
        await connection.execute(f"CREATE DATABASE {name}")
        await connection.close()
        return url.replace("/postgres?", f"/{name}?")

    try:
        await server.start()
        yield create
    finally:
        await server.stop(Signals.SIGQUIT)  # Without the checkpoint, which nobody will read.


@pytest.fixture(scope="session")
async def nats(servers_folder):
    """A real server, and the settings that reach it."""
    if os.environ.get("SPADES_TEST_CONTAINERS"):
        server, url = containers.nats(servers_folder.secret())
    else:
        [server], url = nats_servers(servers_folder, servers_folder.secret())
    try:
        await server.start()
        yield server, {"nats_url": url, "secret": servers_folder.secret()}
    finally:
        await server.stop()


@pytest.fixture(params=["sqlite", "postgresql"])
async def database_url(request, tmp_path, new_postgres_database):
    return f"sqlite:///{tmp_path}" if request.param == "sqlite" else await new_postgres_database()


@pytest.fixture
async def open_store(database_url):
    """Opens a service's migrated database, on SQLite and again on PostgreSQL."""
    async with contextlib.AsyncExitStack() as stack:

        async def open_(service):
            database = Database(database_url, service)
            stack.push_async_callback(database.close)
            await migrate(database)
            return database

        yield open_


@pytest.fixture(scope="module")
async def _module_rig(tmp_path_factory):
    async with Rig(f"sqlite:///{tmp_path_factory.mktemp('rig')}") as rig:
        yield rig


@pytest.fixture(scope="module")
async def _module_twin_rig(new_postgres_database):
    async with Rig(await new_postgres_database(), replicas=2) as rig:
        yield rig


@pytest.fixture
async def rig(_module_rig):
    """One instance of each service, on SQLite. The books must be in order afterwards."""
    async with _module_rig.for_one_test():
        yield _module_rig


@pytest.fixture
async def twin_rig(_module_twin_rig):
    """Two instances of each service, on PostgreSQL. The books must be in order afterwards."""
    async with _module_twin_rig.for_one_test():
        yield _module_twin_rig
