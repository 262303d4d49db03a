"""A side's chance of winning the game: a race of random walks, corrected by a small network."""

from math import exp, sqrt

from spades_ai.expert.kernel.hand_state import MIRROR, SUICIDE, WHIZ, HandState, seat_after
from spades_ai.expert.kernel.jit import Weights, compiled, inlined, vectorised
from spades_ai.expert.kernel.scoring import is_game_over, top_score
from spades_rules.scoring import POINTS_A_BAG

SCORE_INPUTS, SCORE_UNITS = 14, 32
"""The weights have a row for each input, and then one for the output."""

_LAST_HANDS_SHARE = 0.7
_HANDS_IN_MID_GAME = 3.0
_LEAST_DOUBT = 0.06


@compiled
def win_chance(state: HandState, side: int, weights: Weights) -> float:
    """For a scored hand. It is certain if the game is over."""
    if is_game_over(state):
        return 1.0 if state.scores[side] == top_score(state) else 0.0
    return _chance_with_hands_to_go(state, side, weights)


@compiled
def points_a_win(state: HandState, side: int, weights: Weights) -> float:
    """For a hand not yet scored: the points that a win is worth at this score."""
    state.hands_to_limit += 1
    chance, spread = _chance_with_hands_to_go(state, side, weights), _spread(state)
    state.hands_to_limit -= 1
    return spread / max(chance * (1 - chance), _LEAST_DOUBT)


@compiled
def _chance_with_hands_to_go(state: HandState, side: int, weights: Weights) -> float:
    ours = all_odds = 0.0
    for each in range(state.sides):
        odds = exp(plain_log_odds(state, each) + _correction(score_inputs(state, each), weights))
        all_odds += odds
        if each == side:
            ours = odds
    return ours / all_odds


@inlined
def plain_log_odds(state: HandState, side: int) -> float:
    return (expected_score(state, side, _hands_to_go(state)) - top_score(state)) / _spread(state)


@inlined
def score_inputs(state: HandState, side: int) -> tuple[float, ...]:
    ours, theirs = state.scores[side], -(10**9)
    for other in range(state.sides):
        theirs = theirs if other == side else max(theirs, state.scores[other])
    deals_in = seat_after(state, side, -state.dealer - 1)
    return (
        1.0,
        min(max(ours - theirs, -600), 600) / 150,
        min(max(ours - theirs, -600), 600) / _spread(state) / 2,
        min(max(state.target - ours, 0), 400) / 100,
        min(max(state.target - theirs, 0), 400) / 100,
        2 / _hands_to_go(state),
        2 / state.hands_to_limit,
        2 * state.bags[side] / max(state.bags_in_a_penalty, 1) * (state.bags_in_a_penalty > 0),
        max(200 - ours + state.losing_score, 0) / 100,
        1.0 * (deals_in & state.side_mask == 0),
        1.0 * (deals_in == 1),
        1.0 * (state.bidding == WHIZ),
        1.0 * (state.bidding == MIRROR),
        1.0 * (state.bidding == SUICIDE),
    )


@vectorised
def _correction(inputs: tuple[float, ...], weights: Weights) -> float:
    total = 0.0
    for unit in range(SCORE_UNITS):
        hidden = 0.0
        for index in range(SCORE_INPUTS):
            hidden += weights[index, unit] * inputs[index]
        total += (hidden if hidden > 0 else 0.0) * weights[SCORE_INPUTS, unit]
    return total


@inlined
def _hands_to_go(state: HandState) -> float:
    hands = _LAST_HANDS_SHARE + max(0, state.target - top_score(state)) / state.points_per_hand
    return min(hands, state.hands_to_limit)


@inlined
def _spread(state: HandState) -> float:
    return state.lead_scale * sqrt(_hands_to_go(state))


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
