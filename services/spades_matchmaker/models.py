"""The matchmaker's table."""

from sqlalchemy import Index, UniqueConstraint, orm
from sqlmodel import Field, SQLModel

from spades_api.players import Player
from spades_api.setup import Setup
from spades_runtime.db.column_types import big
from spades_runtime.serialization import from_json


class Row(SQLModel, registry=orm.registry()):
    pass


class StoredTicket(Row, table=True):
    __tablename__ = "tickets"
    __table_args__ = (
        UniqueConstraint("party", "party_seat", name="two_in_a_party"),
        Index("ix_tickets_queue", "queue", "queued_ms"),
    )

    player_id: str = Field(primary_key=True)
    id: str
    player_json: str
    queue: str
    setup_json: str
    """As it was quoted. Only tickets with the same one share a table."""
    queued_ms: int = big()
    absent_since_ms: int | None = big(default=None)
    party: str | None = None
    party_seat: int | None = None
    game_id: str | None = Field(default=None, index=True)
    """Once the ticket is matched: the game that is being started for it, and its `seat`."""
    seat: int | None = None
    cancelled_ms: int | None = big(default=None)
    """The player asked to leave while the ticket was matched, so it won't be put back."""
    not_before_ms: int = big(default=0)
    """No matchmaker takes the ticket up before this, matched or not."""

    session_id: str | None = Field(default=None, index=True)
    """The session that took the ticket, which can cancel it even while the lobby is down."""
    address: str | None = None
    """The player's, if it is a public one."""
    left_partner_ids: str | None = None
    """The partners whom the player has left within a day, with spaces between."""
    blocked_ids: str | None = None
    """Those whom the player had blocked when they took the ticket, written likewise."""
    rating: int | None = None
    unproven: bool | None = None
    avoids_unproven: bool | None = None

    @property
    def player(self) -> Player:
        return from_json(self.player_json, Player)

    @property
    def setup(self) -> Setup:
        return from_json(self.setup_json, Setup)
