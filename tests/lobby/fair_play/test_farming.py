"""Many accounts can't feed one with chips or a rating."""

import itertools

import pytest

from spades_api.server_frames import GameView, Over
from spades_api.tables import Table
from tests.lobby.games.test_past_games import career_of
from tests.support.rig import chips_of, play_out, refused
from tests.support.waiting import until

DAY = 86_400


async def hand_over(rig, loser, winner, entry=100_000):
    players = [winner, loser]
    view = await rig.hosted_game(
        players, "cutthroat", players=2, entry=entry, private=True, hand_limit=1
    )
    await loser.forfeit(view.game)
    await play_out(winner)


async def is_at_the_limit(rig, player, opponent):
    table = await player.host("cutthroat", players=2, entry=500)
    await opponent.sit(table.id)
    chips = await chips_of(player, opponent)
    with refused("stake_limit", 409) as refusal:
        await player.fill_and_start(table.id)
    assert player.player.name in str(refusal.value)
    assert await chips_of(player, opponent) == chips
    return table


async def forfeit_a_quick_seat(rig, loser, winner, *, ends_early=False):
    game_id = (await rig.quick_game([loser, winner])).game
    await loser.forfeit(game_id)
    if ends_early:
        await winner.end_game(game_id)
    await (winner.expect(Over) if ends_early else play_out(winner))
    return (await winner.past_games()).games[0].rating_change


async def veteran(rig, rating=1500, **options):
    """A proven player with an established Cutthroat rating."""
    player = await rig.guest(**options)
    await forfeit_a_quick_seat(rig, await rig.guest(), player)
    promotion = """UPDATE careers SET finished_games = 10, rated_games = 10, established = true,
        rating = :rating, mu = :mu, sigma = 4 WHERE player_id = :id"""
    await rig.sql("lobby", promotion, id=player.player.id, rating=rating, mu=rating / 40 - 12.5)
    return player


async def test_new_guests_can_hand_over_only_so_many_chips(twin_rig):
    farmer, *guests = await twin_rig.guests(4)
    for guest in guests[:2]:
        await hand_over(twin_rig, guest, farmer)
    table = await is_at_the_limit(twin_rig, farmer, guests[2])
    assert await chips_of(farmer) == [264_000]

    with refused("not_host"):
        await guests[2].api.send("DELETE", f"/tables/{table.id}/entry")
    free = await farmer.api.call(Table, "DELETE", f"/tables/{table.id}/entry")
    assert (free.setup.terms.entry, free.setup.terms.prize, None in free.seats) == (0, 0, False)
    assert (await farmer.fill_and_start(table.id)).state == "playing"


async def test_the_limit_spares_bots_partners_and_proven_players_and_lasts_a_week(rig):
    farmer, partner, stranger, *guests = await rig.guests(5)
    for guest in guests:
        await hand_over(rig, guest, farmer)
    table = await farmer.host("pairs", entry=500, hand_limit=1)
    await partner.sit(table.id, seat=2)
    await farmer.fill_and_start(table.id)
    await play_out(farmer, partner)
    await hand_over(rig, await veteran(rig), farmer, entry=500)

    rig.clock.skip(7 * DAY - 600)
    table = await is_at_the_limit(rig, farmer, stranger)
    rig.clock.skip(600)
    assert (await farmer.fill_and_start(table.id)).state == "playing"


async def test_friends_who_win_in_turn_never_meet_the_limit(rig):
    friends = await rig.guests(2, chips=500_000)
    for winner, loser in itertools.islice(itertools.cycle([friends, friends[::-1]]), 6):
        await hand_over(rig, loser, winner)
    assert await chips_of(*friends) == [446_000, 446_000]


async def test_passing_winnings_on_to_another_account_makes_no_room_for_more(rig):
    middleman, (bank, first, second, third) = await veteran(rig), await rig.guests(4)
    await hand_over(rig, first, middleman)
    await hand_over(rig, middleman, bank)
    await rig.set_balance(middleman, 100_000)
    await hand_over(rig, second, middleman)
    await is_at_the_limit(rig, middleman, third)


async def test_winnings_from_proven_players_do_not_count(rig):
    winner, loser = await rig.guest(), await veteran(rig, chips=500_000)
    for _ in range(2):
        await hand_over(rig, loser, winner)
    await hand_over(rig, await rig.guest(), winner, entry=500)
    assert await chips_of(winner) == [264_350]


async def test_one_who_has_won_much_from_new_quitters_is_queued_apart_from_newcomers(twin_rig):
    rig, (farmer, partner) = twin_rig, await twin_rig.guests(2)

    async def queue_together(first, second):
        party = (await first.queue("pairs-50k", with_friend=True)).party
        await second.api.send("POST", f"/parties/{party.code}/tickets")

    for _ in range(3):
        await queue_together(farmer, partner)
        await queue_together(*(guests := await rig.guests(2)))
        game_id = (await guests[0].expect(GameView)).game
        for guest in guests:
            await guest.forfeit(game_id)
        await farmer.end_game(game_id)
    assert await chips_of(farmer) == [220_000]

    newcomer, proven = await rig.guest(), await veteran(rig)
    for player in (farmer, newcomer, proven):
        await player.queue("cutthroat2-5k")
    seated = {seat.player.id for seat in (await proven.expect(GameView)).seats}
    assert seated == {farmer.player.id, proven.player.id}
    partner._unread.clear()
    await hand_over(rig, await rig.guest(), partner, entry=500)


