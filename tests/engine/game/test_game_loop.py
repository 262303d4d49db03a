"""What players can do at a table, and what they are told when they can't."""

import gc
import weakref

import pytest

from spades_api.client_frames import Act, PauseGame, ResumeGame, Talk
from spades_api.games import Hint
from spades_api.server_frames import Error, GameLeft, Over, Said, Update
from spades_engine.game.game_loop import GameLoop
from spades_engine.store.step_log import StepLog
from spades_proto import subjects
from spades_proto.game_messages import unpack_broadcast
from spades_proto.subjects import BOT_DECISIONS
from spades_proto.v2.engine_pb2 import VoidGameRequest
from spades_rules import Card, verify
from spades_runtime.errors import Conflict
from spades_runtime.serialization import to_json
from tests.support.rig import chips_of, play_out, play_until, refused, to_act
from tests.support.waiting import until


async def four_at_a_table(rig, **settings):
    players = await rig.guests(4)
    await rig.hosted_game(players, hand_limit=1, **settings)
    return players


def could_revoke(mover):
    return mover.game.view.trick and len(mover.game.legal) < len(mover.game.view.hand)


async def test_a_wrong_move_gets_a_clear_error_and_changes_nothing(rig):
    players = await four_at_a_table(rig)
    mover = await play_until(players, could_revoke)
    other = next(player for player in players if player is not mover)
    game, seq = mover.game, mover.game.seq
    off_suit = next(card for card in game.view.hand if card not in game.legal)
    for player, turn, action, code in [
        (mover, game.turn, off_suit, "must_follow_suit"),
        (mover, game.turn, other.game.view.hand[0], "not_in_hand"),
        (mover, game.turn, "nil", "wrong_phase"),
        (mover, game.turn, "ace", "bad_action"),
        (mover, game.turn + 1, game.legal[0], "stale_turn"),
        (mover, game.turn - 1, game.legal[0], "stale_turn"),
        (other, game.turn, other.game.view.hand[0], "not_your_turn"),
    ]:
        await player.send(Act(game.id, turn, action))
        assert (await player.expect(Error)).code == code
    await mover.act(game.legal[0])
    assert (await mover.expect(Update)).seq == seq + 1


async def test_a_double_click_acts_once_and_is_no_error(rig):
    players = await four_at_a_table(rig)
    mover = await to_act(*players)
    for _ in range(2):
        await mover.send(Act(mover.game.id, 0, 3))
    await mover.send(Talk(mover.game.id, "hello"))
    while not isinstance(frame := await mover.next_frame(), Said):
        assert not isinstance(frame, Error)
    assert mover.game.turn == 1


async def test_nobody_is_told_of_a_move_before_it_is_on_disk(rig, monkeypatch):
    mover = await to_act(*await four_at_a_table(rig))
    append, broadcasts, told_too_soon = StepLog.append, [], []

    async def watched_append(*arguments):
        await append(*arguments)
        told_too_soon.extend(broadcasts)

    monkeypatch.setattr(StepLog, "append", watched_append)
    rig.bus.copies = lambda subject, data: (b"bid_placed" in data and broadcasts.append(data)) or 1
    await mover.act("3")
    await mover.expect(Update)
    await until(
        lambda: rig.sql(
            "engine", "SELECT 1 FROM steps WHERE game_id = :id AND seq = 2", id=mover.game.id
        )
    )
    assert (len(broadcasts), told_too_soon) == (1, [])


async def test_a_card_is_read_as_people_type_it(rig):
    players = await four_at_a_table(rig)
    mover = await play_until(players, lambda mover: mover.game.view.phase == "play")
    card = Card(mover.game.legal[0])
    await mover.act(f" {card.lower().replace('t', '10')} ")
    assert await until(lambda: card not in mover.game.view.hand)


async def test_a_seat_with_one_legal_bid_has_it_placed(rig):
    players = await four_at_a_table(rig, mode="mirror")
    assert await until(lambda: players[0].game.view.phase == "play")


async def test_a_second_tab_shows_the_same_hand_and_either_may_act(rig):
    mover = await to_act(*await four_at_a_table(rig))
    tab = await rig.second_tab(mover)
    await until(lambda: tab.game)
    assert tab.game == mover.game
    await tab.act("4")
    assert await until(lambda: mover.game.view.bids[mover.game.view.seat] == "4")


async def test_anyone_may_pause_a_private_game_and_anyone_resume_it(rig):
    players = await four_at_a_table(rig, private=True, turn_seconds=300)
    mover = await to_act(*players)
    await players[1].send(PauseGame(mover.game.id))
    assert (await until(lambda: mover.game.pause)).seat == 1
    await mover.act("4")
    assert (await mover.expect(Error)).code == "paused"
    rig.clock.skip(120)
    await players[2].send(ResumeGame(mover.game.id))
    assert (await mover.expect(Update)).clock.left_ms > 240_000


