"""Tries each action in each sampled deal, and plays the hand to its end."""

from spades_ai.expert.kernel.features.stakes import note_stakes
from spades_ai.expert.kernel.hand_state import (
    NIL,
    HandState,
    lead_low_club,
    place_bid,
    play,
    side_of,
)
from spades_ai.expert.kernel.jit import Floats, Integers, Records, compiled, entry_point, inlined
from spades_ai.expert.kernel.models.bidding import finish_bidding
from spades_ai.expert.kernel.models.card_play import NOBODY, play_out
from spades_ai.expert.kernel.models.drafting import finish_draft, pick
from spades_ai.expert.kernel.models.passing import finish_passing, pass_card, plan_passes
from spades_ai.expert.kernel.models.win_chance import score_lead, win_chance
from spades_ai.expert.kernel.networks import Networks
from spades_ai.expert.kernel.scoring import score_hand

# An action is a card's number, or one of these plus a bid's tricks or another card's number.
BID, KEEP, DISCARD, BLIND, LOOK, PASS = range(64, 448, 64)
OUTCOMES = WIN_CHANCE, LEAD = range(2)


@entry_point
def roll_out_actions(
    deals: Records,
    seat: int,
    wavers: bool,
    actions: Integers,
    networks: Networks,
    scratch: Records,
    outcomes: Floats,
) -> None:
    """Fills `outcomes[outcome, action, deal]`. `scratch` has room for a state."""
    state, side = scratch[0], side_of(deals[0], seat)
    for deal in range(len(deals)):
        for action in range(len(actions)):
            scratch[0] = deals[deal]
            _take(state, seat, actions[action])
            if actions[action] >= BID:
                finish_draft(state, networks.picks)
                finish_bidding(state, networks)
                if actions[action] < PASS:
                    plan_passes(state)
                begin_play(state, networks)
            play_out(state, networks.cards, seat if wavers else NOBODY)
            score_hand(state)
            outcomes[WIN_CHANCE, action, deal] = win_chance(state, side, networks.score)
            outcomes[LEAD, action, deal] = score_lead(state, side)


@compiled
def begin_play(state: HandState, networks: Networks) -> None:
    finish_passing(state, networks.nil)
    note_stakes(state)
    lead_low_club(state)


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
