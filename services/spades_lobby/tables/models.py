import json
from collections.abc import Mapping
from enum import StrEnum

from sqlalchemy import Index
from sqlmodel import Field

from spades_api.players import Player
from spades_api.tables import Setup, TableState
from spades_lobby.row import Row
from spades_runtime.columns import big, serial, word
from spades_runtime.documents import from_json, from_json_strictly, to_json


class Seat(Row, table=True):
    """Keyed by the player, who therefore sits at one table at a time."""

    __tablename__ = "seats"

    player_id: str = Field(primary_key=True)
    table_id: str | None = None
    game_id: str | None = Field(default=None, index=True)
    playing: bool = False


class StoredTable(Row, table=True):
    """A `HostedTable`, with copies of what the list of tables is filtered by."""

    __tablename__ = "hosted_tables"
    __table_args__ = (Index("ix_hosted_tables_listed", "listed", "number"),)

    number: int | None = serial()
    id: str = Field(unique=True)
    table_json: str
    version: int = 0
    state: TableState = word(index=True)
    listed: bool
    game: str
    mode: str
    players: int
    entry: int = big()

    @property
    def setup_json(self) -> str:
        """As it was written, with any rule that this release doesn't know."""
        return to_json(json.loads(self.table_json)["setup"])

    def rewrite(self, table_json: str) -> None:
        """Keeps whatever a later release has added. Of the setup, only the terms ever change."""
        old, new = json.loads(self.table_json), json.loads(table_json)
        setup = old["setup"] | {"terms": old["setup"]["terms"] | new["setup"]["terms"]}
        self.table_json = to_json(old | new | {"setup": setup})


class StartState(StrEnum):
    CLAIMED = "claimed"
    HELD = "held"
    STARTED = "started"
    ENDED = "ended"
    ABORTED = "aborted"


class Start(Row, table=True):
    """One attempt to start a game: claimed, held, started, ended; or claimed, aborted."""

    __tablename__ = "starts"

    game_id: str = Field(primary_key=True)
    state: StartState = word(default=StartState.CLAIMED)
    setup_json: str
    players_json: str
    queue: str | None = None
    table_id: str | None = None
    obstacles_json: str = "{}"
    resume_ms: int | None = big(index=True)
    """When any lobby may take the attempt up; null once nothing is left to do."""
    listed_ms: int | None = big(default=None, index=True)
    """When the game began, for as long as it is running in public."""
    aborted_ms: int | None = big(default=None, index=True)

    @property
    def setup(self) -> Setup:
        return from_json(self.setup_json, Setup)

    @property
    def whole_setup(self) -> Setup:
        """For starting the game, which takes a lobby that knows all of it."""
        return from_json_strictly(self.setup_json, Setup)

    @property
    def players(self) -> list[Player]:
        return from_json(self.players_json, list[Player])

    @property
    def human_ids(self) -> list[str]:
        return [player.id for player in self.players if not player.bot]

    @property
    def obstacles(self) -> dict[str, str]:
        return from_json(self.obstacles_json, dict[str, str])

    def note_aborted(self, obstacles: Mapping[str, str], now_ms: int) -> None:
        """The names go, since nothing would lead here to remove them with their players."""
        self.obstacles_json, self.players_json, self.aborted_ms = to_json(obstacles), "[]", now_ms


class Maintenance(Row, table=True):
    """While its one row exists, no game starts."""

    __tablename__ = "maintenance"

    id: str = Field(default="platform", primary_key=True)
    reason: str
