"""Hosted tables."""

from dataclasses import dataclass

from spades_api.players import Player
from spades_api.setup import Setup
from spades_economy.open_enum import OpenEnum
from spades_rules import Rules


class TableState(OpenEnum):
    OPEN = "open"
    STARTING = "starting"
    PLAYING = "playing"


@dataclass(frozen=True, slots=True)
class TableSeat:
    """A taken seat. After a game it is kept, not `agreed`, for its player to retake.

    Once another player has agreed, that lasts a minute, of which `kept_left_ms` is the rest.
    The game can't start until every player is `connected`.
    """

    player: Player
    agreed: bool
    connected: bool
    kept_left_ms: int | None = None


@dataclass(frozen=True, slots=True)
class Table:
    """`id` is also the invite code. Of two copies, the one with the higher `version` is newer.

    A table that has a `club`'s id is for its members alone.
    """

    id: str
    version: int
    state: TableState
    setup: Setup
    host: str | None
    seats: tuple[TableSeat | None, ...]
    game: str | None
    invite_path: str
    club: str | None = None


@dataclass(frozen=True, slots=True)
class TablePage:
    """Pass `next` as `after` for the following page."""

    tables: tuple[Table, ...]
    next: str | None


@dataclass(frozen=True, slots=True)
class SavedPreset:
    name: str
    rules: Rules


@dataclass(frozen=True, slots=True)
class SavedPresets:
    """A player's own, in the order of their names."""

    presets: tuple[SavedPreset, ...]
