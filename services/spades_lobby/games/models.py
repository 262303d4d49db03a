from collections.abc import Mapping
from enum import StrEnum

from sqlalchemy import Index, UniqueConstraint
from sqlmodel import Field

from spades_api.game_lists import Ending
from spades_api.origins import Origin, OriginKind
from spades_api.players import Player
from spades_api.setup import Setup
from spades_lobby.base_model import Row
from spades_rules import GameKind
from spades_runtime.db.column_types import big, serial, word
from spades_runtime.serialization import from_json, to_json


class StoredSeat(Row, table=True):
    """Keyed by the player, who therefore sits at one table at a time."""

    __tablename__ = "seats"

    player_id: str = Field(primary_key=True)
    reserved_by: str | None = None
    """The id of an origin that keeps the player before its game starts, as a hosted table does."""
    game_id: str | None = Field(default=None, index=True)
    playing: bool = False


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
    origin_kind: OriginKind = word()
    origin_id: str
    obstacles_json: str = "{}"
    party_seats_json: str | None = None
    """The seats of those who came as partners, at a table of strangers."""
    claimed_ms: int | None = big(default=None)
    resume_ms: int | None = big(index=True)
    """When any lobby may take the attempt up; null once nothing is left to do."""
    listed_ms: int | None = big(default=None, index=True)
    """When the game began, for as long as it is running in public."""
    aborted_ms: int | None = big(default=None, index=True)

    @property
    def origin(self) -> Origin:
        return Origin(OriginKind(self.origin_kind), self.origin_id)

    @property
    def setup(self) -> Setup:
        return from_json(self.setup_json, Setup)

    @property
    def players(self) -> list[Player]:
        return from_json(self.players_json, list[Player])

    @property
    def human_ids(self) -> list[str]:
        return [player.id for player in self.players if not player.bot]

    @property
    def party_seats(self) -> list[int]:
        return from_json(self.party_seats_json or "[]", list[int])

    @property
    def obstacles(self) -> dict[str, str]:
        return from_json(self.obstacles_json, dict[str, str])

    def mark_aborted(self, obstacles: Mapping[str, str], now_ms: int) -> None:
        """Drops the names, since deleting a player would never find them here."""
        self.state, self.aborted_ms = StartState.ABORTED, now_ms
        self.obstacles_json, self.players_json = to_json(obstacles), "[]"


class Participation(Row, table=True):
    """One human's part in one ended game."""

    __tablename__ = "participations"
    __table_args__ = (
        UniqueConstraint("game_id", "player_id", name="one_seat_in_a_game"),
        Index("ix_participations_player", "player_id", "id"),
        Index("ix_participations_unseen", "player_id", "result_seen"),
        Index("ix_participations_recent", "player_id", "ended_ms"),
    )

    id: int | None = serial()
    player_id: str
    game_id: str
    seat: int
    ending: Ending = word()
    payout: int = big()
    ended_ms: int = big()
    result_seen: bool
    game: GameKind = word()
    private: bool
    scores_json: str
    rating: int | None
    """After this game, if it was rated."""
    rating_change: int | None
    taken_back: bool | None = None


class Forfeit(Row, table=True):
    """A game that a player has lately forfeited or abandoned."""

    __tablename__ = "forfeits"

    player_id: str = Field(primary_key=True)
    game_id: str = Field(primary_key=True)
    at_ms: int = big()
    excused: bool
    """The player's partner had left first, or the game was voided."""
    partner_id: str | None


class Latecomer(Row, table=True):
    """A player who took over a bot's seat. The game names them even if it never counts for them."""

    __tablename__ = "latecomers"

    player_id: str = Field(primary_key=True)
    game_id: str = Field(primary_key=True)


LINKS_TO_GAMES = StoredSeat, Forfeit, Participation, Latecomer
"""For as long as a start names a human, a row in one of these leads from them to its game."""


class Maintenance(Row, table=True):
    """While its one row exists, no game starts."""

    __tablename__ = "maintenance"

    id: str = Field(default="platform", primary_key=True)
    reason: str