async def test_a_pause_ends_by_itself_after_five_minutes_with_nobody_away(rig):
    player, *_ = await four_at_a_table(rig, private=True)
    await player.send(PauseGame(player.game.id))
    await until(lambda: player.game.pause)
    assert await rig.clock.skip_until(lambda: not player.game.pause, step=2) > 290
    assert not any(seat.away for seat in player.game.seats)


async def test_a_public_game_cannot_be_paused(rig):
    player, *_ = await four_at_a_table(rig)
    await player.send(PauseGame(player.game.id))
    assert (await player.expect(Error)).code == "not_private"


async def test_talk_reaches_the_table_and_is_limited_across_tabs(rig):
    talker, listener, *_ = await four_at_a_table(rig)
    for _ in range(3):
        await talker.send(Talk(talker.game.id, "good_luck"))
        assert await listener.expect(Said) == Said(talker.game.id, 0, "good_luck")
    tab = await rig.second_tab(talker)
    await tab.send(Talk(talker.game.id, "hello"))
    assert (await tab.expect(Error)).code == "too_much_talk"


async def test_a_locked_face_needs_its_gems(rig):
    talker, *_ = await four_at_a_table(rig)
    await talker.send(Talk(talker.game.id, "face_cool"))
    assert (await talker.expect(Error)).code == "item_locked"
    await rig.set_balance(talker, gems=1)
    await talker.api.send("POST", "/wallet/unlocks", item="face_cool")
    await talker.send(Talk(talker.game.id, "face_cool"))
    assert (await talker.expect(Said)).say == "face_cool"


async def test_a_forfeit_loses_the_prize_and_frees_the_player_at_once(rig):
    first, stayer, third, partner = players = await four_at_a_table(rig, entry=500)
    game_id = first.game.id
    for leaver in (first, third, partner):
        await leaver.forfeit(game_id)
        assert await leaver.expect(GameLeft) == GameLeft(game_id)
        await leaver.host("solo")
    over = await play_out(stayer)
    assert (over.winners, over.payouts) == ((1,), (0, 850, 0, 0))
    assert await chips_of(*players) == [99_500, 100_350, 99_500, 99_500]
    assert (await stayer.record(game_id)).forfeits == (0, 2, 3)


async def test_there_is_no_way_back_from_a_forfeit(rig):
    leaver, *_ = await four_at_a_table(rig)
    game_id = leaver.game.id
    await leaver.forfeit(game_id)
    assert (await rig.second_tab(leaver)).welcome.game is None
    await leaver.forfeit(game_id)
    with refused("no_seat"):
        await leaver.api.send("POST", f"/games/{game_id}/hint")


async def test_when_the_last_human_forfeits_the_game_ends_there(rig):
    player = await rig.guest()
    game_id = (await rig.hosted_game([player], entry=500)).game
    await player.forfeit(game_id)
    await until(lambda: rig.sql("wallet", f"SELECT 1 FROM transfers WHERE key='close:{game_id}'"))
    assert len((await player.record(game_id)).hands) == 1
    assert await chips_of(player) == [99_500]


async def test_a_hint_is_for_the_seat_to_act_at_a_free_table(rig):
    players = await four_at_a_table(rig, hints=True)
    mover = await to_act(*players)
    path = f"/games/{mover.game.id}/hint"
    assert (await mover.api.call(Hint, "POST", path)).action in mover.game.legal
    sent = []
    rig.bus.copies = lambda subject, data: sent.append((subject, data)) or 1
    workers = await rig.bus.subscribe(BOT_DECISIONS, lambda request: rig.bus.answer(request, b""))
    await mover.api.send("POST", path)
    await workers.unsubscribe()
    hand = to_json(mover.game.view.hand).encode()
    assert not any(subject == BOT_DECISIONS and hand in data for subject, data in sent)
    with refused("not_your_turn"):
        await next(player for player in players if player is not mover).api.send("POST", path)
    staker = await to_act(*await four_at_a_table(rig, entry=500))
    with refused("not_free", 403):
        await staker.api.send("POST", f"/games/{staker.game.id}/hint")


async def test_a_hint_against_people_needs_the_hosts_permission_and_the_view_says_so(rig):
    mover = await to_act(*await four_at_a_table(rig))
    with refused("no_hints", 403):
        await mover.api.send("POST", f"/games/{mover.game.id}/hint")
    views = [await rig.hosted_game(await rig.guests(2), hints=hints) for hints in (False, True)]
    assert [(view.hints, view.setup.hints) for view in views] == [(False, False), (True, True)]


