"""Clubs: their members, standings and games."""

from dataclasses import dataclass

from spades_api.friends import FriendStatus
from spades_api.players import Player
from spades_api.setup import Setup
from spades_api.tables import Table
from spades_economy.open_enum import OpenEnum
from spades_rules import Rules


class Role(OpenEnum):
    OWNER = "owner"
    ADMIN = "admin"
    MEMBER = "member"
    APPLICANT = "applicant"


@dataclass(frozen=True, slots=True)
class Member:
    player: Player
    role: Role
    status: FriendStatus


@dataclass(frozen=True, slots=True)
class Club:
    """`role` is the reader's. The lists are for members only, and `applicants` for admins.

    `rules` are what the page offers for a new table, and `season` is the running one's number.
    """

    id: str
    name: str
    by_approval: bool
    rules: Rules
    member_count: int
    season: int
    invite_path: str
    role: Role | None
    members: tuple[Member, ...] = ()
    applicants: tuple[Player, ...] = ()
    tables: tuple[Table, ...] = ()


@dataclass(frozen=True, slots=True)
class OwnClub:
    id: str
    name: str
    is_member: bool
    """False while the player waits for approval."""


@dataclass(frozen=True, slots=True)
class OwnClubs:
    clubs: tuple[OwnClub, ...]


@dataclass(frozen=True, slots=True)
class ClubStanding:
    rank: int
    player: Player
    games: int
    wins: int


@dataclass(frozen=True, slots=True)
class Season:
    """Ranked by wins, and then by fewer games. Only games with two people or more count."""

    number: int
    closed: bool
    standings: tuple[ClubStanding, ...]


@dataclass(frozen=True, slots=True)
class ClubGame:
    """`scores` is by side, and empty for a duplicate tournament's game."""

    id: str
    setup: Setup
    players: tuple[Player, ...]
    scores: tuple[int, ...]
    ended_ms: int


@dataclass(frozen=True, slots=True)
class ClubGamePage:
    """Newest first. Pass `next` as `after` for the following page."""

    games: tuple[ClubGame, ...]
    next: str | None
