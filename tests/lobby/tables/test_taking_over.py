import asyncio

from spades_ai import standard
from spades_api.client_frames import Act, ResumeGame
from spades_api.server_frames import Error, GameView
from spades_client import Refused
from spades_runtime.settings import ServiceName
from tests.support.rig import pause, play_out, play_until, refused
from tests.support.waiting import until


async def in_the_first_hand(rig, host, *game, **settings):
    view = await rig.hosted_game([host], *game, **{"hand_limit": 2, "target": 1000} | settings)
    await play_until([host], lambda it: it.game.view.tricks)
    return view.game


async def test_the_bot_finishes_its_hand_and_the_player_has_the_next(twin_rig):
    host, late = await twin_rig.guests(2)
    game = await in_the_first_hand(twin_rig, host)
    for _ in range(2):
        await late.take_over(game, seat=2)
    view = await late.expect(GameView)
    assert (view.view.seat, view.seats[2].plays_from, view.legal) == (2, 2, ())
    await until(lambda: host.game.seats[2].player == late.player)
    assert view.view.hand == view.view.legal == ()
    await late.send(Act(game, late.game.turn, "AS"))
    assert (await late.expect(Error)).code == "not_your_turn"

    await twin_rig.crash(ServiceName.ENGINE)
    await twin_rig.start(ServiceName.ENGINE)
    hands = set()

    def decide(view):
        hands.add(view.hand_number)
        return standard.decide(view)

    await asyncio.gather(host.play(standard.decide), late.play(decide))
    assert hands == {2}

    async def listed():
        return (await late.past_games()).games

    assert [it.id for it in await until(listed)] == [game]
    await late.host("pairs")


async def test_a_seat_that_was_promised_is_given_though_the_engine_was_down(rig):
    host, late = await rig.guests(2)
    game = await in_the_first_hand(rig, host)
    await pause(host)  # Or the game could end before the lobby tries again.
    await rig.crash(ServiceName.ENGINE)
    await late.take_over(game)
    await rig.start(ServiceName.ENGINE)
    await until(lambda: late.game)
    await host.send(ResumeGame(game))
    await play_out(host, late)


async def test_of_two_who_want_the_last_bots_seat_one_gets_it(twin_rig):
    host, *others = await twin_rig.guests(3)
    game = await in_the_first_hand(twin_rig, host, "cutthroat", players=2)
    answers = await asyncio.gather(*(it.take_over(game) for it in others), return_exceptions=True)
    assert [it.code for it in answers if isinstance(it, Refused)] == ["seat_taken"]


async def test_no_seat_is_given_at_a_private_or_staked_table_or_to_the_blocked(rig):
    late, private, staked, unwilling = await rig.guests(4)
    await unwilling.social.block(late.player.id)
    for host, settings, code in [
        (private, {"private": True}, "no_such_game"),
        (staked, {"entry": 2000}, "not_free"),
        (unwilling, {}, "blocked"),
    ]:
        game = await in_the_first_hand(rig, host, **settings)
        with refused(code):
            await late.take_over(game)


async def test_a_player_who_left_cannot_look_at_another_bots_cards(rig):
    host, late = await rig.guests(2)
    game = await in_the_first_hand(rig, host)
    await late.take_over(game, seat=1)
    await late.expect(GameView)
    await late.forfeit(game)

    async def has_left():
        try:
            await late.take_over(game, seat=3)
        except Refused as refusal:
            return refusal.code

    assert await until(has_left) == "no_seat"


async def test_one_who_leaves_gives_the_seat_back_and_decides_nothing(rig):
    host, late = await rig.guests(2)
    game = await in_the_first_hand(rig, host, "cutthroat", players=2)
    await late.take_over(game)
    await late.expect(GameView)
    await late.forfeit(game)
    await until(lambda: host.game.seats[1].away)
    with refused("not_decided"):
        await host.end_game(game)
    await play_out(host)
    assert (await host.record(game)).forfeits == ()
    assert (await late.past_games()).games == ()


async def test_one_who_comes_during_the_last_hand_can_neither_resume_nor_claim_the_game(rig):
    host, late = await rig.guests(2)
    game = await in_the_first_hand(rig, host, hand_limit=1)
    await pause(host)
    await late.take_over(game)
    await late.expect(GameView)
    await late.send(ResumeGame(game))
    assert (await late.expect(Error)).code == "paused"
    await host.send(ResumeGame(game))
    await play_out(host, late)
    assert (await late.past_games()).games == ()
    assert sum(it.games for it in (await late.profile()).careers) == 0
