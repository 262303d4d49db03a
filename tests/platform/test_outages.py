"""Messages that are lost, doubled or late, and services that are down."""

import asyncio
import random

import pytest

from spades_api.server_frames import GameView, TableChanged, TableLeft, TicketClosed, Waiting
from spades_engine.game import bot_client
from spades_runtime.ids import new_id
from spades_runtime.rpc.client import Peer
from tests.platform.staked_game import balances_become, duel, is_free
from tests.support.rig import Rig, chips_of, play_out, refused
from tests.support.waiting import until

pytestmark = pytest.mark.slow

QUEUE = "cutthroat2-5k"


async def test_every_message_of_a_game_may_come_twice_and_again_much_later(
    database_url, monkeypatch
):
    late, make_call = [], Peer.unary_unary
    steps = ("StartQuickGames", "Hold", "CreateGames", "Cancel")

    def doubling(peer, method, **codecs):
        call = make_call(peer, method, **codecs)

        async def call_twice(request, **options):
            late.append(lambda: call(request))
            return (await asyncio.gather(call(request), call(request)))[1]

        return call_twice if method.endswith(steps) else call

    def twice_and_later(subject, data):
        if subject.startswith(("results.", "engine.shard.")):
            late.append(lambda: rig.bus.publish(subject, data))
        return 2

    monkeypatch.setattr(Peer, "unary_unary", doubling)
    async with Rig(database_url) as rig, rig.for_one_test():
        rig.bus.copies = twice_and_later
        leaver, stayer = players = await rig.guests(2)
        for player in players:
            await player.queue(QUEUE)
        await leaver.forfeit((await leaver.expect(GameView)).game)
        await play_out(stayer)
        second_game = (await rig.hosted_game(players, entry=500, hand_limit=1)).game

        rig.bus.mend()
        for resend in late[:]:
            await resend()
        with refused("seated"):
            await leaver.queue(QUEUE)
        over = await play_out(*players)
        assert over.game == second_game
        assert await chips_of(*players) == [94_500 + over.payouts[0], 103_500 + over.payouts[1]]


async def test_a_game_ends_right_when_a_tenth_of_all_messages_are_lost(rig):
    players, chance = await duel(rig), random.Random(1)
    rig.bus.copies = lambda subject, data: chance.choices([0, 1, 2], [1, 8, 1])[0]
    playing = asyncio.create_task(play_out(*players))
    await rig.clock.skip_until(playing.done, step=0.3, seconds=180)
    assert await balances_become(players, [99_500 + chips for chips in playing.result().payouts])


@pytest.mark.parametrize("service", ["wallet", "lobby", "matchmaker"])
async def test_while_a_service_is_down_games_go_on_and_new_ones_are_refused(rig, service):
    newcomer, players = await rig.guest(), await duel(rig)
    await rig.stop(service)
    with refused("unavailable", 503) as refusal:
        await newcomer.queue(QUEUE)
    assert service in str(refusal.value)
    over = await play_out(*players)
    await rig.start(service)
    await balances_become(players, [99_500 + chips for chips in over.payouts])
    assert await until(lambda: is_free(rig, players[0]))


async def test_a_ticket_can_be_cancelled_while_the_lobby_is_down(rig):
    player = await rig.guest()
    await player.queue(QUEUE)
    await rig.stop("lobby")
    rig.fill_queues()
    for _ in range(2):
        await player.expect(Waiting)
    await player.api.send("DELETE", "/tickets/current")
    assert (await player.expect(TicketClosed)).code == "cancelled"


async def test_a_cancel_holds_for_a_ticket_that_was_matched_as_the_lobby_went_down(rig):
    player = await rig.guest()
    await player.queue(QUEUE)
    await rig.stop("lobby")
    # Not taken up before the cancel, or a call without it could be on its way to the lobby.
    stamp = """UPDATE tickets SET game_id = :game, seat = 0, not_before_ms = :ms
        WHERE player_id = :id"""
    later_ms = rig.clock.epoch_ms() + 30_000
    await rig.sql("matchmaker", stamp, game=new_id(), ms=later_ms, id=player.player.id)
    with refused("too_late"):
        await player.api.send("DELETE", "/tickets/current")
    rig.clock.skip(31)
    await rig.start("lobby")
    assert (await player.expect(TicketClosed)).code == "cancelled"
    assert await chips_of(player) == [100_000]


async def test_with_no_engine_a_start_is_refused_before_any_entry_is_taken(rig):
    host = await rig.guest()
    table = await host.host("solo", entry=500)
    await rig.stop("engine")
    with refused("unavailable", 503):
        await host.fill_and_start(table.id)
    assert await chips_of(host) == [100_000]
    await host.api.send("DELETE", f"/tables/{table.id}/seats/mine")


async def test_a_bug_in_the_heuristic_does_not_stall_a_table(rig, monkeypatch):
    monkeypatch.setattr(bot_client, "standard", None)
    player = await rig.guest()
    await rig.hosted_game([player], hand_limit=1)
    assert (await play_out(player)).winners


async def test_a_lost_word_of_a_tickets_or_a_seats_end_is_made_up_for(rig):
    queuer, host, guest = await rig.guests(3)
    table = await host.host("solo")
    await guest.sit(table.id)
    await queuer.queue(QUEUE)
    await asyncio.gather(queuer.expect(Waiting), guest.expect(TableChanged))
    rig.bus.copies = lambda subject, data: int(not subject.startswith("player."))
    await queuer.api.send("DELETE", "/tickets/current")
    await host.api.send("DELETE", f"/tables/{table.id}/seats/1")
    assert (await queuer.expect(TicketClosed)).code == "lapsed"
    assert (await guest.expect(TableLeft)).table == table.id
