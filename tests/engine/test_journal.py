import asyncio

import pytest
from sqlmodel import func, select, update

from spades_ai import Level
from spades_api.tables import Setup
from spades_economy import Terms
from spades_engine.journal import Fence, Fenced
from spades_engine.leases import Leases
from spades_engine.models import GameState, Instance, OutboxEntry, StoredStep
from spades_engine.position import Step, StepKind
from spades_engine.saved import Replayer
from spades_lobby.bots import BOTS
from spades_proto.subjects import SHARDS, shard_of
from spades_rules import Rules

RULES = Rules.of("solo")
SETUP = Setup(RULES, Terms.of(RULES, 0, 0, 0), 15, private=False, bot_level=Level.EASY)
AWAY, BACK = Step(StepKind.AWAY, 0), Step(StepKind.BACK, 0)


@pytest.fixture
async def fence_of(archive, database):
    epochs = await Leases(database).renew()
    for game_id in ("one", "two"):
        await archive.create(game_id, SETUP, BOTS[:4], "", "")
    return lambda game_id: Fence(shard_of(game_id), epochs[shard_of(game_id)])


def entry(game_id, seq, clock):
    return OutboxEntry(game_id=game_id, seq=seq, shard=0, result=b"", created_ms=clock.ms)


async def let_every_lease_run_out(database):
    async with database.statements() as session:
        await session.exec(update(Instance).values(alive_until_ms=0))


async def count(database, model):
    async with database.statements() as session:
        return (await session.exec(select(func.count()).select_from(model))).one()


async def test_a_taken_seq_is_refused_and_the_rest_of_the_batch_stands(journal, archive, fence_of):
    await journal.append("one", fence_of("one"), 1, AWAY)
    appends = (journal.append(game, fence_of(game), 1, BACK) for game in ("one", "two"))
    first, second = await asyncio.gather(*appends, return_exceptions=True)
    assert (type(first), second) == (Fenced, None)
    assert (await archive.read("one")).log == [(1, *AWAY)]
    assert (await archive.read("two")).log == [(1, *BACK)]


async def test_of_two_rows_for_one_game_in_a_batch_only_one_is_confirmed(
    journal, archive, fence_of
):
    appends = (journal.append("one", fence_of("one"), 1, step) for step in (AWAY, BACK))
    first, second = await asyncio.gather(*appends, return_exceptions=True)
    assert (first, type(second)) == (None, Fenced)
    assert (await archive.read("one")).log == [(1, *AWAY)]


async def test_an_engine_that_has_lost_its_lease_cannot_write(journal, database, fence_of, clock):
    await let_every_lease_run_out(database)
    await Leases(database).renew()
    with pytest.raises(Fenced):
        await journal.append("one", fence_of("one"), 1, AWAY)
    with pytest.raises(Fenced):
        await journal.append_with(entry("one", 1, clock), fence_of("one"), AWAY)
    assert await count(database, StoredStep) == await count(database, OutboxEntry) == 0


async def test_a_game_ends_once_and_takes_no_step_afterwards(
    journal, archive, database, fence_of, clock
):
    states = GameState.FINISHED, GameState.VOID
    endings = (archive.end(entry("one", seq, clock), state) for seq, state in enumerate(states))
    assert sorted(await asyncio.gather(*endings)) == [False, True]
    assert await count(database, OutboxEntry) == 1
    with pytest.raises(Fenced):
        await journal.append("one", fence_of("one"), 1, AWAY)


async def test_an_ended_game_is_packed_into_its_row_and_reads_the_same(
    journal, archive, database, fence_of, clock
):
    for game in ("one", "two"):
        await journal.append(game, fence_of(game), 1, Step(StepKind.DEAL, 0, ",,,"))
    await archive.end(entry("one", 2, clock), GameState.FINISHED)
    before = await Replayer().replay(await archive.read("one"))
    clock.ms += 120_000
    await archive.pack_ended_games()
    assert await count(database, StoredStep) == 1
    assert await Replayer().replay(await archive.read("one")) == before


async def test_engines_share_the_shards_evenly_and_never_one_twice(database):
    first, second = Leases(database), Leases(database)
    assert len(await first.renew()) == SHARDS
    assert await second.renew() == {}
    await first.release(list(await first.renew())[first.fair_share :])
    firsts, seconds = await first.renew(), await second.renew()
    assert (len(firsts), len(seconds), len(firsts | seconds)) == (128, 128, SHARDS)


async def test_a_dead_engines_shards_are_taken_under_a_new_epoch(database):
    dead, heir = Leases(database), Leases(database)
    old = await dead.renew()
    await let_every_lease_run_out(database)
    assert await heir.renew() == {shard: epoch + 1 for shard, epoch in old.items()}
    assert await dead.renew() == {}
