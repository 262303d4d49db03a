import pytest

from spades_api.client_frames import Talk
from spades_api.games import Saying
from spades_api.server_frames import Error, Said, TableLeft, TicketClosed, Waiting
from spades_lobby.social import relations
from tests.lobby.social.test_friends import befriended
from tests.support.rig import chips_of, refused
from tests.support.waiting import until

SAYING = next(iter(Saying))


async def test_a_block_ends_a_friendship_and_stops_requests_until_it_is_lifted(twin_rig):
    ann, bo = await twin_rig.guests(2)
    await befriended(ann, bo)
    for _ in range(2):
        after = await ann.social.block(bo.player.id)
    assert (after.friends, after.blocked) == ((), (bo.player,))
    await bo.social.unfriend(ann.player.id)
    await bo.social.unblock(ann.player.id)
    for one, other in ((ann, bo), (bo, ann)):
        with refused("blocked", 403):
            await one.social.befriend(other.player.id)
    theirs = await bo.social.friends()
    assert theirs.friends == theirs.received == theirs.blocked == ()
    assert (await ann.social.unblock(bo.player.id)).blocked == ()
    await befriended(bo, ann)


async def test_neither_can_sit_at_the_others_table_or_join_their_party(rig):
    ann, bo = await rig.guests(2)
    await ann.social.block(bo.player.id)
    for one, other in ((ann, bo), (bo, ann)):
        table = await one.host("pairs")
        with refused("blocked", 403):
            await other.sit(table.id)
        await one.api.send("DELETE", f"/tables/{table.id}/seats/mine")
        party = (await one.queue("pairs-6k", with_friend=True)).party
        with refused("blocked", 403):
            await other.api.send("POST", f"/parties/{party.code}/tickets")
        await one.api.send("DELETE", "/tickets/current")


async def test_a_host_who_blocks_removes_the_player_but_a_guest_removes_nobody(rig):
    host, guest, other = await rig.guests(3)
    table = await host.host("pairs")
    for player in (guest, other):
        await player.sit(table.id)
    await guest.social.block(other.player.id)
    await other.social.block(host.player.id)
    for player in (host, guest, other):
        assert sum(map(bool, (await player.sit(table.id)).seats)) == 3
    await host.social.block(guest.player.id)
    assert (await guest.expect(TableLeft)).code == "removed"


async def test_a_block_made_after_a_party_was_opened_keeps_the_player_out_of_it(rig):
    ann, bo = await rig.guests(2)
    party = (await ann.queue("pairs-6k", with_friend=True)).party
    await ann.social.block(bo.player.id)
    with refused("blocked", 403):
        await bo.api.send("POST", f"/parties/{party.code}/tickets")


async def test_a_player_can_make_only_so_many_blocks_a_day(rig, monkeypatch):
    monkeypatch.setattr(relations, "BLOCKS_A_DAY", 1)
    ann, bo, cy = await rig.guests(3)
    await ann.social.block(bo.player.id)
    with refused("too_many_requests", 429):
        await ann.social.block(cy.player.id)


@pytest.mark.parametrize("blocker", [0, 1])
async def test_the_two_are_never_matched(rig, blocker):
    players = await rig.guests(2)
    await players[blocker].social.block(players[1 - blocker].player.id)
    for player in players:
        await player.queue("solo-5k")
    assert (await players[1].expect(Waiting)).ticket.seats_taken == 1
    rig.fill_queues()
    await until(lambda: all(player.game for player in players))
    assert players[0].game.id != players[1].game.id


async def test_a_block_made_in_the_queue_still_keeps_them_apart_and_costs_nothing(rig):
    ann, bo = await rig.guests(2)
    for player in (ann, bo):
        await player.queue("solo-5k")
    await ann.social.block(bo.player.id)
    rig.fill_queues()
    assert (await ann.expect(TicketClosed)).code == "blocked"
    await until(lambda: bo.game)
    assert await chips_of(ann) == [100_000]


async def test_a_blocked_player_cannot_talk_at_the_blockers_table(twin_rig):
    ann, bo = await twin_rig.guests(2)
    game = (await twin_rig.hosted_game([ann, bo])).game
    await ann.social.block(bo.player.id)
    await bo.send(Talk(game, SAYING))
    assert (await bo.expect(Error)).code == "blocked"
    await ann.send(Talk(game, SAYING))
    assert (await ann.expect(Said)).seat == ann.game.view.seat
