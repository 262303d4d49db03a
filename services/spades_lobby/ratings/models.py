from sqlalchemy import Index
from sqlmodel import Field

from spades_lobby.base_model import Row
from spades_rules import GameKind
from spades_runtime.db.column_types import word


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
