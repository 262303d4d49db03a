"""How sampled seats pass: a nil sheds what endangers it most, and gets the smallest cards back."""

from spades_ai.expert.kernel.card_sets import is_spade, lowest, suit_of
from spades_ai.expert.kernel.hand_state import NIL, HandState, seat_after
from spades_ai.expert.kernel.intrinsics import count
from spades_ai.expert.kernel.jit import Weights, compiled, inlined
from spades_ai.expert.kernel.models.bidding import cards_to_pass, nil_advantage_without_passing


@compiled
def plan_passes(state: HandState) -> None:
    """For a hand whose bids have just been finished."""
    for seat in range(state.players):
        partner, cards = seat_after(state, seat, 2), cards_to_pass(state, seat)
        if cards:
            state.to_pass[seat] = state.to_pass[partner] = cards


@compiled
def finish_passing(state: HandState, nil_weights: Weights) -> None:
    for seat in range(state.players):
        if state.bids[seat] == NIL:
            partner = seat_after(state, seat, 2)
            while state.to_pass[seat]:
                pass_card(state, seat, _most_dangerous(state, seat, nil_weights))
            while state.to_pass[partner]:
                pass_card(state, partner, _smallest(state.piles[partner]))


@inlined
def pass_card(state: HandState, seat: int, card: int) -> None:
    state.piles[seat] ^= 1 << card
    state.piles[seat_after(state, seat, 2)] ^= 1 << card
    state.to_pass[seat] -= 1


@compiled
def _most_dangerous(state: HandState, seat: int, nil_weights: Weights) -> int:
    hand = cards = state.piles[seat]
    best, best_advantage = 0, -1e30
    while cards:
        card, cards = lowest(cards), cards & (cards - 1)
        state.piles[seat] = hand ^ 1 << card
        advantage = nil_advantage_without_passing(state, seat, nil_weights)
        if advantage > best_advantage:
            best, best_advantage = card, advantage
    state.piles[seat] = hand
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
