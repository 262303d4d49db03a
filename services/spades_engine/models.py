"""The engine's tables."""

from enum import StrEnum

from sqlalchemy import Index, orm
from sqlmodel import Field, SQLModel

from spades_runtime.db.column_types import big, word

LOG_FORMAT, READABLE_LOG_FORMATS = 2, (1, 2)
"""They are read alike. An engine sets aside a game whose format it doesn't know."""


class Row(SQLModel, registry=orm.registry()):
    pass


class GameStatus(StrEnum):
    LIVE = "live"
    SET_ASIDE = "set_aside"
    FINISHED = "finished"
    VOID = "void"


class StoredGame(Row, table=True):
    __tablename__ = "games"
    __table_args__ = (Index("ix_games_state", "state", "packed", "shard"),)

    id: str = Field(primary_key=True)
    shard: int
    state: GameStatus = word(default=GameStatus.LIVE)
    format: int = LOG_FORMAT
    setup_json: str
    players_json: str
    plays_from_json: str | None = None
    """By seat, the first hand of each player who took over from a bot."""
    queue: str | None
    table_id: str | None
    seed: bytes = Field(repr=False)
    created_ms: int = big()
    ended_ms: int | None = big(default=None)
    packed: bool = False
    log_json: str = Field(default="", repr=False)
    """An ended game's log, moved here so that `steps` holds little but live games."""


class SharedSeed(Row, table=True):
    """The seed of all the games in one round of a duplicate tournament, or of one daily deal."""

    __tablename__ = "shared_seeds"

    series: str = Field(primary_key=True)
    """A tournament's id, or `DAILY`."""
    number: int = Field(primary_key=True)
    """The round, or the day."""
    seed: bytes = Field(repr=False)
    sealed: bool = True
    """While a round is, nobody gets the cards of its games. A day's open by the clock instead."""
    experts_hands_json: str | None = None


class StoredStep(Row, table=True):
    __tablename__ = "steps"

    game_id: str = Field(primary_key=True)
    seq: int = Field(primary_key=True)
    kind: str
    seat: int
    value: str


class HandReview(Row, table=True):
    """The coach's remarks on one seat's hand."""

    __tablename__ = "hand_reviews"

    game_id: str = Field(primary_key=True)
    seat: int = Field(primary_key=True)
    hand: int = Field(primary_key=True)
    decisions: int
    remarks_json: str


class Instance(Row, table=True):
    """An engine. Its leases hold for as long as it keeps this row alive."""

    __tablename__ = "instances"

    id: str = Field(primary_key=True)
    alive_until_ms: int = big()
    leaving: bool


class Lease(Row, table=True):
    """The epoch rises with each new owner, and a step is written only under the current one."""

    __tablename__ = "leases"

    shard: int = Field(primary_key=True, sa_column_kwargs={"autoincrement": False})
    owner: str = ""
    epoch: int = big(default=0)


class Server(Row, table=True):
    """Its one row tells this database from any other. `spades reshard` writes it."""

    __tablename__ = "server"

    id: str = Field(primary_key=True)
    all_ids: str
    """On the first server: those that have been given games, in order, with spaces between."""


class OutboxEntry(Row, table=True):
    """A `GameResult` that the wallet and the lobby have not both confirmed."""

    __tablename__ = "outbox"

    game_id: str = Field(primary_key=True)
    seq: int = Field(primary_key=True)
    shard: int
    result: bytes
    created_ms: int = big()
