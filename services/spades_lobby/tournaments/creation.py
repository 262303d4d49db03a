"""New tournaments: a player's, and next week's in a series."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from sqlmodel import col, func, select

from spades_api.setup import LONG_TURNS_SECONDS, NO_CLOCK
from spades_api.tournaments import Plan, TournamentState
from spades_lobby.accounts.models import StoredPlayer
from spades_lobby.accounts.names.validation import NameValidator
from spades_lobby.accounts.rate_limits import RateLimits
from spades_lobby.social.clubs.models import StoredClub
from spades_lobby.social.clubs.roster import lock_as_admin
from spades_lobby.tournaments.models import StoredTournament
from spades_proto.stubs import Wallet
from spades_proto.v2.tournaments_pb2 import CreateTournamentRequest
from spades_proto.v2.wallet_pb2 import GetPricesRequest
from spades_runtime.clock import DAY_MS, SKEW_MS, Clock
from spades_runtime.db.database import Database, Session
from spades_runtime.errors import Conflict, Forbidden, Invalid, OverLimit
from spades_runtime.ids import new_id
from spades_runtime.serialization import from_json_strictly, to_json

CREATED_A_DAY, MOST_OPEN = 20, 10
FURTHEST_START_DAYS, UNSTARTED_DAYS = 90, 30
MOST_WEEKS_MISSED = 4


class TournamentCreator:
    def __init__(
        self,
        database: Database,
        clock: Clock,
        wallet: Wallet,
        names: NameValidator,
        rate_limits: RateLimits,
    ) -> None:
        self._database, self._clock, self._wallet = database, clock, wallet
        self._names, self._rate_limits = names, rate_limits

    async def create(self, request: CreateTournamentRequest) -> None:
        organiser_id, plan = request.player_id, from_json_strictly(request.plan_json, Plan)
        starts_at_ms = request.starts_at_ms if request.HasField("starts_at_ms") else None
        if starts_at_ms is not None:
            check_start_time(starts_at_ms, self._clock.epoch_ms())
        check_may_repeat(request.weekly, starts_at_ms)
        row = await self.draft(request.tournament_id, request.name, plan, starts_at_ms)
        row.organiser_id, row.club_id = organiser_id, request.club_id or None
        row.weekly = request.weekly
        async with self._database.transaction() as session:
            # Locked, so that deleting the account waits for this tournament and calls it off.
            lock = {"read": True, "key_share": True}
            organiser = await session.get(StoredPlayer, organiser_id, with_for_update=lock)
            if not (organiser and organiser.username):
                raise Forbidden("no_account", "Create an account to organise a tournament.")
            if row.club_id:
                await lock_as_admin(session, row.club_id, organiser_id)
            if await session.insert_if_new(row):
                await self._check_limits(session, organiser_id)

    async def draft(
        self, tournament_id: str, name: str, plan: Plan, starts_at_ms: int | None
    ) -> StoredTournament:
        """A row at today's prices, which is not yet stored and has no organiser."""
        check_clock(plan)
        prices, now_ms = await self._wallet.GetPrices(GetPricesRequest()), self._clock.epoch_ms()
        shares = {0: 0} | {tier.entry: tier.share_percent for tier in prices.tiers}
        if plan.entry not in shares:
            entries = ", ".join(map(str, sorted(shares)))
            raise Invalid("bad_entry", f"Choose one of these entries: {entries}.")
        return StoredTournament(
            id=tournament_id,
            name=self._names.read_name(name),
            plan_json=to_json(plan),
            organiser_id=None,
            club_id=None,
            public=plan.is_listed,
            share_percent=shares[plan.entry],
            stake_limit_chips=prices.stake_limit_chips,
            due_ms=starts_at_ms or now_ms + UNSTARTED_DAYS * DAY_MS,
            scheduled_ms=starts_at_ms,
            starts_at_ms=starts_at_ms,
            weekly=False,
            created_ms=now_ms,
        )

    async def _check_limits(self, session: Session, organiser_id: str) -> None:
        key = f"organise {organiser_id}"
        if not await self._rate_limits.allows_in(session, key, CREATED_A_DAY, DAY_MS):
            raise OverLimit("too_many_requests", "You have made enough tournaments for today.")
        theirs = select(func.count()).where(
            StoredTournament.organiser_id == organiser_id,
            col(StoredTournament.state) == TournamentState.OPEN,
        )
        if (await session.exec(theirs)).one() > MOST_OPEN:
            raise Conflict(
                "too_many_tournaments", f"You have {MOST_OPEN} waiting to start. Cancel one first."
            )


def check_clock(plan: Plan) -> None:
    if plan.turn_seconds == NO_CLOCK:
        raise Invalid("bad_request", "A tournament needs a clock.")
    if plan.turn_seconds in LONG_TURNS_SECONDS and (plan.entry or not plan.private):
        raise Invalid(
            "bad_request", "Only a free, private tournament can have over 20 seconds a turn."
        )


def check_start_time(starts_at_ms: int, now_ms: int) -> None:
    if not now_ms - SKEW_MS <= starts_at_ms <= now_ms + FURTHEST_START_DAYS * DAY_MS:
        raise Invalid("bad_request", f"Choose a start in the next {FURTHEST_START_DAYS} days.")


def check_may_repeat(weekly: bool, scheduled_ms: int | None) -> None:
    if weekly and scheduled_ms is None:
        raise Invalid("bad_request", "A weekly tournament needs a time to start at.")


async def repeat_if_weekly(
    session: Session, tournament: StoredTournament, now_ms: int, *, was_missed: bool = False
) -> None:
    """A series ends with its club or its organiser, or when too few have come for some weeks."""
    weeks_missed = tournament.weeks_missed + 1 if was_missed else 0
    if not (tournament.weekly and tournament.scheduled_ms) or tournament.next_id:
        return
    if weeks_missed >= MOST_WEEKS_MISSED or not await _has_its_organiser(session, tournament):
        return
    starts_at_ms = week_after(tournament.scheduled_ms, tournament.plan.time_zone)
    while starts_at_ms <= now_ms:
        starts_at_ms = week_after(starts_at_ms, tournament.plan.time_zone)
    if starts_at_ms > now_ms + FURTHEST_START_DAYS * DAY_MS:
        return
    tournament.next_id = new_id()
    same = {
        "name", "plan_json", "organiser_id", "club_id", "public", "share_percent",
        "stake_limit_chips", "weekly",
    }  # fmt: skip
    session.add(
        StoredTournament(
            **tournament.model_dump(include=same),
            id=tournament.next_id,
            due_ms=starts_at_ms,
            scheduled_ms=starts_at_ms,
            starts_at_ms=starts_at_ms,
            weeks_missed=weeks_missed,
            created_ms=now_ms,
        )
    )


def week_after(epoch_ms: int, time_zone: str) -> int:
    """At the same time of day there, even if the clocks have changed."""
    then = datetime.fromtimestamp(epoch_ms / 1000, ZoneInfo(time_zone)) + timedelta(weeks=1)
    return round(then.timestamp() * 1000)


async def _has_its_organiser(session: Session, tournament: StoredTournament) -> bool:
    if tournament.club_id:
        return await session.get(StoredClub, tournament.club_id) is not None
    organiser = await session.get(StoredPlayer, tournament.organiser_id)
    return organiser is not None and not organiser.banned
