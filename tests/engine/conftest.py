import pytest
from prometheus_client import CollectorRegistry

from spades_engine.metrics import EngineMetrics
from spades_engine.store.games import GameStore
from spades_engine.store.shared_seeds import SharedSeeds
from spades_engine.store.step_log import StepLog
from tests.support.waiting import StoppedClock


@pytest.fixture
async def database(open_store):
    return await open_store("engine")


@pytest.fixture
def clock():
    return StoppedClock()


@pytest.fixture
def games(database, clock, tasks):
    return GameStore(database, SharedSeeds(database, clock), clock, tasks)


@pytest.fixture
def step_log(database, tasks):
    return StepLog(database, tasks, EngineMetrics(CollectorRegistry()))
