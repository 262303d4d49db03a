"""A missed turn must be the player's own."""

import asyncio
import contextlib

import pytest

from spades_api.client_frames import Back, Talk
from spades_api.server_frames import GameView, Over, Welcome
from spades_engine.game.missed_turns import MAX_EXTENSION_SECONDS
from spades_gateway.ws import connection, talk_check
from spades_proto.game_messages import (
    BroadcastKind,
    CommandKind,
    GameCommand,
    pack,
    unpack_broadcast,
)
from spades_proto.subjects import CAN_PLAYERS_CONNECT, game_commands
from spades_proto.v2.engine_pb2 import VoidGameRequest
from spades_runtime.bus.interface import NoAnswer
from spades_runtime.bus.player_messaging import ask_presence
from tests.support.rig import play_out, to_act
from tests.support.tcp_proxy import tunnelled_guest
from tests.support.waiting import until

TURN = 10
MARKED_AWAY = "SELECT 1 FROM steps WHERE game_id = :id AND kind = 'away'"


async def duel(rig):
    """The player to act, the other, and whether the other sees the first as away."""
    players = await rig.guests(2)
    await rig.hosted_game(players, "cutthroat", players=2, turn_seconds=TURN, hand_limit=1)
    mover = await to_act(*players)
    [other] = set(players) - {mover}
    seat = mover.game.view.seat
    return mover, other, lambda: other.game.seats[seat].away


async def test_a_seat_that_misses_its_turn_is_played_automatically_to_the_end(rig):
    mover, other, is_away = await duel(rig)
    assert await rig.clock.skip_until(is_away) > TURN / 2
    over = await play_out(other)
    assert (await mover.record(over.game)).forfeits == ()


async def test_touching_the_table_is_a_return_but_reconnecting_is_not(rig):
    mover, _, is_away = await duel(rig)
    await rig.clock.skip_until(is_away)
    mover.link.drop()
    await mover.expect(Welcome)
    view = await mover.expect(GameView)
    assert view.seats[view.view.seat].away
    await mover.send(Back(view.game))
    assert await until(lambda: not is_away())


async def test_a_player_who_closes_the_browser_is_away_after_one_turn(rig):
    mover, _, is_away = await duel(rig)
    await mover.disconnect()
    assert await rig.clock.skip_until(is_away) < TURN + MAX_EXTENSION_SECONDS - 5


async def test_the_clock_waits_for_a_player_of_whom_no_gateway_knows(rig):
    mover, _, is_away = await duel(rig)
    rig.bus.copies = lambda subject, data: 0 if subject.startswith("engine.") else 1
    await mover.disconnect()
    assert await rig.clock.skip_until(is_away) > TURN + MAX_EXTENSION_SECONDS - 10


async def test_a_player_who_was_never_shown_the_turn_gets_it_in_full(rig):
    mover, other, _ = await duel(rig)
    is_away = lambda: mover.game.seats[other.game.view.seat].away  # noqa: E731
    rig.bus.copies = lambda subject, data: (
        0
        if subject.startswith("game.") and unpack_broadcast(data).kind != BroadcastKind.RESET
        else 1
    )
    await mover.act("keep")
    await rig.clock.skip_until(lambda: other.is_to_act)
    rig.bus.mend()
    assert await rig.clock.skip_until(is_away) > TURN / 2


async def test_a_timer_that_fires_late_starts_the_turn_again(rig):
    mover, _, is_away = await duel(rig)
    rig.clock.skip(TURN + 60)
    while (await mover.expect(GameView)).clock.left_ms == 0:
        pass
    assert await rig.clock.skip_until(is_away) > TURN / 2


async def test_a_new_engine_gives_the_seat_to_act_a_full_turn(rig):
    mover, _, is_away = await duel(rig)
    rig.clock.skip(TURN - 3)
    await rig.crash("engine")
    await rig.start("engine")
    assert (await mover.expect(GameView)).clock.left_ms > (TURN - 2) * 1000
    assert not is_away()


