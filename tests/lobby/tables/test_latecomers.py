from spades_api.server_frames import GameView
from tests.support.rig import play_out, play_until
from tests.support.waiting import until


async def test_a_latecomer_who_never_played_has_no_career_to_outlast_them(rig):
    host, late = await rig.guests(2)
    game = (await rig.hosted_game([host], hand_limit=1, turn_seconds=20)).game
    await play_until([host], lambda it: it.game.view.tricks)
    await late.take_over(game, seat=2)
    view = await late.expect(GameView)
    assert [seat.latecomer for seat in view.seats] == [False, False, True, False]
    await play_out(host, late)

    careers = await until(lambda: rig.sql("lobby", "SELECT player_id FROM careers"))
    assert [player_id for [player_id] in careers] == [host.player.id]
