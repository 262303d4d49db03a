"""How sampled seats pass: a nil sheds what endangers it most, and gets the smallest cards back."""

from spades_ai.expert.kernel.card_sets import is_spade, lowest, suit_of
from spades_ai.expert.kernel.hand_state import NIL, HandState, seat_after
from spades_ai.expert.kernel.hand_strength import estimate_hand
from spades_ai.expert.kernel.intrinsics import count
from spades_ai.expert.kernel.jit import Weights, compiled, inlined


@compiled
def plan_passes(state: HandState) -> None:
    """For a hand whose bids have just been finished."""
    for seat in range(state.players):
        partner = seat_after(state, seat, 2)
        if state.bids[seat] == NIL and state.bids[partner] != NIL:
            cards = state.blind_pass if state.blind[seat] else state.nil_pass
            state.to_pass[seat] = state.to_pass[partner] = cards


@compiled
def finish_passing(state: HandState, hand_weights: Weights) -> None:
    for seat in range(state.players):
        if state.bids[seat] == NIL:
            partner = seat_after(state, seat, 2)
            while state.to_pass[seat]:
                pass_card(state, seat, _most_dangerous(state, seat, hand_weights))
            while state.to_pass[partner]:
                pass_card(state, partner, _smallest(state.piles[partner]))


@inlined
def pass_card(state: HandState, seat: int, card: int) -> None:
    state.piles[seat] ^= 1 << card
    state.piles[seat_after(state, seat, 2)] ^= 1 << card
    state.to_pass[seat] -= 1


@compiled
def _most_dangerous(state: HandState, seat: int, hand_weights: Weights) -> int:
    hand = cards = state.piles[seat]
    best, best_odds = 0, -1e30
    while cards:
        card, cards = lowest(cards), cards & (cards - 1)
        _, nil_odds = estimate_hand(state, seat, hand ^ 1 << card, hand_weights)
        if nil_odds > best_odds:
            best, best_odds = card, nil_odds
    return best


@compiled
def _smallest(hand: int) -> int:
    cards, best, least = hand, 0, 999
    while cards:
        card, cards = lowest(cards), cards & (cards - 1)
        size = 99 * is_spade(card) + 2 * (card & 15) + count(hand & suit_of(card))
        if size < least:
            best, least = card, size
    return best
