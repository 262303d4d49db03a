from spades_api.server_frames import TournamentNotice
from tests.support.rig import chips_of
from tests.support.tournaments import DUEL, entered


async def news(player):
    return (await player.expect(TournamentNotice)).code


async def test_entrants_hear_of_a_cancellation_once_their_entries_are_back(rig):
    tournament_id, organiser, players = await entered(rig, 2, entry=2000)
    await organiser.tournaments.cancel(tournament_id)
    assert [await news(it) for it in players] == ["cancelled"] * 2
    assert await chips_of(*players) == [100_000] * 2


async def test_a_partner_request_is_passed_on_once_and_so_is_a_removal(rig):
    tournament_id, organiser, [ann, bo] = await entered(rig, 2)
    for partner in (bo.player.id, None, bo.player.id):
        await ann.tournaments.enter(tournament_id, partner)
    await organiser.api.send("DELETE", f"/tournaments/{tournament_id}/entrants/{bo.player.id}")
    assert [await news(bo), await news(bo)] == ["partner_request", "removed"]
    await organiser.tournaments.cancel(tournament_id)


async def test_an_entrant_in_another_game_hears_that_a_bot_plays_the_round(rig):
    tournament_id, organiser, [busy, *_] = await entered(rig, rules=DUEL)
    await rig.hosted_game([busy])
    await organiser.tournaments.start(tournament_id)
    assert await news(busy) == "played_for"
    await organiser.tournaments.cancel(tournament_id)
