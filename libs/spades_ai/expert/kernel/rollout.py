"""Tries each action in each sampled deal, and plays the hand to its end."""

from spades_ai.expert.kernel.bid_model import discounts_nil, finish_bidding
from spades_ai.expert.kernel.draft_model import finish_draft, pick
from spades_ai.expert.kernel.hand_state import (
    NIL,
    HandState,
    lead_low_club,
    place_bid,
    play,
    side_of,
)
from spades_ai.expert.kernel.jit import Floats, Integers, Records, Weights, entry_point, inlined
from spades_ai.expert.kernel.passing_model import finish_passing, pass_card, plan_passes
from spades_ai.expert.kernel.policy import play_out
from spades_ai.expert.kernel.score_and_win_chance import score_hand, score_lead, win_chance

# An action is a card's number, or one of these plus a bid's tricks or another card's number.
BID, KEEP, DISCARD, BLIND, LOOK, PASS = range(64, 448, 64)
OUTCOMES = WIN_CHANCE, CAUTIOUS_CHANCE, CAUTIOUS_LEAD = range(3)


@entry_point
def roll_out_actions(
    deals: Records,
    seat: int,
    actions: Integers,
    policy: Weights,
    hand_weights: Weights,
    scratch: Records,
    outcomes: Floats,
) -> None:
    """Fills `outcomes[outcome, action, deal]`. The cautious ones discount a risky nil.

    `scratch` has room for two states.
    """
    state, cautious = scratch[0], scratch[1]
    side = side_of(deals[0], seat)
    for deal in range(len(deals)):
        for action in range(len(actions)):
            scratch[0] = deals[deal]
            _take(state, seat, actions[action])
            finish_draft(state)
            if actions[action] >= BID:
                finish_bidding(state, hand_weights)
                if actions[action] < PASS:
                    plan_passes(state)
                finish_passing(state, hand_weights)
            is_discounted = actions[action] == BID + NIL and discounts_nil(
                state, seat, hand_weights
            )
            lead_low_club(state)
            play_out(state, policy)
            if is_discounted:
                scratch[1] = state
            score_hand(state)
            chance, lead = win_chance(state, side), score_lead(state, side)
            outcomes[WIN_CHANCE, action, deal] = chance
            if is_discounted:
                cautious.won[seat] = max(cautious.won[seat], 1)
                score_hand(cautious)
                chance, lead = win_chance(cautious, side), score_lead(cautious, side)
            outcomes[CAUTIOUS_CHANCE, action, deal] = chance
            outcomes[CAUTIOUS_LEAD, action, deal] = lead


@inlined
def _take(state: HandState, seat: int, action: int) -> None:
    kind, detail = action & ~63, action & 63
    if kind == BLIND:
        state.blind[seat] = True
        place_bid(state, seat, NIL)
    elif kind in (KEEP, DISCARD):
        pick(state, seat, detail, kind == KEEP)
    elif kind == BID:
        place_bid(state, seat, detail)
    elif kind == PASS:
        pass_card(state, seat, detail)
    elif kind != LOOK:
        play(state, detail)
