"""Each kind of reason is checked against the whole deal, and against what the rules then do."""

import random
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spades_ai import standard
from spades_ai.reasons import ReasonKind, reason_for
from spades_rules import (
    Bid,
    Game,
    Phase,
    Play,
    Rules,
    Suit,
    deck_of,
    parse_action,
    view_of,
    winning_play,
)
from tests.ai.positions import position
from tests.rules.positions import EVERY_RULE_SET, HOUSE_RULES

NILS = (Bid.NIL, Bid.BLIND)


def positions_of_a_hand(rules, seed):
    """Sound play, with enough nils and slips to reach every kind of position."""
    chooser, game = random.Random(seed), Game.from_seed(rules, str(seed).encode())
    while not game.results and not game.is_over and game.legal:
        yield game
        if game.hand.phase is Phase.BID and Bid.NIL in game.legal and chooser.random() < 0.25:
            action = Bid.NIL
        elif chooser.random() < 0.2:
            action = chooser.choice(game.legal)
        else:
            action = parse_action(standard.decide(view_of(game, game.to_act)))
        game = game.act(action)


def claims_in(rules, seed):
    for game in positions_of_a_hand(rules, seed):
        view = view_of(game, game.to_act)
        for action in game.legal:
            if reason := reason_for(view, action):
                yield reason.kind, Claim(game, view, action, reason.text)


class Claim:
    """It has a method for each kind of reason, which asserts all that the sentence says."""

    def __init__(self, game, view, action, text):
        self.game, self.view, self.action, self.text = game, view, action, text
        self.deck, self.seat, self.hand = deck_of(game.rules), game.to_act, game.hand
        self.partner = game.rules.partner_of(self.seat)

    def only_choice(self):
        assert self.game.legal == (self.action,)

    def nil_hand(self):
        spades = self._ranks(Suit.SPADES)
        assert self.action is Bid.NIL
        assert self._said("spade") == len(spades)
        assert all(rank <= 10 for rank in spades)

    def high_cards(self):
        spades = self._ranks(Suit.SPADES)
        others = [rank for suit in Suit if suit is not Suit.SPADES for rank in self._ranks(suit)]
        assert self._said("spade") == len(spades)
        assert not spades or self._said("above the ten") == sum(rank > 10 for rank in spades)
        assert (self._said("ace"), self._said("king")) == (others.count(14), others.count(13))

    def duck_for_nil(self):
        assert self._keeps_a_nil(self.seat)
        assert self._winner_with(self.action) != self.seat
        assert all(self._winner_with(it) == self.seat for it in self._higher(self.game.legal))

    def cover_nil(self):
        assert self._winner == self.partner
        assert self._keeps_a_nil(self.partner)
        assert self._winner_with(self.action) == self.seat

    def shield_nil(self):
        assert self._keeps_a_nil(self.partner)
        assert self.partner not in [play.seat for play in self.hand.trick]
        assert not self._higher(self.hand.held[self.seat])
        assert self._winner_with(self.action) == self.seat

    def set_nil(self):
        assert self._winner not in (self.seat, self.partner)
        assert self._keeps_a_nil(self._winner)
        assert self._winner_with(self.action) == self._winner

    def avoid_bag(self):
        assert self._short_by <= 0
        assert self._winner_with(self.action) not in (self.seat, self.partner)
        assert any(self._winner_with(it) == self.seat for it in self.game.legal)

    def partner_wins(self):
        assert self._winner == self._winner_with(self.action) == self.partner
        assert self._higher(self.game.legal)
        assert not self._lower(self.game.legal)

    def cannot_win(self):
        assert all(self._winner_with(it) != self.seat for it in self.game.legal)
        assert self._higher(self.game.legal)
        assert not self._lower(self.game.legal)

    def win_cheaply(self):
        assert self._said("more trick") == self._short_by > 0
        after = self.game.act(self.action)
        assert after.results or after.hand.tricks[-1].winner == self.seat
        assert all(self._winner_with(it) != self.seat for it in self._lower(self.game.legal))

    def trump(self):
        led = self.deck.suit[self.hand.trick[0].card]
        assert self._said("more trick") == self._short_by > 0
        assert f"no {led.plural}" in self.text
        assert not self._ranks(led)
        assert self.deck.suit[self.action] is Suit.SPADES
        assert self._winner_with(self.action) == self.seat

    def top_card(self):
        assert self._said("more trick") == self._short_by > 0
        assert not any(
            self._higher(it) for seat, it in enumerate(self.hand.held) if seat != self.seat
        )
        assert self._winner_with(self.action) == self.seat

    @property
    def _winner(self):
        return winning_play(self.deck, self.hand.trick).seat

    def _winner_with(self, card):
        return winning_play(self.deck, [*self.hand.trick, Play(self.seat, card)]).seat

    @property
    def _short_by(self):
        rules, bids = self.game.rules, self.hand.bids
        side = [seat for seat in (self.seat, self.partner) if seat is not None]
        counted = [seat for seat in side if rules.nil_helps or bids[seat] not in NILS]
        taken = sum(trick.winner in counted for trick in self.hand.tricks)
        return sum(int(bids[seat]) for seat in side if bids[seat] not in NILS) - taken

    def _keeps_a_nil(self, seat):
        return self.hand.bids[seat] in NILS and all(it.winner != seat for it in self.hand.tricks)

    def _ranks(self, suit):
        return [self.deck.rank[it] for it in self.deck.of_suit(self.hand.held[self.seat], suit)]

    def _higher(self, cards):
        same = self.deck.of_suit(cards, self.deck.suit[self.action])
        return [it for it in same if self.deck.beats(it, self.action)]

    def _lower(self, cards):
        same = self.deck.of_suit(cards, self.deck.suit[self.action])
        return [it for it in same if self.deck.beats(self.action, it)]

    def _said(self, thing):
        number = re.search(rf"\b(\d+|no|none) {thing}", self.text)[1]
        return int(number) if number.isdigit() else 0


@settings(max_examples=60, deadline=None)
@given(st.sampled_from(EVERY_RULE_SET) | HOUSE_RULES, st.integers(0, 2**32))
def test_every_reason_is_true_of_its_position(rules, seed):
    for kind, claim in claims_in(rules, seed):
        getattr(claim, kind)()


def test_every_kind_of_reason_comes_up_and_is_true():
    seen = set()
    for seed in range(20):
        for kind, claim in claims_in(Rules.of("pairs"), seed):
            getattr(claim, kind)()
            seen.add(kind)
    assert seen == set(ReasonKind)


COVERING = "KH 3H AC 2C 3C 4C 5C 2D 3D 4D 2S 3S 4S", "3 nil 4 3", "4H 9H 2H"


@pytest.mark.parametrize(
    ("card", "text"),
    [("KH", "Your partner bid nil and is winning this trick, so cover it."), ("3H", None)],
)
def test_a_card_that_serves_no_sure_purpose_gets_no_reason(card, text):
    reason = reason_for(position(*COVERING), card)
    assert (reason and reason.text) == text
