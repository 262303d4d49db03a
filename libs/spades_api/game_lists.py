"""Lists of games: those that are running, and a player's past ones."""

from dataclasses import dataclass

from spades_api.players import Player
from spades_api.setup import Setup
from spades_economy.open_enum import OpenEnum


@dataclass(frozen=True, slots=True)
class RunningGame:
    id: str
    setup: Setup
    queue: str | None
    players: tuple[Player, ...]
    started_ms: int


@dataclass(frozen=True, slots=True)
class RunningGames:
    """Newest first."""

    games: tuple[RunningGame, ...]


class Ending(OpenEnum):
    WON = "won"
    LOST = "lost"
    FORFEITED = "forfeited"
    VOID = "void"


@dataclass(frozen=True, slots=True)
class PastGame:
    """One player's part in a game. `scores` is by side, and empty if the game is void.

    A practice game in which a move was `taken_back` counts toward no career.
    """

    id: str
    setup: Setup
    queue: str | None
    players: tuple[Player, ...]
    seat: int
    ending: Ending
    scores: tuple[int, ...]
    payout: int
    rating_change: int | None
    ended_ms: int
    taken_back: bool = False


@dataclass(frozen=True, slots=True)
class PastGamePage:
    """Newest first. Pass `next` as `after` for the following page."""

    games: tuple[PastGame, ...]
    next: str | None
