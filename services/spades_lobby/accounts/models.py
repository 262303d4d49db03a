from sqlmodel import Field

from spades_api.players import Avatar, Player, StaffRole
from spades_lobby.accounts.names.validation import BANNED_NAME
from spades_lobby.base_model import Row
from spades_runtime.db.column_types import big, word
from spades_runtime.serialization import from_json


class StoredPlayer(Row, table=True):
    __tablename__ = "players"

    id: str = Field(primary_key=True)
    name: str
    avatar: Avatar = word()
    username: str | None = None
    username_key: str | None = Field(default=None, unique=True)
    password_hash: str | None = Field(default=None, repr=False)
    recovery_hashes_json: str | None = Field(default=None, repr=False)
    preferences_json: str = "{}"
    """Only what the player has changed."""
    muted_ids_json: str = "[]"
    banned: bool = False
    banned_until_ms: int | None = big(default=None, index=True)
    role: StaffRole | None = word(default=None, index=True)
    created_ms: int = big()

    @property
    def public(self) -> Player:
        name = BANNED_NAME if self.banned else self.name
        return Player(self.id, name, Avatar(self.avatar), bot=False)

    @property
    def recovery_hashes(self) -> list[str]:
        return from_json(self.recovery_hashes_json or "[]", list[str])

    @property
    def muted_ids(self) -> tuple[str, ...]:
        return from_json(self.muted_ids_json, tuple[str, ...])


class StoredSession(Row, table=True):
    __tablename__ = "sessions"

    id: str = Field(primary_key=True)
    """The hash of the token."""
    player_id: str = Field(foreign_key="players.id", ondelete="CASCADE", index=True)
    used_ms: int = big(index=True)


class SteadyTime(Row, table=True):
    """Where the `SteadyClock` stood when it was last saved, and when it was first saved."""

    __tablename__ = "steady_time"

    id: str = Field(primary_key=True)
    epoch_ms: int = big()


class NameUpdate(Row, table=True):
    """A player whose games and tables still show a name that must go."""

    __tablename__ = "name_updates"

    player_id: str = Field(primary_key=True)
    id: str
    """New for each request, so that a lobby that is at work on an earlier one begins again."""
    after_game_id: str = ""
    due_ms: int = big(default=0)
    """When any lobby may take the work up."""


class RateLimitCount(Row, table=True):
    """How much of a limit has been used in its current window."""

    __tablename__ = "allowances"

    key: str = Field(primary_key=True)
    used: int
    until_ms: int = big()
