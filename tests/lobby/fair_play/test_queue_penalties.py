"""What it costs to leave a quick seat."""

import re

from spades_api.server_frames import Over, Waiting
from spades_lobby.games.retention import clear_old_forfeits
from spades_proto.subjects import LOBBY_RESULTS
from spades_proto.v2.engine_pb2 import VoidGameRequest
from tests.lobby.games.test_past_games import career_of
from tests.support.rig import chips_of, play_out, refused
from tests.support.waiting import until

MINUTE, DAY = 60, 86_400


async def quit_a_quick_seat(rig, player):
    game_id = (await rig.quick_game([player, await rig.guest()])).game
    await player.forfeit(game_id)
    return game_id


async def minutes_to_wait(player):
    with refused("too_many_forfeits", 429) as refusal:
        await player.queue("solo-5k")
    return int(re.search(r"in (\d+) min", str(refusal.value))[1])


async def may_queue(player):
    ticket = await player.queue("solo-5k")
    await player.api.send("DELETE", "/tickets/current")
    return bool(ticket)


async def four_at_pairs(rig):
    """By seat."""
    players = await rig.guests(4)
    view = await rig.quick_game(players, "pairs-6k")
    return view.game, sorted(players, key=lambda player: player.game.view.seat)


async def test_from_the_second_forfeit_in_a_day_the_next_quick_seat_waits(twin_rig):
    twin_rig.bus.copies = lambda subject, data: 2 if subject == LOBBY_RESULTS else 1
    player, waits = await twin_rig.guest(), []
    await quit_a_quick_seat(twin_rig, player)
    for _ in range(4):
        await quit_a_quick_seat(twin_rig, player)
        waits.append(await minutes_to_wait(player))
        twin_rig.clock.skip(waits[-1] * MINUTE)
    assert waits == [2, 10, 30, 30]
    twin_rig.clock.skip(DAY)
    await quit_a_quick_seat(twin_rig, player)
    assert await may_queue(player)


async def test_a_friends_party_is_no_way_round_the_wait_but_a_hosted_table_is_open(rig):
    quitter, friend = await rig.guests(2)
    for _ in range(2):
        await quit_a_quick_seat(rig, quitter)
    party = (await friend.queue("pairs-6k", with_friend=True)).party
    with refused("too_many_forfeits"):
        await quitter.api.send("POST", f"/parties/{party.code}/tickets")
    await rig.hosted_game([quitter])


async def test_an_abandoned_quick_seat_counts_as_a_forfeit_does(rig):
    player, stayer = await rig.guests(2)
    await quit_a_quick_seat(rig, player)
    seat = (await rig.quick_game([player, stayer])).view.seat
    if stayer.is_to_act:
        await stayer.act("keep")
    await rig.clock.skip_until(lambda: stayer.game.seats[seat].away)
    await play_out(stayer)
    assert await minutes_to_wait(player) == 2


async def test_leaving_a_hosted_table_or_a_game_that_is_then_voided_costs_no_wait(rig):
    player = await rig.guest()
    await quit_a_quick_seat(rig, player)
    await player.forfeit((await rig.hosted_game([player, await rig.guest()])).game)
    game_id = await quit_a_quick_seat(rig, player)
    await rig.stubs.engine.VoidGame(VoidGameRequest(game_id=game_id))
    assert await may_queue(player)


async def test_a_player_whose_partner_has_forfeited_loses_only_the_entry_by_leaving(rig):
    game_id, (quitter, opponent, partner, _) = await four_at_pairs(rig)
    await quitter.forfeit(game_id)
    await partner.forfeit(game_id)
    await opponent.end_game(game_id)
    await opponent.expect(Over)
    assert [(await career_of(it, "pairs")).rating for it in (quitter, partner)] == [1421, None]
    assert await chips_of(partner) == [94_000]
    await quit_a_quick_seat(rig, partner)
    assert await may_queue(partner)


async def test_a_quitter_is_not_seated_again_with_the_partner_whom_they_left(rig):
    game_id, (quitter, _, partner, _) = await four_at_pairs(rig)
    for player in (quitter, partner):
        await player.forfeit(game_id)
        await until(lambda player=player: not player.game)
        await player.queue("pairs-6k")
    assert (await partner.expect(Waiting)).ticket.seats_taken == 1
    rig.fill_queues()
    await until(lambda: quitter.game and partner.game)
    assert quitter.game.id != partner.game.id


async def test_a_forfeit_is_forgotten_once_it_is_a_day_old_and_its_game_has_ended(twin_rig):
    player = await twin_rig.guest()
    ended, running = [await quit_a_quick_seat(twin_rig, player) for _ in range(2)]
    await twin_rig.stubs.engine.VoidGame(VoidGameRequest(game_id=ended))
    await twin_rig.stop("engine")
    twin_rig.clock.skip(DAY + 1)
    async with twin_rig.database("lobby") as database:
        await clear_old_forfeits(database, twin_rig.clock.epoch_ms())
    theirs = "SELECT game_id FROM forfeits WHERE player_id = :id"
    assert await twin_rig.sql("lobby", theirs, id=player.player.id) == [(running,)]
