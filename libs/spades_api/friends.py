"""A player's friends, blocks and invitations, and the people whom they have lately played."""

from dataclasses import dataclass

from spades_api.players import Player
from spades_economy.open_enum import OpenEnum


class FriendStatus(OpenEnum):
    OFFLINE = "offline"
    ONLINE = "online"
    AT_TABLE = "at_table"
    PLAYING = "playing"


@dataclass(frozen=True, slots=True)
class Friend:
    """`table` is a public one with a free seat, and `game` a public one that can be watched."""

    player: Player
    status: FriendStatus
    table: str | None = None
    game: str | None = None


@dataclass(frozen=True, slots=True)
class FriendPlace:
    """As `Friend`, but `player` is only the id."""

    player: str
    status: FriendStatus
    table: str | None = None
    game: str | None = None


@dataclass(frozen=True, slots=True)
class Friends:
    """`received` and `sent` are requests that await an answer, the newest first.

    `invite_path` is the player's own link, at which anyone can send them a request.
    """

    friends: tuple[Friend, ...]
    received: tuple[Player, ...]
    sent: tuple[Player, ...]
    blocked: tuple[Player, ...]
    invite_path: str


class InvitationKind(OpenEnum):
    TABLE = "table"
    PARTY = "party"


@dataclass(frozen=True, slots=True)
class Invitation:
    """`code` is the table's or the party's. It lapses in `left_ms`."""

    sender: Player
    kind: InvitationKind
    code: str
    invite_path: str
    left_ms: int


@dataclass(frozen=True, slots=True)
class Invitations:
    """What awaits the player's answer: invitations, the newest first, and so many requests."""

    invitations: tuple[Invitation, ...]
    friend_requests: int


@dataclass(frozen=True, slots=True)
class RecentPlayer:
    player: Player
    last_played_ms: int


@dataclass(frozen=True, slots=True)
class RecentPlayers:
    """The people in the player's last 20 games, the latest first."""

    players: tuple[RecentPlayer, ...]
