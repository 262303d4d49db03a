"""The training loop: rounds of practice hands, each followed by a step of Adam."""

from collections.abc import Iterator
from math import sqrt

import numpy as np

from spades_ai.expert.encoding import empty_table
from spades_ai.expert.kernel.appraisal import APPRAISAL_FEATURES, TRICKS
from spades_ai.expert.kernel.features import FEATURES
from spades_ai.expert.kernel.instructions import CELLS, UNITS
from spades_ai.expert.kernel.native import Records, Weights, compiled, layout
from spades_ai.expert.kernel.table import Table
from spades_ai.expert.weights import Learned, Seating, aligned
from spades_lab.arena.training.practice import NOTES_SHAPE, practise_appraisal, practise_play
from spades_rules import Mode, Rules

_SYLLABUS = {
    Seating.PAIRS: [Rules.of("pairs")] * 3 + [Rules.of("pairs", mode) for mode in Mode],
    Seating.FOUR_ALONE: [Rules.of("solo"), Rules.of("solo"), Rules.of("solo", "jokers")],
    Seating.TWO_ALONE: [Rules.of("cutthroat", players=2)],
}
_PLAY_HANDS, _APPRAISAL_HANDS = 32, 192
_POLICY_RATE, _APPRAISAL_RATE = 0.004, 0.004
_FIRST_TEMPERATURE, _LAST_TEMPERATURE = 5.0, 1.5


class Adam:
    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self.gradient = np.zeros_like(weights)
        self._drift = np.zeros(weights.size, np.float32)
        self._power = np.zeros(weights.size, np.float32)

    def climb(self, rate: float) -> None:
        weights, gradient = self.weights.ravel(), self.gradient.ravel()
        _climb(weights, gradient, self._drift, self._power, np.float32(rate))


def untrained(seed: int) -> Learned:
    noise = np.random.default_rng(seed).standard_normal((FEATURES, 1, UNITS), np.float32)
    policy = np.repeat(0.05 * noise, CELLS, axis=1)
    appraisal = np.zeros((2, APPRAISAL_FEATURES, CELLS), np.float32)
    appraisal[TRICKS, :3] = 1
    return Learned(aligned(policy), appraisal)


def train(learned: Learned, seating: Seating, rounds: int, seed: int) -> Iterator[int]:
    """Improves the weights in place, and yields after each round."""
    luck = np.random.default_rng(seed)
    syllabus = np.array([empty_table(rules) for rules in _SYLLABUS[seating]], layout(Table))
    scratch, notes = syllabus[:1].copy(), np.zeros(NOTES_SHAPE)
    policy, appraisal = Adam(learned.policy), Adam(learned.appraisal)

    def fresh(hands: int) -> Records:
        tables = luck.choice(syllabus, hands)
        tables["luck"] = luck.integers(2**63, size=hands)
        return tables

    for done in range(rounds):
        to_go = 1 - done / rounds
        temperature = _LAST_TEMPERATURE + (_FIRST_TEMPERATURE - _LAST_TEMPERATURE) * to_go**2
        weights = learned.policy, learned.appraisal
        practise_play(fresh(_PLAY_HANDS), *weights, temperature, scratch, notes, policy.gradient)
        practise_appraisal(fresh(_APPRAISAL_HANDS), *weights, scratch, appraisal.gradient)
        policy.climb(_POLICY_RATE * to_go)
        appraisal.climb(_APPRAISAL_RATE * to_go)
        yield done


@compiled
def _climb(
    weights: Weights, gradient: Weights, drift: Weights, power: Weights, rate: np.float32
) -> None:
    # The tiny terms keep the moments of idle weights from decaying into slow subnormal numbers.
    for index in range(len(weights)):
        slope, gradient[index] = gradient[index], 0
        drift[index] += 0.1 * (slope - drift[index]) + 1e-20
        power[index] += 0.002 * (slope * slope - power[index]) + 1e-20
        weights[index] += rate * drift[index] / (sqrt(power[index]) + 1.0)
