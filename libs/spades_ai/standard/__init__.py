"""Rules of thumb: deterministic, and cheap enough for the engine to play when no worker answers."""

from spades_ai.legal_actions import legal_bids, seat_to_act
from spades_ai.standard.bidding import choose_bid, choose_blind
from spades_ai.standard.card_play import choose_card
from spades_ai.standard.drafting import choose_pick
from spades_ai.standard.passing import choose_pass
from spades_rules import Action, Phase, View


def decide(view: View) -> Action:
    seat_to_act(view)
    match view.phase:
        case Phase.BLIND:
            return choose_blind(view)
        case Phase.DRAFT:
            return choose_pick(view)
        case Phase.BID:
            return choose_bid(view, legal_bids(view))
        case Phase.PASS:
            return choose_pass(view)
    return choose_card(view)
