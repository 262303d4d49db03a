"""How sampled seats bid, and so how well a hand explains a bid that was really made."""

from math import exp

from spades_ai.expert.kernel.card_sets import SPADES, above, highest
from spades_ai.expert.kernel.features.bids import bid_rows, known_partners_bid
from spades_ai.expert.kernel.hand_state import (
    MIRROR,
    NIL,
    NO_BID,
    SUICIDE,
    WHIZ,
    HandState,
    place_bid,
    seat_after,
)
from spades_ai.expert.kernel.intrinsics import count, narrow_network
from spades_ai.expert.kernel.jit import Weights, compiled, inlined
from spades_ai.expert.kernel.networks import POINTS_AN_OUTPUT, Networks
from spades_rules.bidding import BOARD

USUAL_BID = 3.0
"""What the network for tricks counts from."""
FORCED = 999.0
"""The advantage of a nil that must be bid, and less that of one that may not be."""

_LOWEST_IN_SUICIDE = 4
_BID_ERROR_SCALE = 1.6
_POINTS_A_NIL_LOGIT = 9.0
_KEPT_TOP_TRUMP_LIKELIHOOD = 0.02
# Some players bid hopeless nils and others never bid nil, so no legal bid is ruled out.
_NIL_FLOOR, _NUMBER_FLOOR, _ILLEGAL_BID_LIKELIHOOD = 0.001, 0.08, 1e-9


@compiled
def finish_bidding(state: HandState, networks: Networks) -> None:
    for step in range(1, state.players + 1):
        seat = seat_after(state, state.dealer, step)
        if state.bids[seat] == NO_BID:
            tricks, nil_advantage = weigh_bids(state, seat, networks)
            place_bid(
                state, seat, NIL if nil_advantage > 0 else nearest_number(state, seat, tricks)
            )


@inlined
def bid_likelihood(state: HandState, seat: int, networks: Networks) -> float:
    bid, spades = state.bids[seat], count(state.piles[seat] & SPADES)
    if bid == NO_BID or state.bids_itself:
        return 1.0
    if bid == NIL and _has_passed(state, seat):
        return _passed_nil_likelihood(state, seat, networks)
    if state.blind[seat]:
        return 1.0
    if state.bidding == MIRROR or (state.bidding == WHIZ and bid not in (NIL, spades)):
        return _ILLEGAL_BID_LIKELIHOOD ** abs(spades - bid)

    tricks, nil_advantage = weigh_bids(state, seat, networks)
    nil_chance = 1 / (1 + exp(-nil_advantage / _POINTS_A_NIL_LOGIT))
    if bid == NIL:
        return nil_chance + _NIL_FLOOR
    not_nil = 1 - nil_chance + _NUMBER_FLOOR
    if state.bidding == WHIZ:
        return not_nil
    error = bid - max(tricks, _lowest_number(state, seat))
    return not_nil / (1 + error * error / _BID_ERROR_SCALE) ** 4


@inlined
def cards_to_pass(state: HandState, seat: int) -> int:
    """How many cards the seat and its partner each pass for its sake, once the bids are in."""
    if state.bids[seat] != NIL or state.bids[seat_after(state, seat, 2)] == NIL:
        return 0
    return state.blind_pass if state.blind[seat] else state.nil_pass


@inlined
def _has_passed(state: HandState, seat: int) -> bool:
    for other in range(state.players):
        if state.bids[other] == NO_BID:
            return False
    return cards_to_pass(state, seat) > 0 and not state.to_pass[seat]


@compiled
def _passed_nil_likelihood(state: HandState, seat: int, networks: Networks) -> float:
    """It has shed its worst cards. A blind nil had no say in the rest, so they may be poor."""
    if state.blind[seat]:
        top_trumps = above(highest(state.deck & SPADES) - state.blind_pass)
        return _KEPT_TOP_TRUMP_LIKELIHOOD ** count(state.piles[seat] & top_trumps)
    advantage = nil_advantage_without_passing(state, seat, networks.nil) + state.nil_bias[seat]
    return 1 / (1 + exp(-advantage / _POINTS_A_NIL_LOGIT)) + _NIL_FLOOR


@inlined
def nil_advantage_without_passing(state: HandState, seat: int, nil_weights: Weights) -> float:
    passes, state.nil_pass = state.nil_pass, 0
    advantage = POINTS_AN_OUTPUT * narrow_network(nil_weights, bid_rows(state, seat))
    state.nil_pass = passes
    return advantage


@compiled
def weigh_bids(state: HandState, seat: int, networks: Networks) -> tuple[float, float]:
    """The tricks that the seat thinks worth bidding, and how many points better nil looks to it."""
    rows, partners = bid_rows(state, seat), known_partners_bid(state, seat)
    tricks = USUAL_BID + narrow_network(networks.tricks, rows) + state.bid_bias[seat]
    if nearest_number(state, seat, tricks) == NIL or (state.bidding == SUICIDE and partners > NIL):
        return tricks, FORCED
    if (
        not state.nil_allowed
        or state.bidding == MIRROR
        or (state.bidding == SUICIDE and partners == NIL)
        or (state.board and NO_BID < partners < BOARD)
    ):
        return tricks, -FORCED
    return tricks, POINTS_AN_OUTPUT * narrow_network(networks.nil, rows) + state.nil_bias[seat]


@inlined
def nearest_number(state: HandState, seat: int, tricks: float) -> int:
    """Of the numbers that the seat may bid."""
    if state.bidding in (WHIZ, MIRROR):
        return count(state.piles[seat] & SPADES)
    return min(max(int(tricks + 0.5), _lowest_number(state, seat)), state.tricks_left)


@inlined
def _lowest_number(state: HandState, seat: int) -> int:
    if state.board and known_partners_bid(state, seat) != NO_BID:
        return max(1, BOARD - known_partners_bid(state, seat))
    return _LOWEST_IN_SUICIDE if state.bidding == SUICIDE else 1
