"""What the scoresheet says of how each seat bids.

A seat is taken to be of one of a few kinds, and each hand makes some kinds likelier. A single hand
says little, so it takes several to move the estimate far.
"""

from math import exp
from typing import NamedTuple

from spades_rules import Bid, Mode, View


class Kind(NamedTuple):
    share: float
    bid_bias: float
    nil_bias: float
    made_nils: float
    """With `failed_nils`, a share of its hands."""
    failed_nils: float


_KINDS = (
    Kind(0.60, bid_bias=0.0, nil_bias=0, made_nils=0.07, failed_nils=0.025),
    Kind(0.14, bid_bias=0.5, nil_bias=0, made_nils=0.06, failed_nils=0.02),
    Kind(0.09, bid_bias=1.4, nil_bias=0, made_nils=0.06, failed_nils=0.02),
    Kind(0.10, bid_bias=-0.8, nil_bias=0, made_nils=0.06, failed_nils=0.02),
    Kind(0.07, bid_bias=0.3, nil_bias=45, made_nils=0.13, failed_nils=0.12),
)
_USUAL_OVERTRICKS = {4: 0.55, 3: 0.8, 2: 1.1}
_OVERTRICKS_SPREAD, _MOST_SURPRISE = 1.15, 3.0
# A seat that bid one more tries harder, and wins part of it.
_SHORTFALL_FOR_EACH_TRICK_OVERBID = 0.75


def biases_of(view: View, seat: int) -> tuple[float, float]:
    """By how many tricks the seat outbids the expert, and by how many points it favours nil."""
    weights = [kind.share * _likelihood(view, seat, kind) for kind in _KINDS]
    bid = sum(weight * kind.bid_bias for weight, kind in zip(weights, _KINDS, strict=True))
    nil = sum(weight * kind.nil_bias for weight, kind in zip(weights, _KINDS, strict=True))
    return bid / sum(weights), nil / sum(weights)


def _likelihood(view: View, seat: int, kind: Kind) -> float:
    if view.rules.mode not in (Mode.STANDARD, Mode.JOKERS):
        return 1.0  # The mode bids more than the player does.
    usual = _USUAL_OVERTRICKS[view.rules.players]
    expected, chance = usual - _SHORTFALL_FOR_EACH_TRICK_OVERBID * kind.bid_bias, 1.0
    for result in view.results:
        bid, tricks = result.bids[seat], result.tricks[seat]
        if bid is Bid.NIL:
            chance *= kind.failed_nils if tricks else kind.made_nils
        elif bid is not None and not bid.is_nil:
            surprise = min(abs(tricks - bid.tricks - expected) / _OVERTRICKS_SPREAD, _MOST_SURPRISE)
            chance *= (1 - kind.made_nils - kind.failed_nils) * exp(-(surprise**2) / 2)
    return chance
