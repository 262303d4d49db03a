"""From a home server to a cluster, with the commands of docs/home-server.md."""

import contextlib

import pytest

from spades_api.players import Session
from spades_api.server_frames import GameView
from spades_client import Client
from spades_engine.store.shard_ranges import server_of
from spades_proto.subjects import shard_of
from tests.platform.staked_game import balances_become
from tests.support.processes import ClusterUp, Up, spades
from tests.support.rig import chips_of, play_out, play_until, start_table
from tests.support.tournaments import DUEL
from tests.support.waiting import until

pytestmark = pytest.mark.slow

CREDENTIALS = {"username": "annabel", "password": "a long password"}


async def start_a_game(player):
    table = await player.host("cutthroat", players=2, entry=500, hand_limit=1, turn_seconds=20)
    return (await start_table(player, table.id)).game


async def play_at_home(home, stack):
    """Ann has an account, a past game and a tournament entry. A guest is in mid-trick."""
    ann = await stack.enter_async_context(await Client.guest(home.url))
    await ann.api.send("POST", "/me/account", **CREDENTIALS)
    cup = await ann.tournaments.create("Tuesday night", rules=DUEL, rounds=1, hands=1, entry=500)
    await ann.tournaments.enter(cup.id)
    await start_a_game(ann)
    over = await play_out(ann)
    await balances_become([ann], [99_000 + over.payouts[0]])

    async def is_in_her_history():
        return (await ann.past_games()).games

    await until(is_in_her_history)

    while True:  # Until there is a game that `spades reshard` has to move.
        guest = await stack.enter_async_context(await Client.guest(home.url))
        if server_of(shard_of(await start_a_game(guest)), 2) == 1:
            break
    await until(lambda: guest.game)
    await play_until([guest], lambda it: it.game.view.tricks)
    return ann, over.game, guest


async def what_she_has(ann, game_id):
    return await chips_of(ann), await ann.past_games(), await ann.record(game_id)


async def test_a_killed_home_server_goes_on_as_a_cluster_on_two_databases(
    tmp_path, new_postgres_database
):
    async with contextlib.AsyncExitStack() as stack:
        home = await stack.enter_async_context(Up(tmp_path / "home"))
        ann, past_game, guest = await play_at_home(home, stack)
        hers, tricks = await what_she_has(ann, past_game), guest.game.view.tricks
        await home.kill()

    databases = {
        "SPADES_DATABASE_URL": await new_postgres_database(),
        "SPADES_SHARD_DATABASE_URLS": await new_postgres_database(),
    }
    code, out, errors = await spades("move", "--data", home.data, **databases)
    assert (code, errors) == (0, "")
    assert "The books are in order." in out
    assert "Run `spades reshard`" in out
    assert (await spades("reshard", **databases))[0] == 0

    async with ClusterUp(tmp_path / "cluster", "--bot-workers", "0", **databases) as cluster:
        async with Client(cluster.url, Session(guest.token, guest.player)) as guest:
            assert (await guest.expect(GameView)).view.tricks[: len(tricks)] == tricks
            over = await play_out(guest)
            await balances_become([guest], [99_500 + over.payouts[0]])
        async with await Client.sign_in(cluster.url, **CREDENTIALS) as ann:
            assert await what_she_has(ann, past_game) == hers
        assert (await spades("audit", "--data", cluster.data))[0] == 0
