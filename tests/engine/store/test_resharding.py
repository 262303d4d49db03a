import itertools

import pytest
from sqlalchemy import text

from spades_engine.models import HandReview, OutboxEntry, StoredGame, StoredStep
from spades_engine.ownership.leases import Leases
from spades_engine.store import resharding
from spades_engine.store.resharding import reshard
from spades_engine.store.shard_ranges import check_shards, shards_of
from spades_runtime.db.database import Database
from spades_runtime.db.migrations import migrate
from spades_runtime.errors import CannotStart

pytestmark = pytest.mark.slow

SHARDS = 0, 100, 127, 128, 200, 255
TABLES = "games", "steps", "outbox", "hand_reviews"


@pytest.fixture
async def servers(new_postgres_database):
    """Three, of which the first has a game in each of `SHARDS`."""
    servers = [Database(await new_postgres_database(), "engine") for _ in range(3)]
    for server in servers:
        await migrate(server)
    async with servers[0].transaction() as session:
        for shard in SHARDS:
            game_id, blank = f"game-{shard}", dict.fromkeys(["setup_json", "players_json"], "")
            session.add(StoredGame(id=game_id, shard=shard, seed=b"\0", created_ms=1, **blank))
            session.add(StoredStep(game_id=game_id, seq=1, kind="deal", seat=0, value=""))
            session.add(OutboxEntry(game_id=game_id, seq=2, shard=shard, result=b"", created_ms=1))
            session.add(HandReview(game_id=game_id, seat=0, hand=1, decisions=0, remarks_json=""))
    yield servers
    for server in servers:
        await server.close()


async def rows(server, table):
    async with server.statements() as session:
        return (await (await session.connection()).execute(text(f"SELECT * FROM {table}"))).all()


async def everything(servers):
    return [sorted([it for s in servers for it in await rows(s, table)]) for table in TABLES]


async def shards_by_server(servers):
    return [sorted(game.shard for game in await rows(server, "games")) for server in servers]


async def test_games_move_whole_from_one_server_to_two_and_then_three(servers):
    before = await everything(servers)
    assert await reshard(servers[:2]) == 3
    assert await shards_by_server(servers) == [[0, 100, 127], [128, 200, 255], []]
    assert (await reshard(servers), await reshard(servers)) == (4, 0)
    assert await shards_by_server(servers) == [[0], [100, 127, 128], [200, 255]]
    assert await everything(servers) == before
    for number, server in enumerate(servers):
        await check_shards(server, shards_of(number, 3))


@pytest.mark.parametrize("failing_call", [0, 1])
async def test_an_interrupted_move_keeps_engines_out_and_can_be_finished(
    servers, monkeypatch, failing_call
):
    before, delete, calls = await everything(servers), resharding._delete, itertools.count()

    async def fail_once(*arguments):
        if next(calls) == failing_call:
            raise KeyError
        await delete(*arguments)

    monkeypatch.setattr(resharding, "_delete", fail_once)
    with pytest.raises(KeyError):
        await reshard(servers[:2])
    for count in (1, 2):
        with pytest.raises(CannotStart, match="spades reshard"):
            await check_shards(servers[0], shards_of(0, count))
    with pytest.raises(CannotStart, match="on 2 servers"):
        await reshard(servers[:1])
    await reshard(servers[:2])
    assert await everything(servers) == before


async def test_it_refuses_while_an_engine_runs(servers):
    await Leases(servers[0]).renew()
    with pytest.raises(CannotStart, match="An engine is running"):
        await reshard(servers[:2])


async def test_it_refuses_one_database_that_is_listed_twice(servers):
    with pytest.raises(CannotStart, match="same database"):
        await reshard([servers[0]] * 2)
    assert await shards_by_server(servers[:1]) == [list(SHARDS)]


@pytest.mark.parametrize("listed", [[0], [0, 2]])
async def test_it_refuses_to_forget_a_server(servers, listed):
    await reshard(servers[:2])
    with pytest.raises(CannotStart, match="on 2 servers"):
        await reshard([servers[number] for number in listed])


async def test_it_refuses_a_new_server_that_has_games(servers):
    with pytest.raises(CannotStart, match="Server 2 is new here"):
        await reshard([servers[1], servers[0]])
