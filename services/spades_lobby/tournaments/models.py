from enum import StrEnum

from sqlalchemy import UniqueConstraint
from sqlmodel import Field

from spades_api.tournaments import Plan, TournamentState
from spades_lobby.base_model import Row
from spades_rules import HandResult
from spades_runtime.db.column_types import big, word
from spades_runtime.serialization import from_json, from_json_strictly, to_json
from spades_tournament import Result, Side, Table


class StoredTournament(Row, table=True):
    """Open, running and finished; or cancelled. Any lobby takes it on from where it stands."""

    __tablename__ = "tournaments"

    id: str = Field(primary_key=True)
    name: str
    plan_json: str
    organiser_id: str | None = Field(index=True)
    """Null for an operator's cup."""
    club_id: str | None = Field(index=True)
    public: bool
    share_percent: int
    stake_limit_chips: int = big()
    state: TournamentState = word(default=TournamentState.OPEN)
    version: int = 0
    """Rises with every change, except those that a game makes."""
    due_ms: int | None = big(index=True)
    """From when a lobby should look at it; null once nothing is left to do."""

    scheduled_ms: int | None = big()
    starts_at_ms: int | None = big()
    """The scheduled time with its delays, and then the time at which it really started."""
    weekly: bool
    weeks_missed: int = 0
    next_id: str | None = None

    side_count: int = 0
    rounds: int = 0
    round: int = 0
    ended_round: int = 0
    unsealed_round: int = 0
    next_round_ms: int = big(default=0)
    extra_break_ms: int = big(default=0)
    """What the organiser has added to the break after the round that is being played."""
    delayed_ms: int = big(default=0)
    """By how much the organiser has delayed its rounds, in all."""
    cancel_reason: str | None = None
    created_ms: int = big()

    @property
    def plan(self) -> Plan:
        return from_json_strictly(self.plan_json, Plan)

    @property
    def is_closed(self) -> bool:
        return self.state in (TournamentState.FINISHED, TournamentState.CANCELLED)

    @property
    def shown_state(self) -> TournamentState:
        """Players are told that it has finished only when the prizes are in their wallets."""
        is_paying = self.state == TournamentState.FINISHED and self.due_ms is not None
        return TournamentState.RUNNING if is_paying else TournamentState(self.state)

    @property
    def invite_path(self) -> str:
        return f"/e/{self.id}"

    def pool_of(self, entrants: int) -> int:
        return self.plan.entry * entrants * (100 - self.share_percent) // 100


class EntrantState(StrEnum):
    PAYING = "paying"
    ENTERED = "entered"
    WITHDRAWN = "withdrawn"
    """Before the start. The row goes once the entry has been returned."""
    LEFT = "left"
    """After the start, with no prize and no way back."""
    REMOVED = "removed"


class Entrant(Row, table=True):
    """It outlives its player, so that nobody moves up. Names are read from the players' table."""

    __tablename__ = "tournament_entrants"
    __table_args__ = (UniqueConstraint("tournament_id", "player_id", name="one_entry_each"),)

    id: str = Field(primary_key=True)
    """The wallet knows the entry by this."""
    tournament_id: str = Field(foreign_key="tournaments.id")
    player_id: str = Field(index=True)
    state: EntrantState = word()
    partner_id: str | None
    proven: bool
    """As the player was when they entered. It is looked up only where there is an entry."""
    side: int | None = None
    """Set at the start."""
    prize: int = big(default=0)
    entered_ms: int = big()
    resume_ms: int | None = big(index=True)
    """When any lobby may take up the entry's payment or refund; null if none is under way."""


class StoredRoundTable(Row, table=True):
    __tablename__ = "tournament_tables"

    tournament_id: str = Field(primary_key=True, foreign_key="tournaments.id")
    round: int = Field(primary_key=True)
    number: int = Field(primary_key=True)
    sides_json: str
    seat_at_ms: int | None = big(index=True)
    """From when its game should be started; null once it has one, or needs none."""
    game_id: str | None = Field(default=None, unique=True)
    result_json: str | None = None
    hands_json: str = "[]"

    @property
    def table(self) -> Table:
        result = from_json(self.result_json, Result) if self.result_json else None
        return Table(self.number, from_json(self.sides_json, tuple[Side | None, ...]), result)

    @property
    def hands(self) -> list[HandResult]:
        return from_json(self.hands_json, list[HandResult])

    def finish(self, result: Result) -> None:
        self.result_json, self.seat_at_ms = to_json(result), None
