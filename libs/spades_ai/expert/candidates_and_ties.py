"""Chooses which actions to search, and breaks ties in the way that a partner would expect."""

from collections.abc import Sequence

from spades_ai.expert.search import Estimate
from spades_ai.legal_actions import legal_bids, partners_bid, playable_cards
from spades_ai.standard.hand_strength import holds_a_top_trump
from spades_ai.standard.play_state import PlayState
from spades_rules import Action, Bid, Card, Cards, Phase, View, deck_of, parse_action

_NEAR_EQUAL = 0.0002
_TIE_STANDARD_ERRORS = 0.5
_BLUNDER_PENALTY = 0.04


def candidates(view: View, standard_action: Action) -> dict[Action, float]:
    """The actions to search, each with a penalty in win chance if it looks like a blunder."""
    match view.phase:
        case Phase.PLAY:
            state = PlayState(view)
            return {
                standard_action if standard_action in run else run[0]: _BLUNDER_PENALTY
                * _looks_like_a_blunder(state, run[0])
                for run in _runs_of_equals(view)
            }
        case Phase.BID if _nil_is_ruled_out(view):
            return {bid: 0 for bid in legal_bids(view) if not bid.is_nil} or {Bid.NIL: 0}
        case Phase.BLIND if _nil_is_ruled_out(view):
            return {standard_action: 0}
    return {parse_action(word): 0 for word in view.legal}


def break_tie(view: View, estimates: Sequence[Estimate], standard_action: Action) -> Action:
    """Of the actions that the search can hardly tell apart: `standard`'s, or the cheapest."""
    near = [
        estimate.action
        for estimate in estimates
        if estimate.gap <= _NEAR_EQUAL + _TIE_STANDARD_ERRORS * estimate.error
    ]
    if standard_action in near or not near:
        return standard_action
    cards = Cards(action for action in near if isinstance(action, Card))
    return PlayState(view).lowest(cards) if cards and view.phase is Phase.PLAY else near[0]


def _runs_of_equals(view: View) -> list[list[Card]]:
    """The playable cards, grouped where no card still in play ranks between them."""
    deck, playable = deck_of(view.rules), playable_cards(view)
    gone = {play.card for trick in view.tricks for play in trick.plays}
    gone.update(pick.discarded for pick in view.picks if pick.discarded)
    runs: list[list[Card]] = []
    previous = None
    for card in deck.ranked:
        if card in playable:
            if previous in playable and deck.suit[runs[-1][-1]] is deck.suit[card]:
                runs[-1].append(card)
            else:
                runs.append([card])
        if card not in gone:
            previous = card
    return runs


def _looks_like_a_blunder(state: PlayState, card: Card) -> bool:
    """Such a card can be right by a hair, but a partner would take it for a blunder."""
    bid = state.view.bids[state.seat]
    if not state.view.trick or not state.winners:
        return False
    if bid and bid.is_nil:  # Even one that is doomed.
        robs_partner = state.partner_has_the_trick and state.needs(state.seat) > 0
        return robs_partner and bool(state.losers) and card in state.winners
    if state.best.seat == state.partner and state.is_on_nil(state.partner):
        return card in state.losers and not state.yet_to_play
    if state.needs(state.seat) <= 0:
        return False  # Shedding high cards is how a side keeps clear of bags.
    if state.partner_has_the_trick and state.losers:
        return card in state.winners
    return not state.yet_to_play and card in state.winners[1:]


def _nil_is_ruled_out(view: View) -> bool:
    """A nil is never chosen after the partner's nil, or with a top trump that it can't pass."""
    partner = partners_bid(view)
    must_win = holds_a_top_trump(view.hand, deck_of(view.rules)) and not view.rules.nil_pass
    return must_win or (partner is not None and partner.is_nil)
