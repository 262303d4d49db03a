from enum import StrEnum

from sqlalchemy import Index, UniqueConstraint

from spades_lobby.row import Row
from spades_runtime.columns import big, serial, word


class Ending(StrEnum):
    WON = "won"
    LOST = "lost"
    FORFEITED = "forfeited"
    VOID = "void"


class Participation(Row, table=True):
    """One human's part in one ended game."""

    __tablename__ = "participations"
    __table_args__ = (
        UniqueConstraint("game_id", "player_id", name="one_seat_in_a_game"),
        Index("ix_participations_player", "player_id", "id"),
        Index("ix_participations_unseen", "player_id", "result_seen"),
    )

    id: int | None = serial()
    player_id: str
    game_id: str
    seat: int
    ending: Ending = word()
    payout: int = big()
    ended_ms: int = big()
    result_seen: bool
