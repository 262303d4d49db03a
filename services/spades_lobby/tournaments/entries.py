"""Entering a tournament, naming a partner, withdrawing, and being removed."""

import asyncio
import contextlib

from sqlmodel import col, func, select

from spades_api.start_obstacles import Obstacle
from spades_api.tournaments import MOST_ENTRANTS, Entry, TournamentState
from spades_lobby.accounts.rate_limits import RateLimits
from spades_lobby.fair_play.stake_limit import past_the_limit_among
from spades_lobby.games.models import StoredSeat
from spades_lobby.games.unit_of_work import UnitOfWork, UnitsOfWork
from spades_lobby.ratings.proven_players import proven_among
from spades_lobby.social.blocks import blockers_among, check_not_blocked
from spades_lobby.social.clubs.roster import is_member
from spades_lobby.tournaments.access import NOT_A_MEMBER, check_may_organise
from spades_lobby.tournaments.models import (
    Entrant,
    EntrantState,
    StoredRoundTable,
    StoredTournament,
)
from spades_lobby.tournaments.notices import tell
from spades_lobby.tournaments.organiser_actions import check_not_at_stake
from spades_lobby.tournaments.payments import RESUME_AFTER_MS, Payments, refund
from spades_lobby.tournaments.play.seating import free_kept_seats
from spades_lobby.tournaments.store import (
    IS_IN,
    edit_tournament,
    entrants_of,
    find_entrant,
    progress_of,
    tables_of,
)
from spades_proto.v2.tournaments_pb2 import EnterRequest
from spades_rules import GameKind
from spades_runtime.clock import DAY_MS
from spades_runtime.db.database import Session
from spades_runtime.errors import Conflict, Forbidden, Invalid, NotFound, OverLimit, Unavailable
from spades_runtime.ids import new_id
from spades_tournament import still_in

ENTRIES_A_DAY, ENTRIES_FROM_AN_ADDRESS = 100, 12
STAKE_LIMITS_FROM_THE_UNPROVEN = 10
_ENTERING_AT_ONCE = 3


class Entries:
    def __init__(self, units: UnitsOfWork, payments: Payments, rate_limits: RateLimits) -> None:
        self._units, self._payments, self._rate_limits = units, payments, rate_limits
        self._few_at_once = asyncio.Semaphore(_ENTERING_AT_ONCE)

    async def enter(self, request: EnterRequest) -> Entry:
        """For a player who has entered already, it only changes the partner."""
        # A few at a time, since a rush would fill the pool with waits for one tournament's lock.
        async with self._few_at_once:
            async with self._units.begin() as work:
                tournament = await edit_tournament(work.session, request.tournament_id)
                entrant = await self._record(work, tournament, request)
            if refusal := await self._payments.complete(entrant, tournament.plan.entry):
                raise refusal
        return Entry(entrant.partner_id)

    async def withdraw(self, tournament_id: str, caller_id: str, player_id: str) -> str | None:
        """Returns the id of the tournament's game in which the player still sits."""
        async with self._units.begin() as work:
            session, is_removal = work.session, caller_id != player_id
            tournament = await edit_tournament(session, tournament_id)
            entrant = await find_entrant(session, tournament_id, player_id)
            if is_removal:
                await check_may_organise(session, tournament, caller_id)
                check_not_at_stake(tournament)
                if not entrant:
                    raise NotFound.of("entrant")
            if not entrant or tournament.is_closed:
                return None
            if is_removal and entrant.state != EntrantState.REMOVED:
                tell(work, [player_id], tournament, "removed")
            if tournament.state == TournamentState.RUNNING:
                return await _leave(session, tournament, entrant, is_removal=is_removal)
            if entrant.state != EntrantState.REMOVED:
                state = EntrantState.REMOVED if is_removal else EntrantState.WITHDRAWN
                refund(entrant, state, work.now_ms)
        with contextlib.suppress(Unavailable):  # The refund follows when the wallet is back.
            await self._payments.complete(entrant, tournament.plan.entry)
        return None

    async def _record(
        self, work: UnitOfWork, tournament: StoredTournament, request: EnterRequest
    ) -> Entrant:
        session, player_id = work.session, request.player_id
        await _check_is_welcome(session, tournament, player_id)
        partner_id = request.partner_id or None
        if partner_id:
            await _check_partner(session, tournament, player_id, partner_id)
            await self._pass_on_request(work, tournament, player_id, partner_id)
        if entrant := await find_entrant(session, tournament.id, player_id):
            if entrant.state == EntrantState.REMOVED:
                raise Forbidden("removed", "The organiser has removed you from this tournament.")
            if entrant.state == EntrantState.WITHDRAWN:
                raise Conflict("entry_pending", "Your last entry is being returned. Try again.")
            entrant.partner_id = partner_id
            return entrant
        has_entry = tournament.plan.entry > 0
        is_proven = has_entry and bool(await proven_among(session, [player_id]))
        await self._check_limits(work, tournament, request, is_proven=is_proven)
        entrant = Entrant(
            id=new_id(),
            tournament_id=tournament.id,
            player_id=player_id,
            state=EntrantState.PAYING if has_entry else EntrantState.ENTERED,
            partner_id=partner_id,
            proven=is_proven,
            entered_ms=work.now_ms,
            resume_ms=work.now_ms + RESUME_AFTER_MS if has_entry else None,
        )
        session.add(entrant)
        return entrant

    async def _pass_on_request(
        self, work: UnitOfWork, tournament: StoredTournament, player_id: str, partner_id: str
    ) -> None:
        """Once, and only to an entrant who is still looking, so that it can't be used to pester."""
        asked = await find_entrant(work.session, tournament.id, partner_id)
        key = f"ask {tournament.id} {player_id} {partner_id}"
        if (
            asked
            and (asked.state, asked.partner_id) == (EntrantState.ENTERED, None)
            and await self._rate_limits.allows_in(work.session, key, 1, DAY_MS)
        ):
            tell(work, [partner_id], tournament, "partner_request")

    async def _check_limits(
        self,
        work: UnitOfWork,
        tournament: StoredTournament,
        request: EnterRequest,
        *,
        is_proven: bool,
    ) -> None:
        session, allows = work.session, self._rate_limits.allows_in
        counts = select(func.count(), func.count().filter(col(Entrant.proven).is_(False)))
        theirs = counts.where(Entrant.tournament_id == tournament.id, IS_IN)
        entered, unproven = (await session.exec(theirs)).one()
        if entered >= MOST_ENTRANTS:
            raise Conflict("tournament_full", f"A tournament has {MOST_ENTRANTS:,} places.")
        if not await allows(session, f"enter {request.player_id}", ENTRIES_A_DAY, DAY_MS):
            raise OverLimit("too_many_requests", "You have entered enough tournaments for today.")
        if (
            tournament.public
            and request.public_address
            and await self._is_first_entry(session, request)
        ):
            key = f"enter {tournament.id} {request.public_address}"
            if not await allows(session, key, ENTRIES_FROM_AN_ADDRESS, 30 * DAY_MS):
                raise OverLimit(
                    "too_many_requests", "Too many have entered this from your address."
                )
        if tournament.plan.entry:
            await _check_stake_limit(
                work, tournament, request.player_id, unproven, is_proven=is_proven
            )

    async def _is_first_entry(self, session: Session, request: EnterRequest) -> bool:
        key = f"enter {request.tournament_id} {request.player_id}"
        return await self._rate_limits.allows_in(session, key, 1, 30 * DAY_MS)


