"""Plays for an absent player: as `standard`, but never blind, and nil only when forced."""

from spades_ai import standard
from spades_ai.legal_actions import legal_bids, seat_to_act
from spades_ai.standard.bidding import choose_bid
from spades_rules import Action, BlindChoice, Phase, View


def decide(view: View) -> Action:
    seat_to_act(view)
    match view.phase:
        case Phase.BLIND:
            return BlindChoice.LOOK
        case Phase.BID:
            return choose_bid(view, [bid for bid in legal_bids(view) if not bid.is_nil])
    return standard.decide(view)
