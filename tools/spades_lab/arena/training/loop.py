"""The training loop: rounds of self-play, each followed by a step of Adam."""

from collections.abc import Iterator
from math import sqrt

import numpy as np

from spades_ai.expert.encoding import empty_state
from spades_ai.expert.kernel.features import FEATURES
from spades_ai.expert.kernel.hand_state import HandState
from spades_ai.expert.kernel.hand_strength import STRENGTH_FEATURES, TRICKS
from spades_ai.expert.kernel.intrinsics import CELLS, UNITS
from spades_ai.expert.kernel.jit import Records, Weights, compiled, layout
from spades_ai.expert.weights import Model, Seating, aligned
from spades_lab.arena.training.self_play import (
    CARD_STATS_SHAPE,
    add_hand_gradient,
    add_policy_gradient,
)
from spades_rules import Mode, Rules

_TRAINING_RULES = {
    Seating.PAIRS: [Rules.of("pairs")] * 3 + [Rules.of("pairs", mode) for mode in Mode],
    Seating.FOUR_ALONE: [Rules.of("solo"), Rules.of("solo"), Rules.of("solo", "jokers")],
    Seating.THREE_ALONE: [Rules.of("cutthroat", players=3)],
    Seating.TWO_ALONE: [Rules.of("cutthroat", players=2)],
}
_PLAY_HANDS, _STRENGTH_HANDS = 32, 192
_POLICY_RATE, _STRENGTH_RATE = 0.004, 0.004
_FIRST_TEMPERATURE, _LAST_TEMPERATURE = 5.0, 1.5


class Adam:
    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self.gradient = np.zeros_like(weights)
        self._first_moment = np.zeros(weights.size, np.float32)
        self._second_moment = np.zeros(weights.size, np.float32)

    def step(self, rate: float) -> None:
        weights, gradient = self.weights.ravel(), self.gradient.ravel()
        _adam_step(weights, gradient, self._first_moment, self._second_moment, np.float32(rate))


def untrained(seed: int) -> Model:
    noise = np.random.default_rng(seed).standard_normal((FEATURES, 1, UNITS), np.float32)
    policy = np.repeat(0.05 * noise, CELLS, axis=1)
    hand_weights = np.zeros((2, STRENGTH_FEATURES, CELLS), np.float32)
    hand_weights[TRICKS, :3] = 1
    return Model(aligned(policy), hand_weights)


def train(model: Model, seating: Seating, rounds: int, seed: int) -> Iterator[int]:
    """Improves the weights in place, and yields after each round."""
    rng = np.random.default_rng(seed)
    templates = np.array(
        [empty_state(rules) for rules in _TRAINING_RULES[seating]], layout(HandState)
    )
    scratch, card_stats = templates[:1].copy(), np.zeros(CARD_STATS_SHAPE)
    policy_adam, hand_adam = Adam(model.policy), Adam(model.hand_weights)

    def new_states(hands: int) -> Records:
        states = rng.choice(templates, hands)
        states["rng_state"] = rng.integers(2**63, size=hands)
        return states

    for done in range(rounds):
        remaining = 1 - done / rounds
        temperature = _LAST_TEMPERATURE + (_FIRST_TEMPERATURE - _LAST_TEMPERATURE) * remaining**2
        weights = model.policy, model.hand_weights
        add_policy_gradient(
            new_states(_PLAY_HANDS),
            *weights,
            temperature,
            scratch,
            card_stats,
            policy_adam.gradient,
        )
        add_hand_gradient(new_states(_STRENGTH_HANDS), *weights, scratch, hand_adam.gradient)
        policy_adam.step(_POLICY_RATE * remaining)
        hand_adam.step(_STRENGTH_RATE * remaining)
        yield done


@compiled
def _adam_step(
    weights: Weights,
    gradient: Weights,
    first_moment: Weights,
    second_moment: Weights,
    rate: np.float32,
) -> None:
    # The tiny terms keep the moments of idle weights from decaying into slow subnormal numbers.
    for index in range(len(weights)):
        slope, gradient[index] = gradient[index], 0
        first_moment[index] += 0.1 * (slope - first_moment[index]) + 1e-20
        second_moment[index] += 0.002 * (slope * slope - second_moment[index]) + 1e-20
        weights[index] += rate * first_moment[index] / (sqrt(second_moment[index]) + 1.0)
