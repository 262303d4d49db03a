"""The random numbers behind the weaker levels' mistakes."""

from random import Random

from spades_ai.legal_actions import seat_to_act
from spades_rules import View


def random_for(view: View, seed: int) -> Random:
    """The position joins the seed, so that one seed for a game does not repeat one mistake."""
    return Random(f"{seed} {seat_to_act(view)} {view.hand_number} {view.phase} {len(view.hand)}")
