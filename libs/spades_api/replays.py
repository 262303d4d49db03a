"""A finished game, with every card shown."""

from dataclasses import dataclass

from spades_api.players import Player
from spades_api.setup import Setup
from spades_rules import Bid, Card, HandResult, Play, SeenPick, Trick


@dataclass(frozen=True, slots=True)
class RevealedHand:
    """A hand with nothing hidden. `cards` is what each seat was dealt, or had drafted,
    before any `passes`.

    A game that was cut short can end on a hand with an unfinished `trick` and no `result`.
    """

    dealer: int
    cards: tuple[tuple[Card, ...], ...]
    picks: tuple[SeenPick, ...]
    bids: tuple[Bid | None, ...]
    tricks: tuple[Trick, ...]
    trick: tuple[Play, ...]
    result: HandResult | None
    passes: tuple[Play, ...] = ()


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
    taken_back: int = 0
