"""Races on PostgreSQL, through two instances of every service. The rig audits after each."""

import asyncio

import pytest

from spades_api.server_frames import GameView, TableLeft, TicketClosed
from spades_api.tables import Table
from spades_client import Refused
from spades_proto.stubs import QuickSeats
from spades_proto.v2.player_pb2 import Player
from spades_proto.v2.quick_seats_pb2 import StartQuickGamesRequest
from spades_runtime.ids import new_id
from spades_runtime.rpc.messages import to_message
from spades_runtime.serialization import to_json
from spades_runtime.settings import ServiceName
from tests.support.rig import chips_of, play_out, refused

pytestmark = pytest.mark.slow


async def race(*calls):
    """Each call's error code, or `ok`."""

    async def outcome(call):
        try:
            await call
        except Refused as refusal:
            return refusal.code
        return "ok"

    return await asyncio.gather(*map(outcome, calls))


async def test_of_ten_players_one_gets_the_last_seat(twin_rig):
    host, *rivals = await twin_rig.guests(11)
    table = await host.host("cutthroat", players=2, entry=500)
    assert (
        sorted(await race(*(rival.sit(table.id) for rival in rivals)))
        == ["ok"] + ["table_full"] * 9
    )


@pytest.mark.parametrize("attempt", range(3))
async def test_a_player_who_joins_two_tables_and_a_queue_at_once_ends_up_in_one(twin_rig, attempt):
    player, *hosts = await twin_rig.guests(3)
    tab = await twin_rig.second_tab(player)
    first, second = [await host.host("pairs", entry=500) for host in hosts]
    queued, *sat = await race(player.queue("solo-5k"), player.sit(first.id), tab.sit(second.id))
    assert sorted(sat) == ["ok", "seated"]
    assert ((await player.expect(TicketClosed)).code if queued == "ok" else queued) == "seated"
    assert await chips_of(player) == [100_000]


async def test_a_bonus_claimed_many_times_at_once_is_paid_once(twin_rig):
    player = await twin_rig.guest()
    tabs = [player, await twin_rig.second_tab(player)] * 3
    outcomes = await race(*(tab.api.send("POST", "/wallet/bonus") for tab in tabs))
    assert sorted(outcomes) == ["bonus_not_due"] * 5 + ["ok"]
    assert await chips_of(player) == [120_000]


async def test_a_balance_that_no_longer_covers_a_tables_entry_costs_nobody_anything(twin_rig):
    host, guest = await twin_rig.guests(2)
    table = await host.host("pairs", entry=30_000)
    await guest.sit(table.id)
    await twin_rig.set_balance(guest, 29_999)
    with refused("not_enough_chips"):
        await host.fill_and_start(table.id)
    assert (await guest.expect(TableLeft)).code == "not_enough_chips"
    assert await chips_of(host, guest) == [100_000, 29_999]
    assert (await host.fill_and_start(table.id)).state == "playing"


async def test_a_queued_player_who_can_no_longer_pay_is_told_and_the_other_plays_on(twin_rig):
    short, first, second = await twin_rig.guests(3)
    await short.queue("cutthroat2-5k")
    await twin_rig.set_balance(short, 4999)
    await first.queue("cutthroat2-5k")
    assert (await short.expect(TicketClosed)).code == "not_enough_chips"
    await second.queue("cutthroat2-5k")
    await first.expect(GameView)
    assert await chips_of(short, first, second) == [4999, 95_000, 95_000]


@pytest.mark.parametrize("attempt", range(6))
async def test_leaving_during_the_start_is_either_free_or_too_late(twin_rig, attempt):
    host, guest = await twin_rig.guests(2)
    table = await host.host("cutthroat", players=2, entry=500)
    await guest.sit(table.id)
    calls = [
        host.api.call(Table, "POST", f"/tables/{table.id}/start"),
        guest.api.send("DELETE", f"/tables/{table.id}/seats/mine"),
    ]
    outcome = set(await race(*calls[:: (-1) ** attempt])), await chips_of(host, guest)
    assert outcome in [({"ok", "too_late"}, [99_500] * 2), ({"ok", "seats_empty"}, [100_000] * 2)]


async def test_players_on_different_gateways_and_matchmakers_meet_with_no_bots(twin_rig):
    players = await twin_rig.guests(12)
    assert await race(*(player.queue("pairs-6k") for player in players)) == ["ok"] * 12
    views = [await player.expect(GameView) for player in players]
    assert len({view.game for view in views}) == 3
    assert not any(seat.player.bot for view in views for seat in view.seats)
    await play_out(*(player for player in players if player.game.id == views[0].game))


async def test_all_in_above_32_bits_is_taken_and_paid_exactly(twin_rig):
    stake = 2**33 + 10
    players = await twin_rig.guests(2, chips=stake)
    view = await twin_rig.hosted_game(players, "cutthroat", players=2, entry="all_in", hand_limit=1)
    assert (view.setup.terms.entry, await chips_of(*players)) == (stake, [0, 0])
    over = await play_out(*players)
    assert await chips_of(*players) == list(over.payouts)
    assert max(over.payouts) == stake * 19 // 10 // len(over.winners)


async def test_a_quick_game_cannot_claim_a_player_who_has_a_seat(twin_rig):
    seated, free = await twin_rig.guests(2)
    table = await seated.host("cutthroat", players=2, entry=500)
    item = StartQuickGamesRequest.Item(
        game_id=new_id(),
        queue="cutthroat2-5k",
        setup_json=to_json(table.setup),
        players=[to_message(each.player, Player) for each in (seated, free)],
    )
    lobby = twin_rig.services["matchmaker"][0].peer(ServiceName.LOBBY)
    request = StartQuickGamesRequest(items=[item])
    [outcome] = (await QuickSeats(lobby.channel).StartQuickGames(request)).results
    assert (outcome.started, outcome.obstacles) == (False, {seated.player.id: "seated"})
    assert await chips_of(seated, free) == [100_000, 100_000]
    assert await free.host("solo")