async def _check_is_welcome(session: Session, tournament: StoredTournament, player_id: str) -> None:
    if tournament.club_id and not await is_member(session, tournament.club_id, player_id):
        raise Forbidden(*NOT_A_MEMBER)
    if tournament.state != TournamentState.OPEN:
        raise Conflict("not_open", "This tournament takes no more entries.")
    organiser_id = None if tournament.club_id else tournament.organiser_id
    if organiser_id and organiser_id in await blockers_among(session, player_id, [organiser_id]):
        raise Forbidden(Obstacle.BLOCKED, "You can't enter this tournament. Find another.")


async def _check_partner(
    session: Session, tournament: StoredTournament, player_id: str, partner_id: str
) -> None:
    if tournament.plan.rules.game is not GameKind.PAIRS:
        raise Invalid("bad_request", "This game is played without partners.")
    if partner_id == player_id:
        raise Invalid("bad_request", "You can't be your own partner.")
    await check_not_blocked(session, player_id, [partner_id])


async def _check_stake_limit(
    work: UnitOfWork,
    tournament: StoredTournament,
    player_id: str,
    unproven: int,
    *,
    is_proven: bool,
) -> None:
    """One tournament could hand over a thousand entries at once, so those are limited too."""
    limit = tournament.stake_limit_chips
    if unproven and await past_the_limit_among(work, [player_id], limit):
        raise Conflict(Obstacle.STAKE_LIMIT, Obstacle.STAKE_LIMIT.message)
    too_much = (unproven + 1) * tournament.plan.entry > STAKE_LIMITS_FROM_THE_UNPROVEN * limit
    if too_much and not is_proven:
        raise Conflict(
            Obstacle.STAKE_LIMIT,
            "This tournament has no more room for new players at this entry. Try a free one.",
        )


async def _leave(
    session: Session, tournament: StoredTournament, entrant: Entrant, *, is_removal: bool
) -> str | None:
    """A player who has nothing left to play keeps their place, unless they are removed."""
    tables = await tables_of(session, tournament.id)
    has_finished = tournament.round == tournament.rounds and any(
        row.round == tournament.round and row.result_json and entrant.side in row.table.sides
        for row in tables
    )
    plays_on = entrant.side in still_in(progress_of(tournament, [entrant], tables))
    if entrant.side is not None and (is_removal or (plays_on and not has_finished)):
        entrant.state = EntrantState.REMOVED if is_removal else EntrantState.LEFT
        await free_kept_seats(session, tournament.id, [entrant.player_id])
        everyone = [it for it, _ in await entrants_of(session, tournament.id)]
        if len(still_in(progress_of(tournament, everyone, tables))) < 2:
            tournament.next_round_ms = 0  # It is over, so there is no break to wait out.
    playing = select(StoredRoundTable.game_id).where(
        StoredSeat.player_id == entrant.player_id,
        col(StoredSeat.game_id) == StoredRoundTable.game_id,
        StoredRoundTable.tournament_id == tournament.id,
    )
    return (await session.exec(playing)).first()
