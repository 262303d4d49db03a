"""Where players gather before a game: hosted tables, and tickets for quick seats."""

from dataclasses import dataclass

from spades_ai import Level
from spades_api.players import Player
from spades_economy import Terms
from spades_economy.open_enum import OpenEnum
from spades_rules import Rules

NO_CLOCK = 0
LONG_TURNS_SECONDS = (30, 60, 300)


@dataclass(frozen=True, slots=True)
class Setup:
    """Everything that is settled before anyone pays.

    `turn_seconds` is 0 for no clock. With `hints`, they are allowed even against people.
    A `rated` game moves its players' ratings.
    """

    rules: Rules
    terms: Terms
    turn_seconds: int
    private: bool
    bot_level: Level
    hints: bool = False
    rated: bool = False

    @property
    def fits_format_1(self) -> bool:
        """Whether 0.1.0, which ignores what it doesn't know, would play this as it is meant."""
        return self.turn_seconds != NO_CLOCK and not self.hints


class TableState(OpenEnum):
    OPEN = "open"
    STARTING = "starting"
    PLAYING = "playing"


@dataclass(frozen=True, slots=True)
class TableSeat:
    """A taken seat. After a game it is kept for a minute, not `agreed`, for its player to retake.

    The game can't start until every player is `connected`.
    """

    player: Player
    agreed: bool
    connected: bool


@dataclass(frozen=True, slots=True)
class Table:
    """`id` is also the invite code. Of two copies, the one with the higher `version` is newer."""

    id: str
    version: int
    state: TableState
    setup: Setup
    host: str | None
    seats: tuple[TableSeat | None, ...]
    game: str | None
    invite_path: str


@dataclass(frozen=True, slots=True)
class TablePage:
    """Pass `next` as `after` for the following page."""

    tables: tuple[Table, ...]
    next: str | None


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
