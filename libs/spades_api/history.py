"""Games to look at: running ones, a player's past ones, their replays, and the coach's reviews."""

from dataclasses import dataclass

from spades_api.players import Player
from spades_api.tables import Setup
from spades_economy.open_enum import OpenEnum
from spades_rules import Bid, Card, HandResult, Play, SeenPick, Trick, View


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
    """One player's part in a game. `scores` is by side, and empty if the game is void."""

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


@dataclass(frozen=True, slots=True)
class PastGamePage:
    """Newest first. Pass `next` as `after` for the following page."""

    games: tuple[PastGame, ...]
    next: str | None


@dataclass(frozen=True, slots=True)
class RevealedHand:
    """A hand with nothing hidden. `cards` is what each seat was dealt, or had drafted.

    A game that was cut short can end on a hand with an unfinished `trick` and no `result`.
    """

    dealer: int
    cards: tuple[tuple[Card, ...], ...]
    picks: tuple[SeenPick, ...]
    bids: tuple[Bid | None, ...]
    tricks: tuple[Trick, ...]
    trick: tuple[Play, ...]
    result: HandResult | None


@dataclass(frozen=True, slots=True)
class Replay:
    """`replay_path` is its page. For a private game, that link has the `key` to it."""

    id: str
    setup: Setup
    players: tuple[Player, ...]
    hands: tuple[RevealedHand, ...]
    winners: tuple[int, ...]
    forfeits: tuple[int, ...]
    void: bool
    ended_ms: int
    replay_path: str


@dataclass(frozen=True, slots=True)
class Remark:
    """With what it could see in `view`, the seat `chose` one action where another was `better`.

    `margin` is the chance of winning the game that this cost, from 0 to 1, and `margin_error` is
    that figure's standard error.
    """

    view: View
    chose: str
    better: str
    margin: float
    margin_error: float


@dataclass(frozen=True, slots=True)
class Review:
    """The costliest of a seat's own `decisions`, worst first. Ask again until it is `done`."""

    seat: int
    done: bool
    hands: int
    hands_reviewed: int
    decisions: int
    remarks: tuple[Remark, ...]
