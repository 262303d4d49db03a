"""The frames that the server sends on the WebSocket. Clients ignore types that they don't know."""

from enum import IntEnum

import msgspec
from msgspec import Struct

from spades_api.friends import FriendPlace
from spades_api.games import Countdown, Pause, Saying, Seat
from spades_api.players import Player
from spades_api.setup import Setup
from spades_api.tables import Table
from spades_api.tickets import Ticket
from spades_rules import Event, Proof, View

SILENCE_MEANS_DEAD_SECONDS = 5.0


class CloseCode(IntEnum):
    """Why the server closed a socket. Unless signed out or banned, connect again."""

    RESTARTING = 1012
    TRY_LATER = 1013
    SIGNED_OUT = 4401
    BANNED = 4403
    NO_HELLO = 4408
    OVER_LIMIT = 4429


class Welcome(Struct, frozen=True, tag="welcome"):
    """The answer to `hello`: where the player is. If `game` is set, its frames follow.

    An invite is `base_url` and an `invite_path`. `build` changes when the web client does. The
    link is dead if nothing arrives for `silence_ms`.
    """

    player: Player
    game: str | None
    table: Table | None
    ticket: Ticket | None
    base_url: str
    build: str
    silence_ms: int = round(SILENCE_MEANS_DEAD_SECONDS * 1000)


class Heartbeat(Struct, frozen=True, tag="heartbeat"):
    """Sent to a quiet socket, so that silence means a dead link."""


class Error(Struct, frozen=True, tag="error", omit_defaults=True):
    """`turn` is there only if this refuses an `act`, and is that frame's."""

    code: str
    message: str
    turn: int | None = None


class Waiting(Struct, frozen=True, tag="waiting"):
    """Sent about once a second while the player holds a ticket."""

    ticket: Ticket


class TicketClosed(Struct, frozen=True, tag="ticket_closed"):
    """The ticket has ended without a game. One that ends with a game is followed by its view."""

    ticket: str
    code: str
    message: str


class TableChanged(Struct, frozen=True, tag="table"):
    """Sent to everyone who has a seat at the table, or has one kept for them."""

    table: Table


class TableLeft(Struct, frozen=True, tag="table_left"):
    """The player has lost their seat: `left`, `removed`, `timed_out` or `not_enough_chips`."""

    table: str
    code: str
    message: str


class TablesChanged(Struct, frozen=True, tag="tables_changed"):
    """The list of open tables is worth fetching again. Sent at most once a second."""


class FriendsChanged(Struct, frozen=True, tag="friends_changed"):
    """The player's friends, requests or invitations are worth fetching again."""


class FriendsMoved(Struct, frozen=True, tag="friends_moved"):
    """Where some of the player's friends are now, for a socket that follows them."""

    places: tuple[FriendPlace, ...]


class TournamentNotice(Struct, frozen=True, tag="tournament_notice"):
    """News for an entrant: `cancelled`, `removed`, `partner_request` or `played_for`."""

    tournament: str
    code: str
    message: str


class SeatAway(Struct, frozen=True, tag="seat_away"):
    seat: int


class SeatBack(Struct, frozen=True, tag="seat_back"):
    seat: int


class SeatForfeited(Struct, frozen=True, tag="seat_forfeited"):
    seat: int


class GamePaused(Struct, frozen=True, tag="game_paused"):
    pause: Pause


class GameResumed(Struct, frozen=True, tag="game_resumed"):
    pass


TableEvent = SeatAway | SeatBack | SeatForfeited | GamePaused | GameResumed


class Opening(Struct, frozen=True, tag="opening"):
    """The countdown to the deal. `commitment` is the hash of the game's secret seed.

    A player may `contribute` until it ends, and should answer each of these frames alike.
    """

    game: str
    commitment: str
    left_ms: int
    players: tuple[Player, ...]
    setup: Setup


class GameView(Struct, frozen=True, tag="view"):
    """The whole game as this seat may see it. It replaces whatever the client had.

    `hints` says whether this seat may ask for them. `pauses_left` is null where there is no limit.
    `taken_back` counts the moves that were undone, and is null where none may be.
    """

    game: str
    seq: int
    turn: int
    legal: tuple[str, ...]
    view: View
    seats: tuple[Seat, ...]
    setup: Setup
    queue: str | None
    table: str | None
    clock: Countdown | None
    pause: Pause | None
    commitment: str
    contributions: tuple[str, ...]
    hints: bool = False
    pauses_left: int | None = 0
    taken_back: int | None = None
    may_play_out: bool = False


class Update(Struct, frozen=True, tag="update", omit_defaults=True):
    """What happened next. `seq` rises by one each time; `clock` is null unless one is running.

    `may_play_out` is there only if this seat is on lead, and is sure to take every trick.
    """

    game: str
    seq: int
    turn: int
    legal: tuple[str, ...]
    events: tuple[Event | TableEvent, ...]
    clock: Countdown | None
    may_play_out: bool = False


class Said(Struct, frozen=True, tag="said"):
    game: str
    seat: int
    say: Saying


class Over(Struct, frozen=True, tag="over"):
    """`payouts` are chips by seat, and `gems` go to each winner. `proof` reveals the seed.

    A `void` game returns the entries, and has no proof here. If it was called off before the deal,
    or its log can't be read, its replay answers `no_record`. A duplicate or daily game has its
    proof only in its record, which opens when the round or the day is over.
    """

    game: str
    winners: tuple[int, ...]
    payouts: tuple[int, ...]
    gems: int
    void: bool
    proof: Proof | None
    replay_path: str


class GameLeft(Struct, frozen=True, tag="game_left"):
    """The player has no seat in this game, having forfeited it; no more of it will be sent."""

    game: str


ServerFrame = (
    Welcome
    | Heartbeat
    | Error
    | Waiting
    | TicketClosed
    | TableChanged
    | TableLeft
    | TablesChanged
    | FriendsChanged
    | TournamentNotice
    | FriendsMoved
    | Opening
    | GameView
    | Update
    | Said
    | Over
    | GameLeft
)


def encode(frame: ServerFrame) -> bytes:
    return msgspec.json.encode(frame)