async def test_new_guests_lift_a_rating_to_1600_and_no_further(rig):
    farmer = await rig.guest()
    changes = [await forfeit_a_quick_seat(rig, await rig.guest(), farmer) for _ in range(3)]
    assert (changes, (await career_of(farmer)).rating) == ([100, 0, 0], 1600)


async def test_a_provisional_opponent_moves_a_high_rating_neither_way(rig):
    strong = await veteran(rig, rating=1700)
    await forfeit_a_quick_seat(rig, await rig.guest(), strong)
    assert await forfeit_a_quick_seat(rig, strong, await rig.guest()) > 100
    assert (await career_of(strong)).rating == 1700


@pytest.mark.parametrize("is_brought", [False, True])
async def test_a_new_account_that_is_brought_as_a_partner_lifts_no_high_rating(rig, is_brought):
    players = [await veteran(rig, rating=1700) for _ in range(4)]
    as_pairs = "UPDATE careers SET game = 'pairs' WHERE player_id = :id"
    for player in players:
        await rig.sql("lobby", as_pairs, id=player.player.id)
    strong, partner, *rivals = players
    for pair in ([strong, partner], rivals)[not is_brought :]:
        party = (await pair[0].queue("pairs-6k", with_friend=True)).party
        await pair[1].api.send("POST", f"/parties/{party.code}/tickets")
    for stranger in [] if is_brought else [strong, partner]:
        await stranger.queue("pairs-6k")
    await rig.sql("lobby", "DELETE FROM careers WHERE player_id = :id", id=partner.player.id)
    await until(lambda: strong.game and strong.game.view.rules.game == "pairs")
    game_id = strong.game.id
    for rival in rivals:
        await rival.forfeit(game_id)
    await strong.end_game(game_id)

    async def rated_game():
        return next((it for it in (await strong.past_games()).games if it.id == game_id), None)

    assert ((await until(rated_game)).rating_change > 0) is not is_brought


async def test_a_partner_who_has_excused_a_loss_lifts_no_high_rating_for_a_week(twin_rig):
    rig = twin_rig
    strong, partner, *rivals = players = [await veteran(rig, rating=1700) for _ in range(4)]
    for player in players:
        as_pairs = "UPDATE careers SET game = 'pairs' WHERE player_id = :id"
        await rig.sql("lobby", as_pairs, id=player.player.id)

    async def change_when_they_leave(*leavers):
        known = set(strong._known_games)
        for one, other in ([strong, partner], rivals):
            party = (await one.queue("pairs-6k", with_friend=True)).party
            await other.api.send("POST", f"/parties/{party.code}/tickets")
        [game_id] = await until(lambda: strong._known_games - known)
        for leaver in leavers:
            await leaver.forfeit(game_id)
        await next(it for it in players if it not in leavers).end_game(game_id)

        async def past_game():
            return next((it for it in (await strong.past_games()).games if it.id == game_id), None)

        return (await until(past_game)).rating_change

    assert await change_when_they_leave(partner, strong) is None
    assert await change_when_they_leave(*rivals) == 0
    rig.clock.skip(7 * DAY)
    assert await change_when_they_leave(*rivals) > 0


async def test_the_same_opponent_counts_three_times_a_day(twin_rig):
    winner, loser = [await veteran(twin_rig, rating=1700) for _ in range(2)]
    changes = []
    for wait in (0, 3600, 3600, 3600, DAY):
        twin_rig.clock.skip(wait)
        changes.append(await forfeit_a_quick_seat(twin_rig, loser, winner))
    assert [change and change > 0 for change in changes] == [True, True, True, None, True]


async def test_a_regular_partner_is_no_opponent(rig):
    ann, bo = await rig.guests(2)
    for _ in range(4):
        party = (await ann.queue("pairs-6k", with_friend=True)).party
        await bo.api.send("POST", f"/parties/{party.code}/tickets")
        rig.fill_queues()
        await play_out(ann, bo)
    assert (await career_of(ann, "pairs")).rated_games == 4


@pytest.mark.parametrize("ends_early", [False, True])
async def test_only_ten_games_played_to_the_end_establish_a_rating(rig, ends_early):
    player = await rig.guest()
    for played in range(10):
        career = await career_of(player)
        assert career.provisional
        assert career.provisional_games_left == (10 if ends_early else 10 - played)
        await forfeit_a_quick_seat(rig, await rig.guest(), player, ends_early=ends_early)
    assert (await career_of(player)).provisional == ends_early
