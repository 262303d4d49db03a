"""The kinds of broken promise. Each kind is also a figure of the run."""

from enum import StrEnum
from typing import NamedTuple


class Kind(StrEnum):
    MOVES_LOST = "moves_lost"
    CHIPS_DRIFT = "chips_drift"
    DOUBLE_SEATS = "double_seats"
    CARDS_LEAKED = "cards_leaked"
    STALLED_GAMES = "stalled_games"
    UNFAIR_TIMEOUTS = "unfair_timeouts"
    LONG_TURNS = "long_turns"
    EXCESS_PAUSES = "excess_pauses"


class Breach(NamedTuple):
    kind: Kind
    description: str
    size: int = 1
