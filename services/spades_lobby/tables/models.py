import json
from collections.abc import Mapping
from enum import StrEnum
from typing import Any

from sqlalchemy import Index
from sqlmodel import Field

from spades_api.players import Player
from spades_api.tables import Setup, TableState
from spades_lobby.row import Row
from spades_lobby.tables.hosted_table import HostedTable
from spades_runtime.db.columns import big, serial, word
from spades_runtime.serialization import from_json, from_json_strictly, to_json

NEVER_MS = 2**62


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
    strict_setup_json: str | None = None
    """A copy of a setup that doesn't fit format 1, from which 0.1.0 would drop fields."""
    strict_version: int | None = None
    """Follows `version` for such a table. A constraint refuses a start that leaves it behind."""

    @property
    def table(self) -> HostedTable:
        text = to_json(self._document()) if self.strict_setup_json else self.table_json
        return from_json(text, HostedTable)

    @property
    def setup_json(self) -> str:
        """As it was written, with any rule that this release doesn't know."""
        return to_json(self._document()["setup"])

    def rewrite(self, table: HostedTable) -> None:
        """Keeps whatever a later release has added. Of the setup, only the terms ever change."""
        old, new = self._document(), json.loads(to_json(table))
        setup = old["setup"] | {"terms": old["setup"]["terms"] | new["setup"]["terms"]}
        self.table_json = to_json(old | new | {"setup": setup})
        self.state, self.listed = table.state, table.is_listed
        self.version, self.entry = table.version, table.setup.terms.entry
        self.strict_version = table.version if self.strict_setup_json else None

    def _document(self) -> dict[str, Any]:
        document: dict[str, Any] = json.loads(self.table_json)
        if self.strict_setup_json:
            terms = document["setup"]["terms"]
            document["setup"] = json.loads(self.strict_setup_json) | {"terms": terms}
        return document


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
    strict_resume_ms: int | None = big(default=None)
    """Stands in for `resume_ms`, which then says never, if 0.1.0 must not take it up."""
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

    def resume_at(self, epoch_ms: int) -> None:
        if self.resume_ms == NEVER_MS:
            self.strict_resume_ms = epoch_ms
        else:
            self.resume_ms = epoch_ms

    def note_aborted(self, obstacles: Mapping[str, str], now_ms: int) -> None:
        """The names go, since nothing would lead here to remove them with their players."""
        self.obstacles_json, self.players_json, self.aborted_ms = to_json(obstacles), "[]", now_ms


class Maintenance(Row, table=True):
    """While its one row exists, no game starts."""

    __tablename__ = "maintenance"

    id: str = Field(default="platform", primary_key=True)
    reason: str
