from tests.support.rig import play_out
from tests.support.tournaments import entered
from tests.support.waiting import until


async def test_play_is_not_misled_by_the_end_of_an_earlier_ticket_or_game(rig):
    player = await rig.guest()
    await player.queue("solo-5k")
    await player.api.send("DELETE", "/tickets/current")
    table = await player.fill_and_start((await player.host("solo")).id)
    await until(lambda: player.game)
    await player.forfeit(table.game)
    table = await player.fill_and_start((await player.host("solo", hand_limit=1)).id)
    assert (await play_out(player)).game == table.game


async def test_play_after_entering_a_tournament_is_not_misled_by_an_earlier_ticket(rig):
    tournament_id, organiser, rivals = await entered(rig, 3)
    player = await rig.guest()
    await player.queue("solo-5k")
    await player.api.send("DELETE", "/tickets/current")
    await player.tournaments.enter(tournament_id)
    await organiser.tournaments.start(tournament_id)
    assert (await play_out(player, *rivals)).winners
