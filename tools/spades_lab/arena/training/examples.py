"""What self-play hands to the learner: records of fixed sizes, so that a step compiles once."""

from typing import Annotated, NamedTuple

import numpy as np

from spades_ai.expert.kernel.features.bids import BID_ROWS, PICK_ROWS
from spades_ai.expert.kernel.features.cards import CARD_ROWS, HAND_ROWS, TABLE_ROWS
from spades_ai.expert.kernel.jit import Integers, Records, inlined, layout
from spades_ai.expert.kernel.models.win_chance import SCORE_INPUTS

NUMBERS_TRIED = 5
TURNS, CARDS, BIDS, PICKS, SIDES = KINDS = range(5)


class Turn:
    rows: Annotated[list[int], TABLE_ROWS + HAND_ROWS]


class TriedCard:
    """`weight` is 0 in every record that was not filled, and `value` is in points."""

    weight: float
    turn: int
    rows: Annotated[list[int], CARD_ROWS]
    value: float


class TriedBids:
    weight: float
    rows: Annotated[list[int], BID_ROWS]
    numbers: Annotated[list[int], NUMBERS_TRIED]
    """0 where there is no such number to bid."""
    values: Annotated[list[float], NUMBERS_TRIED]
    nil_weight: float
    nil_advantage: float


class TriedPick:
    weight: float
    rows: Annotated[list[int], PICK_ROWS]
    keep_advantage: float


class SideBeforeHand:
    """A side's score before a hand, and its chance of winning the game after it."""

    weight: float
    inputs: Annotated[list[float], SCORE_INPUTS]
    plain_log_odds: float
    win_chance: float


class Examples(NamedTuple):
    turns: Records
    cards: Records
    bids: Records
    picks: Records
    sides: Records
    filled: Integers
    """How many records of each kind."""


def room_for(hands: int, players: int) -> Examples:
    """A little more than that many hands usually give. What doesn't fit is dropped."""
    turns = 17 if players == 2 else 31
    return Examples(
        turns=np.zeros(hands * turns, layout(Turn)),
        cards=np.zeros(hands * turns * 17 // 5, layout(TriedCard)),
        bids=np.zeros(hands * players, layout(TriedBids)),
        picks=np.zeros(hands * 24 if players == 2 else 1, layout(TriedPick)),
        sides=np.zeros(hands * players, layout(SideBeforeHand)),
        filled=np.zeros(len(KINDS), np.int64),
    )


@inlined
def take(examples: Examples, kind: int) -> int:
    examples.filled[kind] += 1
    return int(examples.filled[kind] - 1)


@inlined
def write(field: list[int] | list[float], values: tuple[float, ...]) -> None:
    for index, value in enumerate(values):
        field[index] = value  # type: ignore[call-overload]
