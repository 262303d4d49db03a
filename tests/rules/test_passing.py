"""Passed cards reach the two partners, and nobody else."""

from itertools import pairwise

import msgspec
import pytest

from spades_rules import Game, Phase, Rules, deck_of, events_between, view_of
from tests.rules.positions import after

RULES = Rules.of("pairs", nil_pass=2)


def positions_of_a_trade():
    """Seat 0 bids nil, and trades its two best cards for seat 2's two worst."""
    games = [after(Game.new(RULES, first_dealer=3).deal(deck_of(RULES).cards), "nil 3 4 3")]
    while (game := games[-1]).hand.phase is Phase.PASS:
        games.append(game.act(game.legal[-1 if game.to_act == 0 else 0]))
    return games


def test_a_nil_names_its_cards_and_then_its_partner_does():
    games = positions_of_a_trade()
    assert [game.to_act for game in games] == [0, 0, 2, 2, 0]
    assert [len(game.hand.held[2]) for game in games] == [13, 13, 15, 14, 13]
    assert [play.card for play in games[-1].hand.passes] == ["JS", "7S", "4C", "8C"]


@pytest.mark.parametrize("seat", [1, 3, None])
def test_no_view_or_event_of_an_opponent_or_spectator_names_a_passed_card(seat):
    games = positions_of_a_trade()
    sent = [(view_of(new, seat), events_between(old, new, seat)) for old, new in pairwise(games)]
    text = msgspec.json.encode(sent).decode()
    assert text.count("card_passed") == 4
    assert not any(f'"{play.card}"' in text for play in games[-1].hand.passes)


def test_the_partner_learns_the_cards_together():
    _, one_named, both_named, *_ = positions_of_a_trade()
    assert [it.card for it in view_of(one_named, 2).passes] == [None]
    assert [it.card for it in view_of(both_named, 2).passes] == ["JS", "7S"]


def test_two_nils_trade_nothing():
    game = after(Game.new(RULES, first_dealer=3).deal(deck_of(RULES).cards), "nil 3 nil 3")
    assert game.hand.phase is Phase.PLAY
