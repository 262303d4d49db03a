"""The learned weights: one set for pairs, and one each for four, three and two alone."""

from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from spades_ai.expert.kernel.features.bids import BID_TABLES, PICK_TABLES
from spades_ai.expert.kernel.features.cards import CARD_TABLES, HABIT_TABLES
from spades_ai.expert.kernel.intrinsics import CELLS, NARROW, WIDE
from spades_ai.expert.kernel.jit import Weights
from spades_ai.expert.kernel.models.win_chance import SCORE_INPUTS, SCORE_UNITS
from spades_ai.expert.kernel.networks import Networks
from spades_rules import GameKind, Rules

FOLDER = Path(__file__).with_name("learned")
SHAPES = {
    "cards": (CARD_TABLES * CELLS, WIDE),
    "habits": (HABIT_TABLES * CELLS, NARROW),
    "tricks": (BID_TABLES * CELLS, NARROW),
    "nil": (BID_TABLES * CELLS, NARROW),
    "picks": (PICK_TABLES * CELLS, NARROW),
    "score": (SCORE_INPUTS + 1, SCORE_UNITS),
}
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


@cache
def networks_for(seating: Seating) -> Networks:
    return load(FOLDER / f"{seating}.npz")


def save(networks: Networks, path: Path) -> None:
    arrays: dict[str, Any] = {
        name: it.astype(np.float16) for name, it in networks._asdict().items()
    }
    np.savez_compressed(path, **arrays)


def load(path: Path) -> Networks:
    with np.load(path) as arrays:
        found = {name: aligned(arrays[name]) for name in arrays}
    # The kernel checks no bounds.
    if {name: it.shape for name, it in found.items()} != SHAPES:
        raise ValueError(f"{path} was trained for other inputs. Train the networks again.")
    return Networks(**found)


def aligned(weights: Weights) -> Weights:
    """A copy that starts on a cache line, so that no vector load straddles two."""
    memory = np.empty(weights.size + _CACHE_LINE, np.float32)
    start = -memory.ctypes.data % _CACHE_LINE // memory.itemsize
    copy = memory[start : start + weights.size].reshape(weights.shape)
    copy[:] = weights
    return copy
