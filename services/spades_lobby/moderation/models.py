from sqlmodel import Field

from spades_lobby.base_model import Row
from spades_runtime.db.column_types import big, serial


class ActionLogEntry(Row, table=True):
    """One action of the staff."""

    __tablename__ = "traces"

    id: int | None = serial()
    at_ms: int = big()
    operator: str
    change: str
    reason: str
    outcome: str = "begun"
    report_id: int | None = big(default=None)
    staff_id: str | None = None


class Report(Row, table=True):
    __tablename__ = "reports"

    id: int | None = serial()
    player_id: str = Field(index=True)
    category: str
    note: str
    game_id: str | None
    turn: int | None
    about_player_id: str | None = Field(index=True)
    about_club_id: str | None
    about_tournament_id: str | None
    reported_name: str | None = None
    created_ms: int = big()
    closed_ms: int | None = big(default=None)
