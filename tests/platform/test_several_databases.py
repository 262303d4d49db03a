"""The engine's games on two PostgreSQL servers."""

import asyncio
import itertools

import pytest
from pydantic import SecretStr

from spades_cluster.data_folder import DataFolder
from spades_cluster.postgres_server import postgres_server
from spades_cluster.start_and_migrate import reshard_engine
from spades_engine.store.shard_ranges import server_of
from spades_matchmaker import matching
from spades_proto.subjects import shard_of
from spades_runtime.errors import CannotStart
from spades_runtime.ids import new_id
from tests.platform.staked_game import balances_become
from tests.support.rig import Rig, play_out
from tests.support.waiting import until

pytestmark = pytest.mark.slow


@pytest.fixture
async def second_server(tmp_path):
    server, url = await postgres_server(DataFolder(tmp_path))
    try:
        await server.start()
        yield server, url
    finally:
        await server.stop()


async def a_duel_on_each_of_two_servers(rig):
    duels = {}
    while len(duels) < 2:
        players = await rig.guests(2)
        view = await rig.hosted_game(players, "cutthroat", players=2, entry=500, hand_limit=1)
        duels[server_of(shard_of(view.game), 2)] = players
    return duels[0], duels[1]


async def play_and_get_paid(players):
    over = await play_out(*players)
    await balances_become(players, [99_500 + chips for chips in over.payouts])
    assert (await players[0].record(over.game)).hands


async def test_running_games_move_to_a_second_server_whose_loss_pauses_only_its_own(
    new_postgres_database, second_server, monkeypatch
):
    server, url = second_server
    async with Rig(await new_postgres_database()) as rig:
        on_the_first, on_the_second = await a_duel_on_each_of_two_servers(rig)
        await rig.stop("engine")
        with_one = rig.settings
        rig.settings = with_one.model_copy(update={"shard_database_urls": SecretStr(url)})
        await rig.sql("engine", "DELETE FROM instances")  # As the two seconds would.
        assert await reshard_engine(rig.settings) >= 1
        await rig.start("engine")
        [engine] = rig.services["engine"]

        await server.stop()
        await until(lambda: engine.registry.get_sample_value("spades_shards") == 128)
        paused = asyncio.ensure_future(play_and_get_paid(on_the_second))
        await play_and_get_paid(on_the_first)
        # The first id that the matchmaker tries is the lost server's.
        ids = sorted((new_id() for _ in range(50)), key=shard_of)
        monkeypatch.setattr(matching, "new_id", itertools.chain(ids[-1:], ids).__next__)
        assert shard_of((await rig.quick_game(await rig.guests(2))).game) < 128
        assert not paused.done()
        await server.start()
        await paused

        await rig.stop("engine")
        rig.settings = with_one
        with pytest.raises(CannotStart, match="SPADES_SHARD_DATABASE_URLS"):
            await rig.start("engine")
