"""What a finished hand does to the score, and to each side's chance of winning the game."""

from math import exp, sqrt

from spades_ai.expert.kernel.hand_state import NIL, HandState, side_of
from spades_ai.expert.kernel.jit import compiled, inlined
from spades_rules import Bid
from spades_rules.scoring import BAG_PENALTY, BAGS_IN_A_PENALTY, NIL_POINTS, POINTS_A_TRICK

_NIL, _BLIND_NIL = NIL_POINTS[Bid.NIL], NIL_POINTS[Bid.BLIND]
_LAST_HANDS_SHARE = 0.7
_HANDS_IN_MID_GAME = 3.0


@compiled
def score_hand(state: HandState) -> None:
    for seat in range(state.players):
        side, won = side_of(state, seat), state.won[seat]
        if state.bids[seat] == NIL:
            stake = _BLIND_NIL if state.blind[seat] else _NIL
            state.scores[side] += -stake if won else stake
            state.bags[side] += won
        else:
            points = POINTS_A_TRICK * state.bids[seat]
            state.scores[side] += -points if state.needs[side] > 0 else points
    for side in range(state.sides):
        overtricks = max(0, -state.needs[side])
        penalties, state.bags[side] = divmod(state.bags[side] + overtricks, BAGS_IN_A_PENALTY)
        state.scores[side] += overtricks - BAG_PENALTY * penalties


@compiled
def win_chance(state: HandState, side: int) -> float:
    """For a scored hand: certain if the game is over, and otherwise a race of random walks."""
    top, leaders = state.scores[0], 0
    for rival in range(state.sides):
        top = max(top, state.scores[rival])
    for rival in range(state.sides):
        leaders += state.scores[rival] == top
    if not state.hands_to_limit or (top >= state.target and leaders == 1):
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
    cycles, bags = divmod(state.bags[side] + state.bags_per_hand * hands, BAGS_IN_A_PENALTY)
    spread = 0.75 * sqrt(hands)
    last_penalty = _logistic(bags / spread) if cycles else 1.0
    next_penalty = _logistic((bags - BAGS_IN_A_PENALTY) / spread)
    return state.scores[side] - BAG_PENALTY * (cycles - 1 + last_penalty + next_penalty)


@inlined
def _logistic(log_odds: float) -> float:
    return 1 / (1 + exp(-log_odds))
