import pytest
from prometheus_client import CollectorRegistry

from spades_engine.archive import Archive
from spades_engine.journal import Journal
from spades_engine.metrics import EngineMetrics
from tests.support.waiting import StoppedClock


@pytest.fixture
async def database(open_store):
    return await open_store("engine")


@pytest.fixture
def clock():
    return StoppedClock()


@pytest.fixture
def archive(database, clock, tasks):
    return Archive(database, clock, tasks)


@pytest.fixture
def journal(database, tasks):
    return Journal(database, tasks, EngineMetrics(CollectorRegistry()))
