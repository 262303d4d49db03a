"""The daily deal: the same few hands for everyone, once."""

from dataclasses import dataclass

from spades_economy.open_enum import OpenEnum
from spades_rules import HandResult


class DailyState(OpenEnum):
    OPEN = "open"
    PLAYING = "playing"
    PLAYED = "played"
    GIVEN_UP = "given_up"


@dataclass(frozen=True, slots=True)
class Daily:
    """Today's, for the caller, who sits in seat 0. `players` counts all who have finished it.

    Once it is `played`, it has their `rank`, by `margin` over the other side, and their `hands`.
    `experts_hands` is then what the strongest bot did in that seat, or empty while it is busy.
    """

    date: str
    next_in_ms: int
    hand_count: int
    players: int
    state: DailyState
    game: str | None = None
    margin: int | None = None
    rank: int | None = None
    hands: tuple[HandResult, ...] = ()
    experts_hands: tuple[HandResult, ...] = ()
