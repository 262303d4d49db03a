import asyncio

import pytest
from sqlmodel import func, select

from spades_ai import Level
from spades_api.origins import Origin, OriginKind
from spades_api.setup import Setup
from spades_economy import Terms
from spades_engine.models import OutboxEntry, StoredStep
from spades_engine.ownership.leases import Leases
from spades_engine.steps import Step, StepKind
from spades_engine.store.loading import Replayer
from spades_engine.store.packing import LogPacker
from spades_engine.store.step_log import Fence, Fenced
from spades_lobby.accounts.bot_players import BOTS
from spades_proto.subjects import shard_of
from spades_rules import Rules
from tests.engine.ownership.test_leases import let_every_lease_run_out

RULES = Rules.of("solo")
SETUP = Setup(RULES, Terms.of(RULES, 0, 0, 0), 15, private=False, bot_level=Level.EASY)
AWAY, BACK = Step(StepKind.AWAY, 0), Step(StepKind.BACK, 0)


@pytest.fixture
async def fence_of(games, database):
    epochs = await Leases(database).renew()
    for game_id in ("one", "two"):
        await games.create(game_id, SETUP, BOTS[:4], Origin(OriginKind.TABLE, "ABCDEF"))
    return lambda game_id: Fence(shard_of(game_id), epochs[shard_of(game_id)])


def entry(game_id, seq, clock):
    return OutboxEntry(game_id=game_id, seq=seq, shard=0, result=b"", created_ms=clock.ms)


async def count(database, model):
    async with database.statements() as session:
        return (await session.exec(select(func.count()).select_from(model))).one()


async def test_a_taken_seq_is_refused_and_the_rest_of_the_batch_stands(step_log, games, fence_of):
    await step_log.append("one", fence_of("one"), 1, AWAY)
    appends = (step_log.append(game, fence_of(game), 1, BACK) for game in ("one", "two"))
    first, second = await asyncio.gather(*appends, return_exceptions=True)
    assert (type(first), second) == (Fenced, None)
    assert (await games.read("one")).log == [(1, *AWAY)]
    assert (await games.read("two")).log == [(1, *BACK)]


async def test_of_two_rows_for_one_game_in_a_batch_only_one_is_confirmed(step_log, games, fence_of):
    appends = (step_log.append("one", fence_of("one"), 1, step) for step in (AWAY, BACK))
    first, second = await asyncio.gather(*appends, return_exceptions=True)
    assert (first, type(second)) == (None, Fenced)
    assert (await games.read("one")).log == [(1, *AWAY)]


async def test_an_engine_that_has_lost_its_lease_cannot_write(step_log, database, fence_of, clock):
    await let_every_lease_run_out(database)
    await Leases(database).renew()
    with pytest.raises(Fenced):
        await step_log.append("one", fence_of("one"), 1, AWAY)
    with pytest.raises(Fenced):
        await step_log.append_with_result(entry("one", 1, clock), fence_of("one"), AWAY)
    assert await count(database, StoredStep) == await count(database, OutboxEntry) == 0


async def test_a_game_ends_once_and_takes_no_step_afterwards(
    step_log, games, database, fence_of, clock
):
    ways = games.finish, games.finish, games.void
    endings = (end(entry("one", seq, clock)) for seq, end in enumerate(ways))
    assert sorted(await asyncio.gather(*endings)) == [False, False, True]
    assert await count(database, OutboxEntry) == 1
    with pytest.raises(Fenced):
        await step_log.append("one", fence_of("one"), 1, AWAY)


async def test_an_ended_game_is_packed_into_its_row_and_reads_the_same(
    step_log, games, database, fence_of, clock
):
    for game in ("one", "two"):
        await step_log.append(game, fence_of(game), 1, Step(StepKind.DEAL, 0, ",,,"))
    await games.finish(entry("one", 2, clock))
    before = await Replayer().replay(await games.read("one"))
    clock.ms += 120_000
    await LogPacker(database, clock).pack_ended_games()
    assert await count(database, StoredStep) == 1
    assert await Replayer().replay(await games.read("one")) == before
