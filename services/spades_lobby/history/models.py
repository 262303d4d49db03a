from sqlalchemy import Index, UniqueConstraint
from sqlmodel import Field

from spades_api.history import Ending
from spades_lobby.row import Row
from spades_rules import GameKind
from spades_runtime.db.columns import big, serial, word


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


class StoredCareer(Row, table=True):
    """One player's games of one kind, summed up."""

    __tablename__ = "careers"
    __table_args__ = (Index("ix_careers_ranking", "game", "established", "rating", "player_id"),)

    player_id: str = Field(primary_key=True)
    game: GameKind = word(primary_key=True)
    games: int
    wins: int
    feats_json: str
    rated_games: int
    mu: float
    sigma: float
    rating: int | None
    established: bool
    finished_games: int = Field(default=0, sa_column_kwargs={"server_default": "0"})
    """The quick seats that the player stayed in until the last card."""


class Forfeit(Row, table=True):
    """A game that a player has lately forfeited or abandoned."""

    __tablename__ = "forfeits"

    player_id: str = Field(primary_key=True)
    game_id: str = Field(primary_key=True)
    at_ms: int = big()
    penalised: bool
    partner_id: str | None


class Winning(Row, table=True):
    """What one player has lately won from another; negative for a loss.

    All that was won at hosted tables is kept, and at quick seats what was won from quitters.
    """

    __tablename__ = "winnings"

    player_id: str = Field(primary_key=True)
    opponent_id: str = Field(primary_key=True)
    game_id: str = Field(primary_key=True)
    chips: int = big()
    at_quick_seat: bool
    at_ms: int = big()
