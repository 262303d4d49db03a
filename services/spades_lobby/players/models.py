from sqlmodel import Field

from spades_api.players import Avatar, Player
from spades_lobby.row import Row
from spades_runtime.columns import big, serial, word
from spades_runtime.documents import from_json


class StoredPlayer(Row, table=True):
    __tablename__ = "players"

    id: str = Field(primary_key=True)
    name: str
    avatar: Avatar = word()
    username: str | None = None
    username_key: str | None = Field(default=None, unique=True)
    password_hash: str | None = Field(default=None, repr=False)
    preferences_json: str = "{}"
    """Only what the player has changed."""
    muted_ids_json: str = "[]"
    banned: bool = False
    created_ms: int = big()

    @property
    def public(self) -> Player:
        return Player(self.id, self.name, Avatar(self.avatar), bot=False)

    @property
    def muted_ids(self) -> tuple[str, ...]:
        return from_json(self.muted_ids_json, tuple[str, ...])


class StoredSession(Row, table=True):
    __tablename__ = "sessions"

    id: str = Field(primary_key=True)
    """The hash of the token."""
    player_id: str = Field(foreign_key="players.id", ondelete="CASCADE", index=True)
    used_ms: int = big(index=True)


class Allowance(Row, table=True):
    """How much of a limit has been used in its current window."""

    __tablename__ = "allowances"

    key: str = Field(primary_key=True)
    used: int
    until_ms: int = big()


class Report(Row, table=True):
    __tablename__ = "reports"

    id: int | None = serial()
    player_id: str = Field(index=True)
    category: str
    note: str
    game_id: str | None
    turn: int | None
    about_player_id: str | None
    created_ms: int = big()
    closed_ms: int | None = big(default=None)
