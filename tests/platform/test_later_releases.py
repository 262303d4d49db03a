"""What a later release, running beside this one, may have stored."""

import pytest

from spades_api.server_frames import GameLeft, GameView
from spades_engine.game_state import GameState
from spades_engine.store.games import GameStore
from spades_engine.store.loading import Replayer, Unreplayable
from spades_proto.game_messages import CommandKind, GameCommand, pack
from spades_proto.subjects import game_commands, shard_of
from spades_proto.v2.engine_pb2 import CreateGamesRequest, VoidGameRequest
from spades_runtime.errors import Unavailable
from spades_runtime.ids import new_id
from tests.platform.test_cut_off import shards_of
from tests.support.rig import play_out
from tests.support.waiting import until

NEW_RULE = '"open_draft":false', '"open_draft":false,"wild_sevens":true'
NEW_MODE = '"mode":"standard"', '"mode":"upside_down"'


async def rewrite(rig, service, table, column, key, change):
    [(name, value)], (old, new) = key.items(), change
    statement = f"UPDATE {table} SET {column} = replace({column}, :old, :new) WHERE {name} = :key"
    await rig.sql(service, statement, old=old, new=new, key=value)


def is_set_aside(rig, game_id):
    query = "SELECT 1 FROM games WHERE id = :id AND state = 'set_aside'"
    return rig.sql("engine", query, id=game_id)


async def void_by_hand(rig, game_id):
    await rig.stubs.engine.VoidGame(VoidGameRequest(game_id=game_id))


@pytest.mark.parametrize("change", [NEW_RULE, NEW_MODE, ('"gems":0', '"gems":0,"bounty":9')])
async def test_an_engine_never_plays_a_game_of_which_it_knows_only_a_part(rig, change):
    player = await rig.guest()
    game_id = (await rig.hosted_game([player], "solo")).game
    await rig.stop("engine")
    await rewrite(rig, "engine", "games", "setup_json", {"id": game_id}, change)
    await rig.start("engine")
    assert await until(lambda: is_set_aside(rig, game_id))

    [[setup_json]] = await rig.sql(
        "engine", "SELECT setup_json FROM games WHERE id = :id", id=game_id
    )
    with pytest.raises(Unavailable, match="upgraded"):
        await rig.stubs.engine.CreateGames(
            CreateGamesRequest(items=[{"game_id": new_id(), "setup_json": setup_json}])
        )
    await void_by_hand(rig, game_id)
    await player.act("3")
    assert (await player.expect(GameLeft)).game == game_id


async def test_a_bug_in_a_replay_sets_its_game_aside(rig, monkeypatch):
    game_id = (await rig.hosted_game([await rig.guest()])).game
    await rig.stop("engine")
    with monkeypatch.context() as patch:
        patch.setattr(GameState, "dealt", lambda *_: {}["bug"])
        await rig.start("engine")
        assert await until(lambda: is_set_aside(rig, game_id))
        await void_by_hand(rig, game_id)


async def test_a_game_is_brought_back_unasked_even_if_the_first_try_fails(rig, monkeypatch):
    reactivate, tries = GameStore.reactivate, []

    async def fail_once(games, game_id):
        tries.append(game_id)
        if len(tries) == 1:
            raise Unavailable.of("database")
        await reactivate(games, game_id)

    player = await rig.guest()
    game_id = (await rig.hosted_game([player])).game
    await player.disconnect()
    await rig.stop("engine")
    await rig.sql("engine", "UPDATE games SET state = 'set_aside' WHERE id = :id", id=game_id)
    monkeypatch.setattr(GameStore, "reactivate", fail_once)
    await rig.start("engine")
    is_live = "SELECT 1 FROM games WHERE id = :id AND state = 'live'"
    await until(lambda: rig.sql("engine", is_live, id=game_id))
    assert tries == [game_id] * 2
    await void_by_hand(rig, game_id)


async def test_a_game_that_an_older_engine_cannot_read_moves_to_one_that_can(twin_rig, monkeypatch):
    rig, player = twin_rig, await twin_rig.guest()
    await until(lambda: all(shards_of(engine) == 128 for engine in rig.services["engine"]))
    replay, older = Replayer.replay, []

    async def replay_unless_older(replayer, saved):
        older.extend([] if older else [replayer])
        if replayer in older:
            raise Unreplayable("It is too new.")
        return await replay(replayer, saved)

    game_id = (await rig.hosted_game([player], hand_limit=1)).game
    owner = "SELECT owner FROM leases WHERE shard = :shard"
    before = await rig.sql("engine", owner, shard=shard_of(game_id))
    monkeypatch.setattr(Replayer, "replay", replay_unless_older)
    await rig.bus.publish(game_commands(game_id), pack(GameCommand(game_id, CommandKind.RELOAD)))
    await player.expect(GameView)
    await until(lambda: all(shards_of(engine) == 128 for engine in rig.services["engine"]))
    assert await rig.sql("engine", owner, shard=shard_of(game_id)) != before
    player._unread.clear()
    assert not (await play_out(player)).void
