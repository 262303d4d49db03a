"""A good club player: has the expert's feel for cards, but doesn't work a position out, and now
and then falls back on a rule of thumb. It loads numba, as the expert does."""

from spades_ai import expert, standard
from spades_ai.expert.candidates import is_conventional
from spades_ai.seeding import random_for
from spades_rules import Action, Card, Phase, View

_RULE_OF_THUMB_CHANCE = 0.27


def decide(view: View, seed: int) -> Action:
    if random_for(view, seed).random() < _RULE_OF_THUMB_CHANCE:
        action = standard.decide(view)
        if view.phase is not Phase.PLAY or is_conventional(view, Card(action)):
            return action
    return expert.instinct(view)
