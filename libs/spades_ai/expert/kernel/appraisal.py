"""What a hand is worth before play: learned weights, added up over its cards and its shape."""

from spades_ai.expert.kernel.bits import SPADES, above, below, is_spade, lowest, suit_of
from spades_ai.expert.kernel.instructions import cell, count
from spades_ai.expert.kernel.native import Weights, compiled, inlined
from spades_ai.expert.kernel.table import NO_BID, Table, seat_after

TRICKS, NIL_ODDS = range(2)
"""A hand is appraised for the tricks that it takes, and for the log of its odds of making nil."""

HAND_FEATURES = 6
APPRAISAL_FEATURES = HAND_FEATURES + 4


@compiled
def appraise(table: Table, seat: int, hand: int, appraisal: Weights) -> tuple[float, float]:
    tricks = nil_odds = 0.0
    for feature, index in enumerate(hand_cells(table, seat, hand)):
        tricks += appraisal[TRICKS, feature, index]
        nil_odds += appraisal[NIL_ODDS, feature, index]
    cards = hand
    while cards:
        feature, from_above, from_below = card_cells(table, hand, lowest(cards))
        tricks += appraisal[TRICKS, feature, from_above]
        nil_odds += appraisal[NIL_ODDS, feature, from_below]
        cards &= cards - 1
    return tricks, nil_odds


@inlined
def hand_cells(table: Table, seat: int, hand: int) -> tuple[int, ...]:
    return (
        _ruffs(hand, SPADES << 16),
        _ruffs(hand, SPADES << 32),
        _ruffs(hand, SPADES << 48),
        _bid_heard(table, seat, 1),
        _bid_heard(table, seat, 2),
        _bid_heard(table, seat, 3),
    )


@inlined
def card_cells(table: Table, hand: int, card: int) -> tuple[int, int, int]:
    """The card's feature, then its cell for taking tricks and its cell for ducking them."""
    has_jokers = count(table.deck & SPADES) > 13
    length, over, under = count(hand & suit_of(card)), above(card), below(card)
    return (
        HAND_FEATURES + 2 * has_jokers + is_spade(card),
        cell((length - 1, 8), (count(table.deck & over), 15), (count(hand & over), 4)),
        cell((length - 1, 8), (count(table.deck & under), 15), (count(hand & under), 4)),
    )


@inlined
def bid_before(table: Table, seat: int, other: int) -> int:
    """The other seat's bid, if it was known when this seat's turn to bid came."""
    first = table.dealer + 1
    is_earlier = seat_after(table, other, -first) < seat_after(table, seat, -first)
    return table.bids[other] if is_earlier or table.blind[other] else NO_BID


@inlined
def _ruffs(hand: int, suit: int) -> int:
    return cell((count(hand & SPADES), 9), (count(hand & suit), 8))


@inlined
def _bid_heard(table: Table, seat: int, steps: int) -> int:
    bid = bid_before(table, seat, seat_after(table, seat, steps))
    return cell((table.bidding, 4), (bid - NO_BID, 12))
