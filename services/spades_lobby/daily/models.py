from sqlalchemy import Index
from sqlmodel import Field

from spades_lobby.base_model import Row
from spades_runtime.db.column_types import big


class Attempt(Row, table=True):
    """It outlives its player, so that nobody moves up."""

    __tablename__ = "daily_attempts"
    __table_args__ = (Index("ix_daily_attempts_margin", "day", "margin"),)

    day: int = Field(primary_key=True)
    player_id: str = Field(primary_key=True)
    game_id: str
    ended_ms: int | None = big(default=None)
    margin: int | None = None
    """Null unless the game was played to its end, before its seed was revealed."""
    hands_json: str = "[]"
