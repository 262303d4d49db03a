"""Places in the queues for quick seats."""

from dataclasses import dataclass

from spades_api.players import Player
from spades_api.setup import Setup


@dataclass(frozen=True, slots=True)
class Party:
    """Two friends who queue as partners. While it has one player, it waits for the other."""

    code: str
    queue: str
    setup: Setup
    players: tuple[Player, ...]
    invite_path: str


@dataclass(frozen=True, slots=True)
class Ticket:
    """A place in a queue. `seats_taken` counts this player too.

    `bots_in_ms` is the time until bots take the empty seats: null while a party waits for a friend.
    """

    id: str
    queue: str
    setup: Setup
    seats_taken: int
    bots_in_ms: int | None
    party: Party | None


@dataclass(frozen=True, slots=True)
class QueueCrowd:
    """How many people are waiting in a queue, and playing its games. Bots are not counted."""

    queue: str
    waiting: int
    playing: int


@dataclass(frozen=True, slots=True)
class QueueCrowds:
    """A queue that has nobody is left out."""

    queues: tuple[QueueCrowd, ...]