async def test_partners_who_face_only_bots_have_hints(rig):
    host, partner = await rig.guests(2)
    table = await host.host("pairs")
    await partner.sit(table.id, seat=2)
    await host.fill_and_start(table.id)
    await until(lambda: host.game and partner.game)
    mover = await to_act(host, partner)
    hint = await mover.api.call(Hint, "POST", f"/games/{mover.game.id}/hint")
    assert hint.action in mover.game.legal


async def test_the_last_side_left_may_take_its_win_at_once(rig):
    leaver, stayer = players = await rig.guests(2)
    game_id = (await rig.hosted_game(players, "cutthroat", players=2, entry=500)).game
    with refused("not_decided", 409):
        await stayer.api.send("POST", f"/games/{game_id}/end")
    await leaver.forfeit(game_id)
    with refused("no_seat"):
        await leaver.end_game(game_id)
    for _ in range(2):
        await stayer.end_game(game_id)
        assert await chips_of(*players) == [99_500, 100_350]
    over = await stayer.expect(Over)
    assert (over.winners, over.payouts, over.void) == ((1,), (0, 850), False)
    record = await stayer.record(game_id)
    verify(record, record.proof)
    assert (await stayer.replay(game_id)).winners == (1,)
    await stayer.host("solo")


async def test_a_game_is_not_decided_while_an_opponents_partner_or_a_bot_plays_on(rig):
    for humans, game in ((4, "pairs"), (2, "solo")):
        stayer, leaver, *_ = players = await rig.guests(humans)
        game_id = (await rig.hosted_game(players, game)).game
        await leaver.forfeit(game_id)
        with refused("not_decided"):
            await stayer.end_game(game_id)


async def test_a_record_opens_when_the_game_is_over_and_a_private_one_to_its_players(rig):
    player, stranger = await rig.guests(2)
    game_id = (await rig.hosted_game([player], private=True, hand_limit=1)).game
    with refused("game_running", 409):
        await player.record(game_id)
    await play_out(player)
    assert (await player.record(game_id)).names[0] == player.player.name
    with refused("private_game", 403):
        await stranger.record(game_id)


async def test_a_game_that_cannot_be_replayed_is_set_aside_and_can_be_voided(rig):
    unlucky, neighbour = await rig.guests(2)
    game_id = (await rig.hosted_game([unlucky], entry=500)).game
    await rig.hosted_game([neighbour], hand_limit=1)
    await rig.stop("engine")
    await rig.sql("engine", f"INSERT INTO steps VALUES ('{game_id}', 99, 'act', 0, 'AS')")
    await rig.start("engine")

    await play_out(neighbour)
    [engine] = rig.services["engine"]
    await until(lambda: engine.registry.get_sample_value("spades_games_set_aside") == 1)
    told = []
    await rig.bus.tap(
        subjects.game_broadcasts(game_id), lambda it: told.append(unpack_broadcast(it.data))
    )
    await unlucky.act("3")
    assert (await unlucky.expect(Error)).code == "set_aside"
    assert (await until(lambda: told))[0].quiet_ms == 30_000
    await rig.stubs.engine.VoidGame(VoidGameRequest(game_id=game_id))
    assert (await unlucky.expect(Over)).void
    assert await chips_of(unlucky) == [100_000]


async def test_a_game_that_an_older_release_set_aside_carries_on(rig):
    player = await rig.guest()
    game_id = (await rig.hosted_game([player], hand_limit=1)).game
    await rig.stop("engine")
    await rig.sql("engine", "UPDATE games SET state = 'set_aside' WHERE id = :id", id=game_id)
    await rig.start("engine")
    assert not (await play_out(player)).void


async def test_voiding_stops_a_running_game_and_cannot_undo_a_finished_one(rig):
    player = await rig.guest()
    await rig.stubs.engine.VoidGame(
        VoidGameRequest(game_id=(await rig.hosted_game([player], entry=500)).game)
    )
    voided = await player.expect(Over)
    assert voided.payouts == (500,) * 4
    assert (await player.record(voided.game)).void
    await rig.hosted_game([player], hand_limit=1)
    with pytest.raises(Conflict, match="has finished"):
        await rig.stubs.engine.VoidGame(VoidGameRequest(game_id=(await play_out(player)).game))


async def test_an_ended_game_is_freed_without_waiting_for_the_collector(rig):
    players = await four_at_a_table(rig)
    games = [it for it in gc.get_objects() if type(it) is GameLoop]
    [timer] = [weakref.ref(it._timer) for it in games if it._id == players[0].game.id]
    games.clear()
    gc.disable()
    try:
        await play_out(*players)
        assert await until(lambda: timer() is None)
    finally:
        gc.enable()
