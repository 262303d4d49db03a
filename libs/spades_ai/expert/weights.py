"""The learned weights: one set for pairs, and one each for four, three and two alone."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from pathlib import Path

import numpy as np

from spades_ai.expert.kernel.jit import Weights
from spades_rules import GameKind, Rules

FOLDER = Path(__file__).with_name("learned")
_CACHE_LINE = 64


class Seating(StrEnum):
    PAIRS = "pairs"
    FOUR_ALONE = "four_alone"
    THREE_ALONE = "three_alone"
    TWO_ALONE = "two_alone"

    @classmethod
    def of(cls, rules: Rules) -> "Seating":
        if rules.game is GameKind.PAIRS:
            return cls.PAIRS
        return {4: cls.FOUR_ALONE, 3: cls.THREE_ALONE, 2: cls.TWO_ALONE}[rules.players]


@dataclass(frozen=True, slots=True)
class Model:
    """In the files, `hand_weights` is the array named "appraisal"."""

    policy: Weights
    hand_weights: Weights

    def save(self, path: Path) -> None:
        policy, hand_weights = self.policy.astype(np.float16), self.hand_weights.astype(np.float16)
        np.savez_compressed(path, policy=policy, appraisal=hand_weights)

    @classmethod
    def load(cls, path: Path) -> "Model":
        with np.load(path) as arrays:
            return cls(aligned(arrays["policy"]), aligned(arrays["appraisal"]))


@cache
def model_for(seating: Seating) -> Model:
    return Model.load(FOLDER / f"{seating}.npz")


def aligned(weights: Weights) -> Weights:
    """A copy that starts on a cache line, so that no vector load straddles two."""
    memory = np.empty(weights.size + _CACHE_LINE, np.float32)
    start = -memory.ctypes.data % _CACHE_LINE // memory.itemsize
    copy = memory[start : start + weights.size].reshape(weights.shape)
    copy[:] = weights
    return copy
