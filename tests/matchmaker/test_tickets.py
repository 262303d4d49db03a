import pytest

from spades_api.server_frames import GameView, TicketClosed, Waiting
from spades_api.tickets import Party, Ticket
from spades_api.wallet import Prices
from spades_client import Refused
from tests.support.rig import chips_of, refused
from tests.support.waiting import until
from tests.wallet.test_prices import QUEUES


def humans(view):
    return [seat.player.id for seat in view.seats if not seat.player.bot]


async def seats_taken(player, count):
    while (ticket := (await player.expect(Waiting)).ticket).seats_taken != count:
        pass
    return ticket


@pytest.mark.parametrize("row", QUEUES, ids=lambda row: row[0])
async def test_each_queue_fills_with_bots_after_the_wait_and_takes_its_entry(rig, row):
    queue, game, seats, _, entry, payout = row
    player = await rig.guest()
    await player.queue(queue)
    rig.fill_queues()
    view = await player.expect(GameView)
    assert (view.queue, view.view.rules.game, view.setup.terms.payout) == (queue, game, payout)
    assert (len({seat.player for seat in view.seats}), humans(view)) == (seats, [player.player.id])
    assert (view.setup.bot_level, await chips_of(player)) == ("expert", [100_000 - entry])
    assert queue in [
        it.queue for it in (await player.api.call(Prices, "GET", "/prices")).quick_seats
    ]


async def test_a_waiting_player_sees_the_table_fill_and_can_cancel(rig):
    first, second = await rig.guests(2)
    assert (await first.queue("solo-5k")).seats_taken == 1
    await second.queue(" Solo-5K ")
    assert (await seats_taken(first, 2)).bots_in_ms > 0
    await second.api.send("DELETE", "/tickets/current")
    assert (await second.expect(TicketClosed)).code == "cancelled"
    await seats_taken(first, 1)
    assert await chips_of(first, second) == [100_000, 100_000]


async def test_a_double_click_takes_one_place_and_a_reload_finds_it(rig):
    player = await rig.guest()
    ticket = await player.queue("solo-5k")
    assert (await player.queue("solo-5k")).id == ticket.id
    assert (await rig.second_tab(player)).welcome.ticket.id == ticket.id
    with refused("already_queued", 409):
        await player.queue("pairs-6k")


async def test_a_ticket_needs_a_known_queue_the_chips_and_no_other_seat(rig):
    player = await rig.guest(chips=5999)
    with refused("no_such_queue", 404):
        await player.queue("pairs-1k")
    with refused("not_enough_chips", 409):
        await player.queue("pairs-6k")
    await player.host("solo")
    with refused("seated", 409):
        await player.queue("solo-5k")
    assert await chips_of(player) == [5999]


async def test_a_cancel_that_loses_the_race_with_the_start_says_so(rig):
    for player in (players := await rig.guests(2)):
        await player.queue("cutthroat2-5k")
    await players[0].expect(GameView)
    with refused("too_late", 409):
        await players[0].api.send("DELETE", "/tickets/current")


async def test_an_absent_players_ticket_lapses_unpaid_and_the_others_keep_their_place(rig):
    ghost, (first, second) = await rig.guest(connected=False), await rig.guests(2)
    await ghost.queue("cutthroat2-5k")
    await first.queue("cutthroat2-5k")
    await until(lambda: rig.sql("matchmaker", "SELECT 1 FROM tickets WHERE absent_since_ms > 0"))
    await second.queue("cutthroat2-5k")
    assert humans(await first.expect(GameView)) == [first.player.id, second.player.id]
    rig.clock.skip(15)

    async def has_lapsed():
        return not await rig.sql("matchmaker", "SELECT 1 FROM tickets")

    await until(has_lapsed)
    assert await chips_of(ghost) == [100_000]


async def test_friends_who_queue_by_a_link_sit_as_partners(rig):
    ann, friend, third, *strangers = await rig.guests(5)
    party = (await ann.queue("pairs-9k", with_friend=True)).party
    for stranger in strangers:
        await stranger.queue("pairs-9k")
    await seats_taken(strangers[0], 2)
    assert (await ann.expect(Waiting)).ticket.bots_in_ms is None

    invite = await friend.api.call(Party, "GET", f"/parties/{party.code.lower()}")
    assert (invite.players, invite.setup.terms.entry) == ((ann.player,), 9000)
    await friend.api.call(Ticket, "POST", f"/parties/{party.code}/tickets")
    seated = humans(await ann.expect(GameView))
    assert abs(seated.index(ann.player.id) - seated.index(friend.player.id)) == 2
    await until(lambda: friend.game)
    with pytest.raises(Refused) as refusal:
        await third.api.send("POST", f"/parties/{party.code}/tickets")
    assert refusal.value.code in ("party_full", "no_such_party")


async def test_a_party_never_starts_without_the_friend_and_is_for_pairs_only(rig):
    ann, other = await rig.guests(2)
    with refused("no_partners"):
        await ann.queue("solo-5k", with_friend=True)
    await other.queue("pairs-20k")
    rig.clock.skip(1)
    await ann.queue("pairs-20k", with_friend=True)
    rig.fill_queues()
    assert humans(await other.expect(GameView)) == [other.player.id]
    assert (ann.game, await chips_of(ann)) == (None, [100_000])
