"""Spectators."""

import asyncio
import json

from spades_api.client_frames import Act, Talk, Watch
from spades_api.game_lists import RunningGames
from spades_api.server_frames import Error, Over
from spades_lab.chaos.checks.consistency import positions_of
from spades_lab.chaos.checks.visible_cards import cards_named, may_know
from spades_proto import subjects
from spades_proto.game_messages import SPECTATORS, unpack_command
from spades_proto.v2.engine_pb2 import VoidGameRequest
from spades_rules import view_of
from tests.support.rig import play_out, play_until, refused, to_act
from tests.support.waiting import until


async def running_games(client):
    return [game.id for game in (await client.api.call(RunningGames, "GET", "/games")).games]


async def test_a_spectator_sees_every_card_played_and_no_hand(twin_rig):
    player, spectator = await twin_rig.guests(2)
    game_id = (await twin_rig.hosted_game([player], "cutthroat", players=2, hand_limit=1)).game
    assert await running_games(spectator) == [game_id]
    texts = []
    spectator.link.on_text = texts.append
    assert (await spectator.watch(game_id)).view.seat is None
    watched = spectator.game
    assert await play_out(player) == await spectator.expect(Over)

    positions = positions_of(await spectator.record(game_id))
    assert watched.view == view_of(positions[-1], None)
    for text in texts:
        assert cards_named(text) <= may_know(positions[json.loads(text).get("turn", 0)], None)
    assert await running_games(spectator) == []


async def test_a_private_game_is_unlisted_and_watched_only_live_with_its_invite(rig):
    player, friend, stranger = await rig.guests(3)
    view = await rig.hosted_game([player], private=True, hand_limit=1)
    assert await running_games(stranger) == []
    assert (await player.profile()).playing is None
    await friend.watch(view.game, f" {view.table.lower()}")
    for invite in (None, "", "AAAAAA", "é"):
        with refused("private_game"):
            await stranger.watch(view.game, invite)
    await play_out(player)
    assert "key=" in (await friend.expect(Over)).replay_path
    assert stranger.game is None
    with refused("private_game"):
        await stranger.watch(view.game, view.table)


async def test_a_spectator_can_neither_act_nor_talk_and_a_player_cannot_watch(rig):
    player, spectator = await rig.guests(2)
    game_id = (await rig.hosted_game([player])).game
    await spectator.watch(game_id)
    for frame in (Act(game_id, 0, "3"), Talk(game_id, "hello")):
        await spectator.send(frame)
        assert (await spectator.expect(Error)).code == "no_seat"
    await player.send(Watch(game_id))
    assert (await player.expect(Error)).code == "seated"
    for nonsense in ("0" * 24, "game.>", ""):
        with refused("no_such_game"):
            await spectator.watch(nonsense)


async def test_a_crowd_costs_the_engine_nothing_for_a_move(rig):
    players, crowd = await rig.guests(4), await rig.guests(30)
    game_id = (await rig.hosted_game(players, hand_limit=1)).game
    await asyncio.gather(*(spectator.watch(game_id) for spectator in crowd))
    sent = []
    rig.bus.copies = lambda subject, data: sent.append((subject, data)) or 1
    mover = await play_until(players, lambda mover: mover.game.turn == 8)
    await until(lambda: all(each.game.seq == mover.game.seq for each in crowd))
    commands = [unpack_command(data) for to, data in sent if to == subjects.game_commands(game_id)]
    assert SPECTATORS not in {command.player_id for command in commands}


async def test_spectators_catch_up_after_lost_broadcasts_and_a_lost_socket(rig):
    players, spectator = await rig.guests(4), await rig.guest()
    game_id = (await rig.hosted_game(players)).game
    await spectator.watch(game_id)
    mover, broadcasts = await to_act(*players), subjects.game_broadcasts(game_id)
    lost = []
    rig.bus.copies = lambda subject, data: (
        1 if subject != broadcasts or lost else lost.append(data) or 0
    )
    await mover.act("3")
    await rig.clock.skip_until(lambda: mover.game.turn == 1)
    mover = await play_until(players, lambda mover: mover.game.turn == 3)
    await until(lambda: spectator.game.seq == mover.game.seq)
    spectator.link.drop()
    mover = await play_until(players, lambda mover: mover.game.turn == 6)
    await until(lambda: spectator.game.seq == mover.game.seq)
    assert spectator.game.view.trick == mover.game.view.trick


async def test_a_spectator_is_taken_to_their_own_game_and_told_of_a_void_one(rig):
    player, leaver, stayer = await rig.guests(3)
    game_id = (await rig.hosted_game([player])).game
    await leaver.watch(game_id)
    await stayer.watch(game_id)
    table = await leaver.host("solo")
    own_id = (await leaver.fill_and_start(table.id)).game
    await until(lambda: leaver.game.id == own_id)
    await rig.stubs.engine.VoidGame(VoidGameRequest(game_id=game_id))
    assert (await stayer.expect(Over)).void
    assert leaver.game.id == own_id
    [gateway] = rig.services["gateway"]
    await stayer.send(Watch(None))
    await until(lambda: gateway.registry.get_sample_value("spades_spectators") == 0)
