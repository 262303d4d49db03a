"""The wallet's tables. Postings are the truth; accounts and escrows hold their running sums."""

from enum import StrEnum

from sqlalchemy import CheckConstraint, Index, orm
from sqlmodel import Field, SQLModel

from spades_api.wallet import Reason
from spades_economy import Item
from spades_runtime.db.column_types import big, serial, word
from spades_runtime.serialization import from_json


class Row(SQLModel, registry=orm.registry()):
    pass


class Account(Row, table=True):
    """A player's. The house has no row, so that games don't queue for its lock."""

    __tablename__ = "accounts"
    __table_args__ = (CheckConstraint("chips >= 0 AND gems >= 0", name="account_in_credit"),)

    player_id: str = Field(primary_key=True)
    chips: int = big(default=0)
    gems: int = big(default=0)
    unlocked_json: str = "[]"
    last_bonus_day: int = 0
    """The UTC day of the last bonus, counted from 1970."""
    bonus_streak: int = 0
    streak_kept_ms: int | None = big(default=None)
    """When the player last claimed the bonus, or came by and had no bonus to claim."""
    topped_up_ms: int = big(default=0)

    @property
    def unlocked(self) -> tuple[Item, ...]:
        return from_json(self.unlocked_json, tuple[Item, ...])


class EscrowState(StrEnum):
    HELD = "held"
    PAID = "paid"
    REFUNDED = "refunded"
    BARRED = "barred"


TOURNAMENT_PREFIX = "tournament:"


class Escrow(Row, table=True):
    __tablename__ = "escrows"
    __table_args__ = (CheckConstraint("chips >= 0", name="escrow_in_credit"),)

    game_id: str = Field(primary_key=True)
    """Or `TOURNAMENT_PREFIX` and a tournament's id."""
    state: EscrowState = word(index=True)
    chips: int = big(default=0)
    terms_json: str = ""
    player_ids_json: str = "[]"
    short_player_ids_json: str = "[]"
    found_barred_ms: int | None = big(default=None)
    """When the wallet's tidying first saw that it is barred."""

    @property
    def player_ids(self) -> list[str]:
        """By seat; a bot's is empty."""
        return from_json(self.player_ids_json, list[str])


class TournamentEntry(Row, table=True):
    """One player's part of a tournament's escrow."""

    __tablename__ = "tournament_entries"
    __table_args__ = (Index("ix_tournament_entries_player", "player_id", "state"),)

    id: str = Field(primary_key=True)
    tournament_id: str = Field(index=True)
    player_id: str
    chips: int = big()
    state: EscrowState = word()


class Transfer(Row, table=True):
    """Its key says what it is for, so that nothing is paid twice."""

    __tablename__ = "transfers"

    key: str = Field(primary_key=True)
    reason: Reason = word()
    note: str
    game_id: str | None
    tournament_id: str | None
    at_ms: int = big()


class Posting(Row, table=True):
    """One account's part in a transfer. A transfer's postings add up to nothing."""

    __tablename__ = "postings"
    __table_args__ = (
        Index("ix_postings_account", "account", "id"),
        Index("ix_postings_transfer", "transfer_key"),
    )

    id: int | None = serial()
    transfer_key: str = Field(foreign_key="transfers.key")
    account: str
    chips: int = big()
    gems: int = big()
    chips_after: int | None = big()
    gems_after: int | None = big()


class AuditProgress(Row, table=True):
    """Its one row holds the last posting that the rolling audit has passed, new and old."""

    __tablename__ = "audit_progress"

    id: str = Field(default="ledger", primary_key=True)
    new_id: int = big(default=0)
    old_id: int = big(default=0)
    succeeded_ms: int = big()
