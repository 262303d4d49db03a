from sqlmodel import update

from spades_engine.models import Instance
from spades_engine.ownership.leases import Leases
from spades_proto.subjects import SHARDS


async def let_every_lease_run_out(database):
    async with database.statements() as session:
        await session.exec(update(Instance).values(alive_until_ms=0))


async def test_engines_share_the_shards_evenly_and_never_one_twice(database):
    first, second = Leases(database), Leases(database)
    assert len(await first.renew()) == SHARDS
    assert await second.renew() == {}
    await first.release(list(await first.renew())[first.fair_share :])
    firsts, seconds = await first.renew(), await second.renew()
    assert (len(firsts), len(seconds), len(firsts | seconds)) == (128, 128, SHARDS)


async def test_a_dead_engines_shards_are_taken_under_a_new_epoch(database):
    dead, successor = Leases(database), Leases(database)
    old = await dead.renew()
    await let_every_lease_run_out(database)
    assert await successor.renew() == {shard: epoch + 1 for shard, epoch in old.items()}
    assert await dead.renew() == {}
