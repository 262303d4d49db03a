"""What the networks make of each action at a glance, with no search."""

from spades_ai.expert.kernel.card_sets import highest
from spades_ai.expert.kernel.hand_state import NIL, HandState, choices, side_of
from spades_ai.expert.kernel.jit import Floats, Integers, Records, compiled, entry_point
from spades_ai.expert.kernel.models.bidding import nearest_number, weigh_bids
from spades_ai.expert.kernel.models.card_play import card_logit
from spades_ai.expert.kernel.models.drafting import keep_advantage
from spades_ai.expert.kernel.models.win_chance import points_a_win
from spades_ai.expert.kernel.networks import POINTS_A_LOGIT, Networks
from spades_ai.expert.kernel.observations import Observations, replay
from spades_ai.expert.kernel.rollout import BID, KEEP

_POINTS_A_SQUARED_TRICK = 6.0


@entry_point
def rate_actions(
    known: HandState,
    observed: Observations,
    actions: Integers,
    networks: Networks,
    history: Records,
    worth: Floats,
) -> None:
    """Fills `worth` with win chances, of which only the differences mean anything."""
    replay(known, observed, history)
    state, seat = history[observed.play_count], observed.seat
    rate = points_a_win(state, side_of(state, seat), networks.score)
    for index in range(len(actions)):
        worth[index] = _points(state, seat, actions[index], networks) / rate


@compiled
def _points(state: HandState, seat: int, action: int, networks: Networks) -> float:
    kind, detail = action & ~63, action & 63
    if action < BID:
        lowest_equal = highest(choices(state) & ~(-2 << action))
        return POINTS_A_LOGIT * card_logit(state, lowest_equal, networks.cards)
    if kind == KEEP:
        return keep_advantage(state, seat, detail, networks.picks)
    if kind != BID:
        return 0.0
    tricks, nil_advantage = weigh_bids(state, seat, networks)
    if detail == NIL:
        return nil_advantage
    least = (nearest_number(state, seat, tricks) - tricks) ** 2
    return _POINTS_A_SQUARED_TRICK * (least - (detail - tricks) ** 2)
