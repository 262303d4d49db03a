"""The socket as a stranger's program would use it: bare JSON, and none of our client."""

import asyncio
import contextlib
import json

import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from spades_api.client_frames import Act, PauseGame
from spades_api.server_frames import Error, GameView, Over
from spades_proto.v2.engine_pb2 import VoidGameRequest
from tests.gateway.bare_socket import bare_socket, close_code, hear, say
from tests.support.rig import play_out
from tests.support.waiting import until


@pytest.fixture
async def socket(rig):
    guest = await rig.guest(connected=False)
    async with bare_socket(rig) as opened:
        assert (await say(opened, {"type": "hello", "token": guest.token}))["type"] == "welcome"
        yield opened


@pytest.mark.parametrize(
    "frame",
    [
        "",
        "not json",
        b"\xff\x00",
        "[" * 5000,
        '{"type": "act", "game": "\\ud800", "turn": 0, "action": "AS"}',
        [],
        {},
        {"type": "dance"},
        {"type": "act", "game": "g", "turn": "one", "action": "AS"},
        {"type": "act", "game": "g", "turn": 10**30, "action": "AS"},
        {"type": "talk", "game": "g", "say": "I hold the ace"},
        {"type": "hello", "token": "again"},
    ],
    ids=lambda frame: str(frame)[:30],
)
async def test_a_malformed_frame_gets_a_clear_error_and_the_socket_stays_open(socket, frame):
    error = await say(socket, frame)
    assert (error["type"], error["code"]) == ("error", "bad_frame")
    assert (await say(socket, {"type": "back", "game": "g"}))["code"] == "no_seat"


async def test_a_quiet_socket_gets_heartbeats(socket):
    assert json.loads(await socket.recv()) == {"type": "heartbeat"}


async def test_hello_comes_first_and_needs_a_good_token(rig):
    async with bare_socket(rig) as socket:
        assert (await say(socket, {"type": "browse", "on": True}))["code"] == "no_hello"
        assert (await say(socket, {"type": "hello", "token": "guess"}))["code"] == "signed_out"
        assert await close_code(socket) == 4401


async def test_a_flood_costs_its_own_connection(socket):
    with contextlib.suppress(ConnectionClosed):
        for _ in range(500):
            await socket.send('{"type": "browse", "on": false}')
    assert await close_code(socket) == 4429


async def test_naming_someone_elses_game_shows_nothing_of_it(rig):
    player, snoop = await rig.guest(), await rig.guest(connected=False)
    game_id = (await rig.hosted_game([player])).game
    async with bare_socket(rig) as socket:
        await say(socket, {"type": "hello", "token": snoop.token, "game": game_id})
        assert await hear(socket) == {"type": "game_left", "game": game_id}


async def test_a_player_who_missed_the_result_is_sent_it_on_connecting_and_only_once(rig):
    absentee, stayer = players = await rig.guests(2)
    await rig.hosted_game(players, entry=500, hand_limit=1)
    await absentee.disconnect()
    playing = asyncio.create_task(play_out(stayer))
    await rig.clock.skip_until(lambda: stayer.game.seats[0].away)
    over = await playing

    await absentee.connect()
    assert (await absentee.expect(GameView)).view.winners
    assert await absentee.expect(Over) == over
    seen = "SELECT 1 FROM participations WHERE player_id = :id AND result_seen"
    await until(lambda: rig.sql("lobby", seen, id=absentee.player.id))
    assert (await rig.second_tab(absentee)).welcome.game is None


async def test_invites_use_the_address_that_the_player_came_by(rig):
    guest, port = await rig.guest(), int(rig.url.rpartition(":")[2])
    async with connect("ws://den.test:81/api/v1/ws", host="127.0.0.1", port=port) as socket:
        welcome = await say(socket, {"type": "hello", "token": guest.token})
    assert welcome["base_url"] == "http://den.test:81"


async def test_the_end_of_a_forfeited_game_does_not_swallow_a_later_games_result(rig):
    absentee, first_rival, second_rival = await rig.guests(3)
    await absentee.forfeit((await rig.hosted_game([absentee, first_rival])).game)
    game_id = (await rig.hosted_game([absentee, second_rival])).game
    await absentee.disconnect()
    await rig.stubs.engine.VoidGame(VoidGameRequest(game_id=game_id))
    await first_rival.forfeit(first_game_id := first_rival.game.id)
    await until(
        lambda: rig.sql(
            "lobby", "SELECT 1 FROM participations WHERE game_id = :id", id=first_game_id
        )
    )
    await absentee.connect()
    assert (await absentee.expect(Over)).game == game_id


async def test_only_an_error_that_refuses_an_act_has_its_turn(rig):
    player = await rig.guest()
    view = await rig.hosted_game([player], entry=500)
    await player.send(Act(view.game, 999, "AS"))
    await player.send(PauseGame(view.game))
    await player.send(Act("0" * 24, 7, "AS"))
    errors = [await player.expect(Error) for _ in range(3)]
    assert {it.code: it.turn for it in errors} == {
        "stale_turn": 999,
        "not_private": None,
        "no_seat": 7,
    }