@pytest.mark.parametrize("service", ["lobby", "gateway"])
async def test_nobody_misses_a_turn_for_as_long_as_nobody_can_connect(rig, service):
    mover, _, _ = await duel(rig)
    game_id, turn, sent = mover.game.id, mover.game.turn, []
    rig.bus.copies = lambda subject, data: sent.append((subject, data)) or 1
    await rig.stop(service)
    if service == "lobby":
        mover.link.drop()
        reconnecting = pack(GameCommand(game_id, CommandKind.RECONNECTING))
        await until(lambda: (game_commands(game_id), reconnecting) in sent)
    asked = []
    overhearing = await rig.bus.tap(CAN_PLAYERS_CONNECT, asked.append)
    waited = await rig.clock.skip_until(lambda: len(asked) >= 3, step=0.5, seconds=120)
    await overhearing.unsubscribe()
    assert waited > 2 * (TURN + MAX_EXTENSION_SECONDS)
    assert await rig.sql("engine", MARKED_AWAY, id=game_id) == []
    await rig.start(service)
    await mover.expect(Welcome)
    assert (await mover.expect(GameView)).turn == turn


async def test_the_clock_waits_when_every_link_at_the_table_breaks(rig):
    mover, other, _ = await duel(rig)
    game_id = mover.game.id
    for player in (mover, other):
        player.link.drop()
        await player.disconnect()
    waited = await rig.clock.skip_until(lambda: rig.sql("engine", MARKED_AWAY, id=game_id))
    assert waited > TURN + MAX_EXTENSION_SECONDS - 10


async def test_a_player_whose_gateway_restarts_late_in_the_turn_gets_it_again(rig):
    mover, _, is_away = await duel(rig)
    rig.clock.skip(TURN - 5)
    await rig.stop("gateway")
    await rig.start("gateway")
    await mover.expect(Welcome)
    assert await rig.clock.skip_until(is_away) > TURN - 2


async def presence_of(rig, player):
    with contextlib.suppress(NoAnswer):
        presence = await ask_presence(rig.bus, player.player.id)
        return None if presence.silent else presence


async def test_a_gateway_reports_a_silently_dead_link_as_silent(rig):
    async with tunnelled_guest(rig) as (player, tunnel):
        await rig.hosted_game([player])
        tunnel.go_dead()
        assert await presence_of(rig, player) is None


async def test_a_links_last_answer_counts_only_briefly(rig, monkeypatch):
    async with tunnelled_guest(rig) as (player, tunnel):
        await rig.hosted_game([player])
        await until(lambda: presence_of(rig, player))
        tunnel.go_dead()
        monkeypatch.setattr(connection, "_RECENT_SECONDS", 0.01)
        assert await presence_of(rig, player) is None


async def test_a_slow_link_is_reported_present_when_asked_again(rig):
    async with tunnelled_guest(rig) as (player, tunnel):
        view = await rig.hosted_game([player])
        await to_act(player)
        tunnel.delay_seconds = 0.4
        assert (await until(lambda: presence_of(rig, player))).game_id == view.game


async def test_a_result_that_was_sent_into_a_dead_link_is_told_on_a_fresh_page(rig):
    async with tunnelled_guest(rig) as (player, tunnel):
        game_id = (await rig.hosted_game([player])).game
        tunnel.go_dead()
        await rig.stubs.engine.VoidGame(VoidGameRequest(game_id=game_id))
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(player.expect(Over), 1)
        player.link.drop()
    assert (await rig.second_tab(player)).welcome.game == game_id


async def test_a_face_that_waits_for_the_wallet_does_not_hold_up_a_move(rig, monkeypatch):
    mover, other, _ = await duel(rig)
    monkeypatch.setattr(talk_check, "check_unlocked", lambda *_: asyncio.Event().wait())
    await mover.send(Talk(mover.game.id, "face_cool"))
    await mover.act("keep")
    assert await until(lambda: other.is_to_act)
