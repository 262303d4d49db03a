"""What is played for: the house's scoring, and how near the game is to its end."""

from spades_ai.expert.kernel.hand_state import NIL, NO_BID, HandState, has_partners
from spades_ai.expert.kernel.intrinsics import cell, leading_zeros
from spades_ai.expert.kernel.jit import compiled, inlined
from spades_rules.scoring import POINTS_A_TRICK

_ONE_GOOD_HAND, _A_FEW_BAGS = 70, 5


@inlined
def house_cell(state: HandState) -> int:
    missed = (state.cost_per_trick_bid == 0) + (state.cost_per_trick_short > 0)
    return cell((bag_rule(state), 4), (missed, 3))


@inlined
def bag_rule(state: HandState) -> int:
    """0 where bags are free."""
    return 0 if state.bids_itself else state.bags_in_a_penalty // 5 + 3 * (state.cost_per_bag > 0)


@inlined
def points_if_made(state: HandState, seat: int, bid: int) -> int:
    if bid == NO_BID:
        return POINTS_A_TRICK * (state.tricks_left // state.players)
    return state.nil_points << state.blind[seat] if bid == NIL else POINTS_A_TRICK * bid


@inlined
def nearness(state: HandState, score: int) -> int:
    """From 0, for a score that is far from ending the game, to 3, for one that ends it."""
    short = state.target - score if state.hands_to_limit else 0
    return (short <= _ONE_GOOD_HAND) + (short <= _A_FEW_BAGS) + (short <= 0)


@inlined
def stakes_cell(state: HandState, ours: int, theirs: int) -> int:
    size = min(64 - leading_zeros(abs(ours - theirs) >> 2), 7)
    lead = 8 + size if ours > theirs else 7 - size
    return cell((nearness(state, ours), 4), (nearness(state, theirs), 4), (lead, 16))


@compiled
def note_stakes(state: HandState) -> None:
    """For a hand whose bids are all in."""
    for side in range(state.sides):
        theirs = -(10**9)
        for other in range(state.sides):
            if other != side and _score_if_made(state, other) > theirs:
                state.rivals[side], theirs = other, _score_if_made(state, other)
        state.stakes[side] = stakes_cell(state, _score_if_made(state, side), theirs)


@inlined
def _score_if_made(state: HandState, side: int) -> int:
    score = state.scores[side] + points_if_made(state, side, state.bids[side])
    if has_partners(state):
        score += points_if_made(state, side + 2, state.bids[side + 2])
    return score
