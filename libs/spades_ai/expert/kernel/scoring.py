"""What a finished hand does to the score."""

from spades_ai.expert.kernel.hand_state import NIL, HandState
from spades_ai.expert.kernel.jit import compiled, inlined
from spades_rules.scoring import BIG_CONTRACT, BIG_CONTRACT_POINTS, POINTS_A_BAG, POINTS_A_TRICK


@compiled
def score_hand(state: HandState) -> None:
    for side in range(state.sides):
        contract = wasted_tricks = tricks = 0
        for seat in range(side, state.players, state.sides):
            contract, tricks = contract + state.bids[seat], tricks + state.won[seat]
            if state.bids[seat] == NIL:
                stake = state.nil_points << state.blind[seat]
                state.scores[side] += -stake if state.won[seat] else stake
                wasted_tricks += state.won[seat] * (1 - state.nil_helps)
        if state.bids_itself:
            state.scores[side] += POINTS_A_TRICK * tricks
            continue
        overtricks = max(0, -state.needs[side])
        state.scores[side] += _contract_points(state, contract, state.needs[side])
        state.scores[side] += state.overtrick_points * overtricks
        _add_bags(state, side, overtricks + wasted_tricks)


@inlined
def _contract_points(state: HandState, contract: int, short: int) -> int:
    if short > 0:
        return -state.cost_per_trick_bid * contract - state.cost_per_trick_short * short
    if state.ten_for_200 and contract >= BIG_CONTRACT:
        return BIG_CONTRACT_POINTS
    return POINTS_A_TRICK * contract


@inlined
def _add_bags(state: HandState, side: int, bags: int) -> None:
    state.scores[side] -= state.cost_per_bag * bags
    if state.bags_in_a_penalty:
        penalties, state.bags[side] = divmod(state.bags[side] + bags, state.bags_in_a_penalty)
        state.scores[side] -= POINTS_A_BAG * state.bags_in_a_penalty * penalties


@inlined
def is_game_over(state: HandState) -> bool:
    """For a scored hand."""
    top, bottom, leaders = top_score(state), state.scores[0], 0
    for side in range(state.sides):
        bottom, leaders = min(bottom, state.scores[side]), leaders + (state.scores[side] == top)
    is_at_an_end = top >= state.target or bottom <= state.losing_score
    return state.hands_to_limit == 0 or (is_at_an_end and leaders == 1)


@inlined
def top_score(state: HandState) -> int:
    top = state.scores[0]
    for side in range(state.sides):
        top = max(top, state.scores[side])
    return top
