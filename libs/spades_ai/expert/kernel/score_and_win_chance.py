"""What a finished hand does to the score, and to each side's chance of winning the game."""

from math import exp, sqrt

from spades_ai.expert.kernel.hand_state import NIL, HandState
from spades_ai.expert.kernel.jit import compiled, inlined
from spades_rules.scoring import BIG_CONTRACT, BIG_CONTRACT_POINTS, POINTS_A_BAG, POINTS_A_TRICK

_LAST_HANDS_SHARE = 0.7
_HANDS_IN_MID_GAME = 3.0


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


@compiled
def win_chance(state: HandState, side: int) -> float:
    """For a scored hand: certain if the game is over, and otherwise a race of random walks."""
    top, bottom, leaders = state.scores[0], state.scores[0], 0
    for rival in range(state.sides):
        top, bottom = max(top, state.scores[rival]), min(bottom, state.scores[rival])
    for rival in range(state.sides):
        leaders += state.scores[rival] == top
    is_at_an_end = top >= state.target or bottom <= state.losing_score
    if not state.hands_to_limit or (is_at_an_end and leaders == 1):
        return 1.0 if state.scores[side] == top else 0.0

    hands = _LAST_HANDS_SHARE + max(0, state.target - top) / state.points_per_hand
    hands = min(hands, state.hands_to_limit)
    ours, all_odds = expected_score(state, side, hands), 1.0
    for rival in range(state.sides):
        if rival != side:
            all_odds += exp(
                (expected_score(state, rival, hands) - ours) / (state.lead_scale * sqrt(hands))
            )
    return 1 / all_odds


@compiled
def score_lead(state: HandState, side: int) -> float:
    """The side's prospects, less the average of its rivals', as if the game had far to go."""
    points = 0.0
    for other in range(state.sides):
        share = 1 if other == side else -1 / (state.sides - 1)
        points += expected_score(state, other, _HANDS_IN_MID_GAME) * share
    return points


@compiled
def expected_score(state: HandState, side: int, hands: float) -> float:
    """The score, less the bag penalties that are likely in that many more hands."""
    limit = state.bags_in_a_penalty
    if not limit:
        return state.scores[side]
    cycles, bags = divmod(state.bags[side] + state.bags_per_hand * hands, limit)
    spread = 0.75 * sqrt(hands)
    last_penalty = _logistic(bags / spread) if cycles else 1.0
    next_penalty = _logistic((bags - limit) / spread)
    return state.scores[side] - POINTS_A_BAG * limit * (cycles - 1 + last_penalty + next_penalty)


@inlined
def _logistic(log_odds: float) -> float:
    return 1 / (1 + exp(-log_odds))
