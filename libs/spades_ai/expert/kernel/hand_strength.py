"""Estimates a hand's tricks and nil odds with a learned linear model of its cards and shape."""

from spades_ai.expert.kernel.card_sets import SPADES, above, below, is_spade, lowest, suit_of
from spades_ai.expert.kernel.hand_state import NO_BID, HandState, seat_after
from spades_ai.expert.kernel.intrinsics import cell, count
from spades_ai.expert.kernel.jit import Weights, compiled, inlined

TRICKS, NIL_ODDS = range(2)
"""The two estimates: the tricks that a hand takes, and the log of its odds of making nil."""

HAND_FEATURES = 6
STRENGTH_FEATURES = HAND_FEATURES + 4


@compiled
def estimate_hand(
    state: HandState, seat: int, hand: int, hand_weights: Weights
) -> tuple[float, float]:
    tricks = nil_odds = 0.0
    for feature, index in enumerate(hand_cells(state, seat, hand)):
        tricks += hand_weights[TRICKS, feature, index]
        nil_odds += hand_weights[NIL_ODDS, feature, index]
    cards = hand
    while cards:
        feature, from_above, from_below = card_cells(state, hand, lowest(cards))
        tricks += hand_weights[TRICKS, feature, from_above]
        nil_odds += hand_weights[NIL_ODDS, feature, from_below]
        cards &= cards - 1
    return tricks, nil_odds


@inlined
def hand_cells(state: HandState, seat: int, hand: int) -> tuple[int, ...]:
    return (
        _ruff_cell(hand, suit_of(16)),
        _ruff_cell(hand, suit_of(32)),
        _ruff_cell(hand, suit_of(48)),
        _earlier_bid_cell(state, seat, 1),
        _earlier_bid_cell(state, seat, 2),
        _earlier_bid_cell(state, seat, 3),
    )


@inlined
def card_cells(state: HandState, hand: int, card: int) -> tuple[int, int, int]:
    """The card's feature, then its cell for taking tricks and its cell for ducking them."""
    has_jokers = count(state.deck & SPADES) > 13
    length, over, under = count(hand & suit_of(card)), above(card), below(card)
    return (
        HAND_FEATURES + 2 * has_jokers + is_spade(card),
        cell((length - 1, 8), (count(state.deck & over), 15), (count(hand & over), 4)),
        cell((length - 1, 8), (count(state.deck & under), 15), (count(hand & under), 4)),
    )


@inlined
def bid_before(state: HandState, seat: int, other: int) -> int:
    """The other seat's bid, if it was known when this seat's turn to bid came."""
    first = state.dealer + 1
    is_earlier = seat_after(state, other, -first) < seat_after(state, seat, -first)
    return state.bids[other] if is_earlier or state.blind[other] else NO_BID


@inlined
def _ruff_cell(hand: int, suit: int) -> int:
    return cell((count(hand & SPADES), 9), (count(hand & suit), 8))


@inlined
def _earlier_bid_cell(state: HandState, seat: int, steps: int) -> int:
    bid = bid_before(state, seat, seat_after(state, seat, steps))
    return cell((state.bidding, 4), (bid - NO_BID, 12))
