import pytest
from prometheus_client import CollectorRegistry

from spades_wallet.escrow import Escrows
from spades_wallet.ledger import Ledger
from spades_wallet.metrics import WalletMetrics
from tests.support.waiting import StoppedClock


@pytest.fixture
async def database(open_store):
    return await open_store("wallet")


@pytest.fixture
def clock():
    return StoppedClock()


@pytest.fixture
def ledger(database, clock, tasks):
    return Ledger(database, clock, tasks, starting_chips=1000)


@pytest.fixture
def escrows(database, clock, ledger, tasks):
    return Escrows(database, clock, ledger, tasks, WalletMetrics(CollectorRegistry()))
