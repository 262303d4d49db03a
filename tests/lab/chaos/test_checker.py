"""The checker is only worth running if it can fail."""

import copy
import re
from dataclasses import replace

import pytest

from spades_api.server_frames import SeatAway, Update, encode
from spades_lab.chaos import evidence, inquest
from spades_lab.chaos.checker import check
from spades_rules import HandRecord
from tests.rig import play_out


@pytest.fixture(scope="module")
async def _honest_game(_module_rig):
    players = await _module_rig.guests(2)
    testimonies = [evidence.Testimony(player.player.id) for player in players]
    for player, testimony in zip(players, testimonies, strict=True):
        player.link.on_text = lambda text, testimony=testimony: testimony.witness(text, at=0)
    await _module_rig.hosted_game(players, "cutthroat", players=2, entry=500, hand_limit=1)
    winner = (await play_out(*players)).winners[0]
    for testimony in testimonies:
        await inquest.read_wallet(_module_rig.operator, testimony)
    [game] = (await inquest.read_games(_module_rig.operator, testimonies)).values()
    return game, testimonies, winner


@pytest.fixture
def case(_honest_game):
    return copy.deepcopy(_honest_game)


def breaches(testimonies, *games):
    return check({game.id: game for game in games}, testimonies, starting_chips=100_000)


def kinds(testimonies, *games):
    return {breach.kind for breach in breaches(testimonies, *games)}


def test_an_honest_game_breaks_no_promise(case):
    game, testimonies, _ = case
    assert breaches(testimonies, game) == []


def test_a_move_that_was_seen_and_is_not_stored(case):
    game, testimonies, _ = case
    [hand] = game.record.hands
    shortened = (HandRecord(hand.deck, hand.actions.rpartition(" ")[0]),)
    assert "moves_lost" in kinds(
        testimonies, replace(game, record=replace(game.record, hands=shortened))
    )


def test_a_move_that_was_stored_otherwise_than_it_was_seen(case):
    game, testimonies, _ = case
    frames = testimonies[0].frames[game.id]
    first = next(number for number, frame in enumerate(frames) if b"card_picked" in frame.text)
    text = re.sub(b'"(keep|discard)",("kept)', _other_choice, frames[first].text)
    frames[first] = frames[first]._replace(text=text)
    assert kinds(testimonies, game) == {"moves_lost"}


def _other_choice(match):
    return (b'"keep",' if match[1] == b"discard" else b'"discard",') + match[2]


def test_a_double_payout(case):
    game, testimonies, winner = case
    prize = testimonies[winner].statement[0]
    testimonies[winner].statement.append(prize)
    testimonies[winner].chips += prize.chips
    [breach] = breaches(testimonies, game)
    assert (breach.kind, breach.size) == ("chips_drift", prize.chips)


def test_a_leaked_card(case):
    game, testimonies, _ = case
    bottom_card = game.record.hands[0].deck.split()[-1]
    leak = f'{{"type": "said", "game": "", "seat": 0, "say": "hello", "x": "{bottom_card}"}}'
    testimonies[1].frames[game.id].insert(1, evidence.Seen(0, leak.encode()))
    [breach] = breaches(testimonies, game)
    assert (breach.kind, bottom_card in breach.description) == ("cards_leaked", True)


def test_a_prompt_player_who_was_marked_away(case):
    game, testimonies, _ = case
    away = encode(Update(game.id, 1, 0, (), (SeatAway(0),), None))
    testimonies[0].frames[game.id].insert(1, evidence.Seen(0, away))
    assert kinds(testimonies, game) == {"unfair_timeouts"}


def test_a_second_game_at_the_same_time_that_never_ends(case):
    game, testimonies, _ = case
    twin = replace(game, id="twin", ended_ms=0, record=None)
    assert kinds(testimonies, game, twin) >= {"double_seats", "stalled_games"}
