"""What a later release, running beside this one, may have stored."""

import json

import pytest

from spades_ai import Level
from spades_api.game_lists import RunningGames
from spades_api.server_frames import GameLeft, GameView, Waiting
from spades_api.setup import Setup
from spades_api.tables import TablePage
from spades_economy import Outcome, Terms
from spades_engine.game_state import GameState
from spades_engine.store.games import GameStore
from spades_engine.store.loading import Replayer, Unreplayable
from spades_proto.game_messages import CommandKind, GameCommand, pack
from spades_proto.subjects import game_commands, shard_of
from spades_proto.v2.engine_pb2 import CreateGamesRequest, VoidGameRequest
from spades_rules import Rules
from spades_runtime.errors import Unavailable
from spades_runtime.ids import new_id
from spades_runtime.serialization import to_json
from tests.gateway.bare_socket import bare_socket, say
from tests.platform.test_cut_off import shards_of
from tests.support.rig import chips_of, play_out, refused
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


async def test_a_game_that_the_first_release_would_misread_is_stored_in_another_format(rig):
    formats = []
    for settings in ({}, {"turn_seconds": 0}, {"hints": True}):
        game_id = (await rig.hosted_game([await rig.guest()], **settings)).game
        formats += await rig.sql("engine", "SELECT format FROM games WHERE id = :id", id=game_id)
    assert formats == [(1,), (2,), (2,)]


async def test_a_lobby_keeps_a_rule_that_it_does_not_know_and_does_not_start_without_it(rig):
    host = await rig.guest()
    table = await host.host("solo", entry=500)
    await rewrite(rig, "lobby", "hosted_tables", "table_json", {"id": table.id}, NEW_RULE)
    with refused("unavailable", 503):
        await host.fill_and_start(table.id)
    stored = await rig.sql(
        "lobby", "SELECT table_json FROM hosted_tables WHERE id = :id", id=table.id
    )
    assert NEW_RULE[1] in stored[0][0]
    assert await chips_of(host) == [100_000]


async def test_one_unreadable_table_game_or_ticket_fails_no_list_and_no_queue(rig):
    hosts, players, queuers = [await rig.guests(2) for _ in range(3)]
    tables = [(await host.host("solo", target=777)).id for host in hosts]
    games = [(await rig.hosted_game([player])).game for player in players]
    await queuers[0].queue("solo-5k")
    newer = [
        ("lobby", "hosted_tables", "table_json", {"id": tables[0]}),
        ("lobby", "starts", "setup_json", {"game_id": games[0]}),
        ("matchmaker", "tickets", "setup_json", {"player_id": queuers[0].player.id}),
    ]
    for place in newer:
        await rewrite(rig, *place, NEW_MODE)

    listed = (await hosts[1].api.call(TablePage, "GET", "/tables")).tables
    running = (await hosts[1].api.call(RunningGames, "GET", "/games")).games
    assert [table.id for table in listed if table.setup.rules.target == 777] == tables[1:]
    assert [game.id for game in running] == games[1:]
    await queuers[1].queue("solo-5k")
    await queuers[1].expect(Waiting)
    rig.fill_queues()
    await queuers[1].expect(GameView)
    await queuers[0].api.send("DELETE", "/tickets/current")
    for place in newer:
        await rewrite(rig, *place, NEW_MODE[::-1])


async def test_a_player_with_a_new_avatar_and_a_new_item_plays_on(rig):
    player = await rig.guest(gems=1)
    await rig.sql(
        "lobby", "UPDATE players SET avatar = 'dragon' WHERE id = :id", id=player.player.id
    )
    unlock = """UPDATE accounts SET unlocked_json = '["felt_gold"]' WHERE player_id = :id"""
    await rig.sql("wallet", unlock, id=player.player.id)
    await player.api.send("POST", "/wallet/unlocks", item="face_cool")
    assert b'["felt_gold","face_cool"]' in await player.api.send("GET", "/wallet/rewards")
    view = await rig.hosted_game([player], hand_limit=1)
    assert view.seats[0].player.avatar == "dragon"
    await play_out(player)


async def test_a_player_cannot_make_up_an_avatar_an_item_or_a_saying(rig):
    player = await rig.guest()
    for method, path, body in [
        ("PATCH", "/me", {"avatar": "dragon"}),
        ("POST", "/wallet/unlocks", {"item": "x"}),
    ]:
        with refused("bad_request", 422):
            await player.api.send(method, path, **body)
    async with bare_socket(rig) as socket:
        await say(socket, {"type": "hello", "token": player.token})
        reply = await say(socket, {"type": "talk", "game": new_id(), "say": "I hold the ace"})
    assert reply["code"] == "bad_frame"


@pytest.mark.parametrize(
    ("document", "fields"),
    [
        (Setup, "rules terms turn_seconds private bot_level hints rated"),
        (Rules, "game mode players target nil blind_nil hand_limit open_draft"),
        (Terms, "entry share_percent prize payout gems"),
        (Outcome, "sides scores humans forfeited"),
    ],
)
def test_a_plain_game_is_written_with_no_field_that_this_release_would_refuse(document, fields):
    """A new field must stay out of the JSON while it has its default. Don't add it here."""
    rules = Rules.of("pairs")
    setup = Setup(rules, Terms.of(rules, 0, 0, 0), 15, False, Level.EXPERT)
    plain = {Setup: setup, Rules: rules, Terms: setup.terms, Outcome: Outcome((), (), (), ())}
    assert list(json.loads(to_json(plain[document]))) == fields.split()
