"""Each kind of violation is found, and a correct game has none."""

import copy
import re
from dataclasses import replace

import pytest

from spades_api.server_frames import GameLeft, Over, SeatAway, Update, encode
from spades_lab.chaos.checks.consistency import check
from spades_lab.chaos.recording import stored_data
from spades_lab.chaos.recording.frame_log import ReceivedFrame
from spades_lab.chaos.recording.history import PlayerHistory
from spades_rules import HandRecord
from tests.support.rig import play_out


async def _start_a_game(rig):
    players = await rig.guests(2)
    histories = [PlayerHistory(player.player.id) for player in players]
    for player, history in zip(players, histories, strict=True):
        player.link.on_text = lambda text, history=history: history.record_frame(text, at=0)
    view = await rig.hosted_game(players, "cutthroat", players=2, entry=500, hand_limit=1)
    return view.game, players, histories


async def _stored_game(rig, histories):
    for history in histories:
        await stored_data.read_wallet(rig.stubs, history)
    [game] = (await stored_data.read_games(rig.stubs, histories)).values()
    return game


@pytest.fixture(scope="module")
async def _honest_game(_module_rig):
    _, players, histories = await _start_a_game(_module_rig)
    winner = (await play_out(*players)).winners[0]
    return await _stored_game(_module_rig, histories), histories, winner


@pytest.fixture(scope="module")
async def _forfeited_game(_module_rig):
    """Seat 0 forfeits at once, and seat 1 ends the game."""
    game_id, (quitter, winner), histories = await _start_a_game(_module_rig)
    histories[0].forfeits[game_id] = _module_rig.clock.epoch_ms()
    await quitter.forfeit(game_id)
    await quitter.expect(GameLeft)
    await winner.end_game(game_id)
    await winner.expect(Over)
    return await _stored_game(_module_rig, histories), histories


@pytest.fixture
def forfeit(_forfeited_game):
    return copy.deepcopy(_forfeited_game)


@pytest.fixture
def case(_honest_game):
    return copy.deepcopy(_honest_game)


def violations(histories, *games):
    return check({game.id: game for game in games}, histories, starting_chips=100_000)


def kinds(histories, *games):
    return {violation.kind for violation in violations(histories, *games)}


def test_an_honest_game_breaks_no_promise(case):
    game, histories, _ = case
    assert violations(histories, game) == []


def test_a_move_that_was_seen_and_is_not_stored(case):
    game, histories, _ = case
    [hand] = game.record.hands
    shortened = (HandRecord(hand.deck, hand.actions.rpartition(" ")[0]),)
    assert "moves_lost" in kinds(
        histories, replace(game, record=replace(game.record, hands=shortened))
    )


def test_a_move_that_was_stored_otherwise_than_it_was_seen(case):
    game, histories, _ = case
    frames = histories[0].frames[game.id]
    first = next(number for number, frame in enumerate(frames) if b"card_picked" in frame.text)
    text = re.sub(b'"(keep|discard)",("kept)', _other_choice, frames[first].text)
    frames[first] = frames[first]._replace(text=text)
    assert kinds(histories, game) == {"moves_lost"}


def _other_choice(match):
    return (b'"keep",' if match[1] == b"discard" else b'"discard",') + match[2]


def test_a_double_payout(case):
    game, histories, winner = case
    prize = histories[winner].statement[0]
    histories[winner].statement.append(prize)
    histories[winner].chips += prize.chips
    [violation] = violations(histories, game)
    assert (violation.kind, violation.size) == ("chips_drift", prize.chips)


def test_a_leaked_card(case):
    game, histories, _ = case
    bottom_card = game.record.hands[0].deck.split()[-1]
    leak = f'{{"type": "said", "game": "", "seat": 0, "say": "hello", "x": "{bottom_card}"}}'
    histories[1].frames[game.id].insert(1, ReceivedFrame(0, leak.encode()))
    [violation] = violations(histories, game)
    assert (violation.kind, bottom_card in violation.description) == ("cards_leaked", True)


def test_being_marked_away_is_unfair_unless_the_player_misses_turns(case):
    game, histories, _ = case
    away = encode(Update(game.id, 1, 0, (), (SeatAway(0),), None))
    histories[0].frames[game.id].insert(1, ReceivedFrame(0, away))
    assert kinds(histories, game) == {"unfair_timeouts"}
    histories[0].misses_turns = True
    assert kinds(histories, game) == set()


def test_a_second_game_at_the_same_time_that_never_ends(case):
    game, histories, _ = case
    twin = replace(game, id="twin", ended_ms=0, record=None)
    assert kinds(histories, game, twin) >= {"double_seats", "stalled_games"}


def test_a_forfeited_game_that_was_ended_early_breaks_no_promise(forfeit):
    game, histories = forfeit
    assert violations(histories, game) == []


def test_a_forfeit_that_the_player_never_asked_for(forfeit):
    game, histories = forfeit
    histories[0].forfeits.clear()
    [violation] = violations(histories, game)
    assert "never asked" in violation.description


def test_a_game_that_ended_early_without_a_forfeit(forfeit):
    game, histories = forfeit
    game = replace(game, record=replace(game.record, forfeits=()))
    assert any("before it was decided" in it.description for it in violations(histories, game))


@pytest.mark.parametrize(("ms_after_the_forfeit", "is_double"), [(-1, True), (1, False)])
def test_a_player_may_sit_elsewhere_only_after_forfeiting(forfeit, ms_after_the_forfeit, is_double):
    game, histories = forfeit
    forfeited_ms = histories[0].forfeits[game.id]
    game = replace(game, created_ms=forfeited_ms - 1000, ended_ms=forfeited_ms + 1000)
    another = replace(
        game,
        id="another",
        player_ids=[game.player_ids[0], ""],
        created_ms=forfeited_ms + ms_after_the_forfeit,
        record=None,
    )
    assert ("double_seats" in kinds(histories, game, another)) is is_double
