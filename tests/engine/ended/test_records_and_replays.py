"""Looking back at a game: its replay, and the coach's review."""

import asyncio

import pytest

from spades_ai import standard
from spades_api.replays import Replay
from spades_engine import game_state
from spades_engine.store.loading import Replayer
from spades_proto.subjects import BOT_REVIEWS
from spades_rules import replay
from tests.support.rig import despite, play_out, refused


async def finished_game(rig, player, game="pairs", **settings):
    await rig.hosted_game([player], game, **{"hand_limit": 1} | settings)
    return await play_out(player)


@pytest.mark.parametrize("settings", [{"game": "pairs"}, {"game": "cutthroat", "players": 2}])
async def test_a_replay_reveals_what_the_record_holds(rig, settings):
    player, stranger = await rig.guests(2)
    over = await finished_game(rig, player, **settings)
    shown, game = await stranger.replay(over.game), replay(await stranger.record(over.game))
    [hand] = shown.hands
    assert (shown.winners, shown.replay_path) == (over.winners, f"/replay/{over.game}")
    assert (hand.tricks, hand.result) == (game.hand.tricks, game.results[0])
    assert len({card for cards in hand.cards for card in cards}) == 13 * len(shown.players)
    assert all(play.card in hand.cards[play.seat] for each in hand.tricks for play in each.plays)
    assert [pick.discarded for pick in hand.picks] == [pick.discarded for pick in game.hand.picks]


async def test_nothing_of_a_running_game_is_revealed(rig):
    player = await rig.guest()
    game_id = (await rig.hosted_game([player])).game
    for look in (player.replay, player.review, player.record):
        with refused("game_running", 409):
            await look(game_id)


async def test_a_private_game_opens_to_its_players_and_to_whoever_is_given_the_link(rig):
    player, friend = await rig.guests(2)
    over = await finished_game(rig, player, private=True)
    path, key = over.replay_path.split("?")
    assert (path, (await player.replay(over.game)).replay_path) == (
        f"/replay/{over.game}",
        over.replay_path,
    )
    for route in ("replay", "record"):
        for query in ("", "key=" + "0" * 24, "key=é"):
            with refused("private_game", 403):
                await friend.api.send("GET", f"/games/{over.game}/{route}?{query}")
    await friend.api.send("GET", f"/games/{over.game}/record?{key}")
    assert (await friend.api.call(Replay, "GET", f"/games/{over.game}/replay?{key}")).hands


async def test_the_coach_finds_a_wild_bid_and_is_asked_only_once(rig, monkeypatch):
    monkeypatch.setattr(game_state, "deal_key", lambda *_: b"the same deal in every run")
    monkeypatch.setattr(rig, "settings", rig.settings.model_copy(update={"bot_effort": 0.25}))
    player, stranger = await rig.guests(2)
    await rig.hosted_game([player], hand_limit=2)

    def bid_thirteen_at_first(view):
        return "13" if (view.phase, view.hand_number) == ("bid", 1) else standard.decide(view)

    game_id = (await player.play(bid_thirteen_at_first)).game
    with refused("coach_busy", 503):
        await player.review(game_id)
    await rig.start("bots")
    try:
        review = await despite("coach_busy", lambda: player.review(game_id))
    finally:
        await rig.stop("bots")
    [wild] = (remark for remark in review.remarks if remark.chose == "13")
    assert (review.hands, wild.view.seat, wild.view.hand_number) == (2, 0, 1)
    assert wild.better in wild.view.legal
    assert all(remark.margin >= 2.9 * remark.margin_error for remark in review.remarks)

    subjects = []
    rig.bus.copies = lambda subject, data: subjects.append(subject) or 1
    assert await player.review(game_id) == review
    assert BOT_REVIEWS not in subjects
    with refused("no_seat", 403):
        await stranger.review(game_id)


async def test_a_crowd_of_readers_costs_one_replay(rig, monkeypatch):
    player = await rig.guest()
    game_id = (await finished_game(rig, player)).game
    replays, replay_one = [], Replayer.replay
    monkeypatch.setattr(Replayer, "replay", lambda *it: replays.append(it) or replay_one(*it))
    await asyncio.gather(*(look(game_id) for look in (player.replay, player.record) * 10))
    assert len(replays) == 1
