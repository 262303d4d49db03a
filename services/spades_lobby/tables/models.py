import json

from sqlalchemy import Index
from sqlmodel import Field

from spades_api.setup import Setup
from spades_api.tables import TableState
from spades_lobby.base_model import Row
from spades_lobby.tables.hosted_table import HostedTable
from spades_runtime.db.column_types import big, serial, word
from spades_runtime.serialization import from_json, from_json_strictly, to_json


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
    preset: str | None = None
    club_id: str | None = Field(default=None, index=True)

    @property
    def table(self) -> HostedTable:
        return from_json(self.table_json, HostedTable)

    @property
    def strict_setup(self) -> Setup:
        """Raises `Unreadable` if it has a rule that this release doesn't know."""
        return from_json_strictly(to_json(json.loads(self.table_json)["setup"]), Setup)

    def rewrite(self, table: HostedTable) -> None:
        """Keeps whatever a later release has added. Of the setup, only the terms ever change."""
        old, new = json.loads(self.table_json), json.loads(to_json(table))
        setup = old["setup"] | {"terms": old["setup"]["terms"] | new["setup"]["terms"]}
        self.table_json = to_json(old | new | {"setup": setup})
        self.state, self.listed = table.state, table.is_listed
        self.version, self.entry = table.version, table.setup.terms.entry


class StoredPreset(Row, table=True):
    """Rules that a player has saved under a name."""

    __tablename__ = "presets"

    player_id: str = Field(primary_key=True, foreign_key="players.id", ondelete="CASCADE")
    name_key: str = Field(primary_key=True)
    name: str
    rules_json: str
