"""The wallet's tables. Postings are the truth; accounts and escrows hold their running sums."""

from enum import StrEnum

from sqlalchemy import CheckConstraint, Index, orm
from sqlmodel import Field, SQLModel

from spades_api.wallet import Reason
from spades_runtime.columns import big, serial, word


class Row(SQLModel, registry=orm.registry()):
    pass


class Account(Row, table=True):
    """A player's. The house has no row, so that games don't queue for its lock."""

    __tablename__ = "accounts"
    __table_args__ = (CheckConstraint("chips >= 0 AND gems >= 0", name="account_in_credit"),)

    player_id: str = Field(primary_key=True)
    chips: int = big(default=0)
    gems: int = big(default=0)
    unlocked: str = ""
    """Items, with spaces between."""
    last_bonus_day: int = 0
    """The UTC day of the last bonus, counted from 1970."""
    bonus_streak: int = 0
    topped_up_ms: int = big(default=0)


class EscrowState(StrEnum):
    HELD = "held"
    PAID = "paid"
    REFUNDED = "refunded"
    BARRED = "barred"


class Escrow(Row, table=True):
    __tablename__ = "escrows"
    __table_args__ = (CheckConstraint("chips >= 0", name="escrow_in_credit"),)

    game_id: str = Field(primary_key=True)
    state: EscrowState = word(index=True)
    chips: int = big(default=0)
    terms_json: str = ""
    player_ids: str = ""
    """By seat, with commas between; a bot's is empty."""
    short_player_ids: str = ""


class Transfer(Row, table=True):
    """Its key says what it is for, so that nothing is paid twice."""

    __tablename__ = "transfers"

    key: str = Field(primary_key=True)
    reason: Reason = word()
    note: str
    game_id: str | None
    at_ms: int = big()


class Posting(Row, table=True):
    """One account's part in a transfer. A transfer's postings add up to nothing."""

    __tablename__ = "postings"
    __table_args__ = (Index("ix_postings_account", "account", "id"),)

    id: int | None = serial()
    transfer_key: str = Field(foreign_key="transfers.key")
    account: str
    chips: int = big()
    gems: int = big()
    chips_after: int | None = big()
    gems_after: int | None = big()
