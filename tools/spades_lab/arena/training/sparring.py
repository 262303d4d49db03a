"""The seats of self-play that stand for other players, so that it isn't all one style."""

from spades_ai.expert.kernel.card_sets import lowest, suit_of
from spades_ai.expert.kernel.hand_state import HandState, legal_cards
from spades_ai.expert.kernel.intrinsics import narrow_network
from spades_ai.expert.kernel.jit import Weights, compiled
from spades_ai.expert.kernel.models.habits import rows_of_habit
from spades_ai.expert.kernel.rng import random_fraction

_SPARRING_SHARE = 0.15
_NIL_HUNTER_SHARE, _NIL_HUNTERS_BIAS = 0.25, 50.0


@compiled
def seat_the_field(state: HandState) -> int:
    """Gives some seats a bias in their bids, and returns a bit for each. They play by habit."""
    sparring = 0
    for seat in range(state.players):
        state.bid_bias[seat] = state.nil_bias[seat] = 0
        if random_fraction(state) < _SPARRING_SHARE:
            sparring |= 1 << seat
            state.bid_bias[seat] = 2.4 * random_fraction(state) - 1.2
            state.nil_bias[seat] = _NIL_HUNTERS_BIAS * (random_fraction(state) < _NIL_HUNTER_SHARE)
    return sparring


@compiled
def usual_card(state: HandState, habits: Weights) -> int:
    """The card that the field would most often play."""
    seat, cards = state.to_act, legal_cards(state)
    hand, best, best_logit = state.piles[seat], lowest(cards), -1e30
    if cards & (cards - 1):
        while cards:
            card, cards = lowest(cards), cards & (cards - 1)
            state.piles[seat] = hand & suit_of(card)
            logit = narrow_network(habits, rows_of_habit(state, card))
            if logit > best_logit:
                best, best_logit = card, logit
        state.piles[seat] = hand
    return best
