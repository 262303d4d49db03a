import pytest

from spades_ai import standard
from spades_api.client_frames import TakeBack
from spades_api.server_frames import Error, GameView
from spades_proto import subjects
from spades_proto.v2.bus_pb2 import BotReply, BotRequest
from spades_rules import View, verify
from spades_runtime.clock import DAY_MS
from spades_runtime.serialization import from_json
from tests.support.rig import chips_of, refused
from tests.support.waiting import until


@pytest.fixture
async def rig(rig):
    """On a morning that no other test has seen."""
    rig.clock.skip((2 * DAY_MS - rig.clock.epoch_ms() % DAY_MS) / 1000 + 3600)
    return rig


async def played(player, decide=standard.decide):
    await player.start_daily()
    over = await player.play(decide)

    async def result():
        return (daily := await player.daily()).state == "played" and daily

    return over, await until(result)


def overbid(view):
    return "13" if view.phase == "bid" else standard.decide(view)


async def test_the_same_play_gets_the_same_result_and_a_worse_one_ranks_below(rig):
    ann, bo, cy = await rig.guests(3)
    assert (await ann.daily()).state == "open"
    _, worst = await played(cy, overbid)
    assert (worst.rank, worst.players) == (1, 1)
    (_, first), (_, second) = await played(ann), await played(bo)
    assert len(first.hands) == first.hand_count
    assert (first.hands, first.rank) == (second.hands, second.rank)
    assert (second.rank, second.players, (await cy.daily()).rank) == (1, 3, 3)
    assert await chips_of(ann, bo, cy) == [100_000] * 3
    with refused("already_played", 409):
        await cy.start_daily()


async def test_the_cards_and_the_seed_are_kept_until_the_day_is_over(rig):
    ann = await rig.guest()
    over, today = await played(ann)
    assert over.proof is None
    for look in (ann.record, ann.replay, ann.review):
        with refused("day_running", 409):
            await look(over.game)

    rig.clock.skip(DAY_MS / 1000)
    record = await ann.record(over.game)
    verify(record, record.proof)
    next_over, tomorrow = await played(ann)
    assert tomorrow.date > today.date
    rig.clock.skip(DAY_MS / 1000)
    assert (await ann.record(next_over.game)).proof.seed != record.proof.seed


async def test_there_is_no_hint_no_taking_back_and_no_second_try_after_leaving(rig):
    ann = await rig.guest()
    game = (await ann.start_daily()).game
    assert (await ann.start_daily()).game == (await ann.expect(GameView)).game == game
    with refused("no_hints", 403):
        await ann.api.send("POST", f"/games/{game}/hint")
    await ann.send(TakeBack(game, 0))
    assert (await ann.expect(Error)).code == "not_practice"
    await ann.forfeit(game)

    async def has_given_up():
        return (await ann.daily()).state == "given_up"

    await until(has_given_up)
    with refused("already_played"):
        await ann.start_daily()


async def test_the_expert_plays_the_players_own_cards_and_only_a_worker_may_speak_for_it(rig):
    ann = await rig.guest()
    _, daily = await played(ann)
    assert daily.experts_hands == ()

    async def decide_as_ann_did(message):
        view = from_json(BotRequest.FromString(message.data).view_json, View)
        await rig.bus.answer(message, BotReply(action=standard.decide(view)).SerializeToString())

    async def experts_hands():
        return (await ann.daily()).experts_hands

    worker = await rig.bus.subscribe(subjects.BOT_DECISIONS, decide_as_ann_did)
    assert await until(experts_hands) == daily.hands
    await worker.unsubscribe()


async def test_a_game_that_ends_just_after_midnight_shows_its_result_until_the_day_closes(rig):
    rig.clock.skip((DAY_MS - rig.clock.epoch_ms() % DAY_MS) / 1000 - 120)
    ann, bo = await rig.guests(2)
    date = (await ann.start_daily()).date
    rig.clock.skip(180)
    await ann.play(standard.decide)

    async def ranked():
        return (daily := await ann.daily()).rank and daily

    assert (await until(ranked)).date == date < (await bo.daily()).date
    rig.clock.skip(15 * 60)
    assert (await ann.daily()).state == "open"
