import pytest

from spades_engine.ownership.failure_detector import FailureDetector
from spades_engine.ownership.leases import Leases
from spades_proto.subjects import SHARDS, engine_ping
from spades_runtime.bus.local_bus import LocalBus


@pytest.fixture
async def engines(open_store, monkeypatch):
    """One with every shard and a long lease, and one that has just joined."""
    monkeypatch.setattr("spades_engine.ownership.leases.LEASE_SECONDS", 600)
    database = await open_store("engine")
    owner, successor = Leases(database), Leases(database)
    assert (len(await owner.renew()), await successor.renew()) == (SHARDS, {})
    return owner, successor


async def ping(detector, times):
    for _ in range(times):
        await detector.ping()


async def test_the_shards_of_an_engine_that_has_left_the_bus_are_free_before_its_lease_ends(
    engines,
):
    (owner, successor), bus = engines, LocalBus()
    detector, answer = FailureDetector(bus, successor), FailureDetector(bus, owner).answer
    for _ in range(2):
        subscription = await bus.subscribe(engine_ping(owner.id), answer)
        await ping(detector, 1)
        await subscription.unsubscribe()
        await ping(detector, 2)
        assert await successor.renew() == {}
    await ping(detector, 1)
    assert len(await successor.renew()) == SHARDS


async def test_an_engine_that_has_never_answered_keeps_its_lease(engines):
    _, successor = engines
    await ping(FailureDetector(LocalBus(), successor), 5)
    assert await successor.renew() == {}
