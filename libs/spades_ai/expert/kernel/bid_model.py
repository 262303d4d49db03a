"""How sampled seats bid, and so how well a hand explains a bid that was really made."""

from math import exp

from spades_ai.expert.kernel.card_sets import SPADES
from spades_ai.expert.kernel.hand_state import (
    FREE_BIDS,
    MIRROR,
    NIL,
    NO_BID,
    SUICIDE,
    WHIZ,
    HandState,
    has_partners,
    place_bid,
    seat_after,
)
from spades_ai.expert.kernel.hand_strength import bid_before, estimate_hand
from spades_ai.expert.kernel.intrinsics import count
from spades_ai.expert.kernel.jit import Weights, compiled, inlined
from spades_ai.expert.kernel.rng import random_fraction
from spades_rules.bidding import BOARD
from spades_rules.scoring import BIG_CONTRACT

# The margins and nil thresholds below are close to an equilibrium in self-play.
_MARGIN_AMONG_FOUR, _MARGIN_BETWEEN_TWO = 0.65, 1.2
_ODDS_GAINED_BY_A_PASS, _WORTH_TRYING_FOR_TEN = 1.5, 8.8
_BID_SPREAD = 3.6
_NIL_SHARPNESS = 1.8
# Some players bid hopeless nils and others never bid nil, so no legal bid is ruled out.
_NIL_FLOOR, _NUMBER_FLOOR, _ILLEGAL_BID_LIKELIHOOD = 0.002, 0.15, 1e-9
# The discount is capped, so that a risky nil is still bid when nothing else can win.
_SAFE_NIL_CHANCE, _DISCOUNT_PER_RISK, _MAX_DISCOUNT = 0.8, 1.6, 0.7


@compiled
def finish_bidding(state: HandState, hand_weights: Weights) -> None:
    for step in range(1, state.players + 1):
        seat = seat_after(state, state.dealer, step)
        if state.bids[seat] == NO_BID:
            _, number, nil_advantage = weigh_bids(state, seat, state.piles[seat], hand_weights)
            place_bid(state, seat, NIL if nil_advantage > 0 else number)


@compiled
def bid_likelihood(state: HandState, seat: int, hand: int, hand_weights: Weights) -> float:
    bid = state.bids[seat]
    if bid == NO_BID or state.blind[seat] or state.bids_itself:
        return 1.0
    if state.bidding == MIRROR:
        return _ILLEGAL_BID_LIKELIHOOD ** abs(count(hand & SPADES) - bid)

    tricks, number, nil_advantage = weigh_bids(state, seat, hand, hand_weights)
    nil_chance = 1 / (1 + exp(-_NIL_SHARPNESS * nil_advantage))
    if bid == NIL:
        return nil_chance + _NIL_FLOOR
    not_nil = 1 - nil_chance + _NUMBER_FLOOR
    if state.bidding == WHIZ:
        return not_nil * _ILLEGAL_BID_LIKELIHOOD ** abs(number - bid)
    error = bid - max(tricks, _lowest_number(state, _partners_bid(state, seat)))
    return not_nil / (1 + error * error / _BID_SPREAD) ** 4


@compiled
def weigh_bids(
    state: HandState, seat: int, hand: int, hand_weights: Weights
) -> tuple[float, int, float]:
    """The tricks worth bidding, the nearest legal number, and how much better nil looks."""
    tricks, nil_odds = estimate_hand(state, seat, hand, hand_weights)
    tricks -= _MARGIN_BETWEEN_TWO if state.players == 2 else _MARGIN_AMONG_FOUR
    nil_odds += _ODDS_GAINED_BY_A_PASS * state.nil_pass
    partners_bid = _partners_bid(state, seat)
    lowest_number = _lowest_number(state, partners_bid)
    number = count(hand & SPADES)
    if state.bidding in (FREE_BIDS, SUICIDE):
        number = min(max(int(tricks + 0.5), lowest_number), state.tricks_left)
        if (
            state.ten_for_200
            and partners_bid > NIL
            and partners_bid + tricks > _WORTH_TRYING_FOR_TEN
        ):
            number = max(lowest_number, BIG_CONTRACT - partners_bid)

    forced = 99.0
    if number == NIL or (state.bidding == SUICIDE and partners_bid > NIL):
        return tricks, number, forced
    is_under_board = state.board and NO_BID < partners_bid < BOARD
    if not state.nil_allowed or state.bidding == MIRROR or is_under_board:
        return tricks, number, -forced
    if state.bidding == SUICIDE:
        return tricks, number, -forced if partners_bid == NIL else nil_odds + 3.2 - 0.55 * tricks
    if not has_partners(state):
        return tricks, number, nil_odds - 0.1 - 0.45 * tricks
    overbid = max(0.0, number - tricks - _MARGIN_AMONG_FOUR)
    return tricks, number, nil_odds - 0.45 - 0.28 * tricks + 0.75 * overbid - (partners_bid == NIL)


@compiled
def discounts_nil(state: HandState, seat: int, hand_weights: Weights) -> bool:
    """Whether to count the seat's nil as broken in this deal, however the cards fall.

    Real opponents break more nils than sampled ones do, and a partner dislikes a gamble. So the
    riskier a freely chosen nil is, the fewer of its sampled successes are counted.
    """
    if state.bidding != FREE_BIDS or not has_partners(state):
        return False
    _, nil_odds = estimate_hand(state, seat, state.piles[seat], hand_weights)
    risk = _SAFE_NIL_CHANCE - 1 / (1 + exp(-nil_odds))
    return random_fraction(state) < min(_DISCOUNT_PER_RISK * risk, _MAX_DISCOUNT)


@inlined
def _partners_bid(state: HandState, seat: int) -> int:
    return bid_before(state, seat, seat_after(state, seat, 2)) if has_partners(state) else NO_BID


@inlined
def _lowest_number(state: HandState, partners_bid: int) -> int:
    if state.board and partners_bid != NO_BID:
        return max(1, BOARD - partners_bid)
    return 4 if state.bidding == SUICIDE else 1
