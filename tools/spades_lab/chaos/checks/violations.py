"""The kinds of broken promise. Each kind is also a key of the result."""

from enum import StrEnum
from typing import NamedTuple


class ViolationKind(StrEnum):
    MOVES_LOST = "moves_lost"
    CHIPS_DRIFT = "chips_drift"
    DOUBLE_SEATS = "double_seats"
    CARDS_LEAKED = "cards_leaked"
    ROUNDS_MISPAIRED = "rounds_mispaired"
    STALLED_GAMES = "stalled_games"
    UNFAIR_TIMEOUTS = "unfair_timeouts"
    LONG_TURNS = "long_turns"
    EXCESS_PAUSES = "excess_pauses"


class Violation(NamedTuple):
    kind: ViolationKind
    description: str
    size: int = 1
