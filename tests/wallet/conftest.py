import pytest
from prometheus_client import CollectorRegistry

from spades_wallet.escrow import Escrows
from spades_wallet.ledger import Ledger
from spades_wallet.metrics import WalletMetrics
from tests.support.waiting import StoppedClock


@pytest.fixture
async def ledger(open_store, tasks):
    return Ledger(await open_store("wallet"), StoppedClock(), tasks, starting_chips=1000)


@pytest.fixture
def escrows(ledger):
    return Escrows(ledger, WalletMetrics(CollectorRegistry()))
