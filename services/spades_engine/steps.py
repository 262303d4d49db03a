"""The lines of a game's log."""

from enum import StrEnum
from typing import NamedTuple


class StepKind(StrEnum):
    DEAL = "deal"
    """The first step of every log, which fixes the players' contributions to the shuffles."""
    ACT = "act"
    """The player's own action, which also ends being away."""
    AUTO = "auto"
    """A bot's action, automatic play's, or a forced bid."""
    AWAY = "away"
    BACK = "back"
    FORFEIT = "forfeit"
    PAUSE = "pause"
    RESUME = "resume"
    END = "end"
    """The only side that is left has taken its win."""
    TAKE_BACK = "take_back"


class Step(NamedTuple):
    """A line of the log.

    `value` is the action, the contributions joined by commas, the epoch ms when a pause ends, or
    the turn to which a move is taken back.
    """

    kind: StepKind
    seat: int
    value: str = ""
