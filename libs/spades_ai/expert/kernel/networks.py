"""The learned weights, as the kernel takes them."""

from typing import NamedTuple

from spades_ai.expert.kernel.jit import Weights

POINTS_A_LOGIT = 1.5
"""The card network's unit. The networks for nil and the draft count in `POINTS_AN_OUTPUT`."""
POINTS_AN_OUTPUT = 25.0


class Networks(NamedTuple):
    cards: Weights
    """How good a card is to play."""
    habits: Weights
    """How likely a player of any strength is to play a card."""
    tricks: Weights
    """How many tricks to bid."""
    nil: Weights
    """How much better nil is than that."""
    picks: Weights
    """How much better it is to keep a drawn card than to discard it."""
    score: Weights
    """What a score does to a side's odds of winning the game."""
