"""Joining and leaving a club, and what its admins can do about members."""

from collections.abc import Awaitable, Callable

from sqlmodel import func, select

from spades_api.clubs import Role
from spades_lobby.accounts.rate_limits import RateLimits
from spades_lobby.social.clubs.models import Membership, MemberState
from spades_lobby.social.clubs.roster import Roster, find_roster, lock_as_admin
from spades_runtime.clock import DAY_MS, Clock
from spades_runtime.db.database import Database, Session
from spades_runtime.errors import Conflict, NotFound, OverLimit

MAX_MEMBERS, MAX_APPLICANTS, MAX_CLUBS_OF_A_PLAYER = 500, 100, 20
JOINS_A_DAY = 20


class Members:
    """`on_gone` gets the id of a player who has left or been removed, once that is committed."""

    def __init__(
        self,
        database: Database,
        clock: Clock,
        rate_limits: RateLimits,
        on_gone: Callable[[str], Awaitable[None]],
    ) -> None:
        self._on_gone = on_gone
        self._database, self._clock, self._rate_limits = database, clock, rate_limits

    async def join(self, club_id: str, player_id: str) -> None:
        async with self._database.transaction() as session:
            roster = await find_roster(session, club_id, lock=True)
            if roster.role_of(player_id):
                return
            if not await self._rate_limits.allows_in(
                session, f"join {player_id}", JOINS_A_DAY, DAY_MS
            ):
                raise OverLimit("too_many_requests", "You have joined enough clubs for today.")
            await check_room_for_another_club(session, player_id)
            is_outsider = await session.get(Membership, (club_id, player_id)) is not None
            state = (
                MemberState.APPLICANT
                if roster.club.by_approval or is_outsider
                else MemberState.MEMBER
            )
            _check_room(roster, state)
            now_ms = self._clock.epoch_ms()
            await session.merge(
                Membership(club_id=club_id, player_id=player_id, state=state, since_ms=now_ms)
            )

    async def leave(self, club_id: str, player_id: str) -> None:
        """The club ends with its last member."""
        async with self._database.transaction() as session:
            if not await session.get(Membership, (club_id, player_id)):
                return
            roster = await find_roster(session, club_id, lock=True)
            role = roster.role_of(player_id)
            if role is Role.APPLICANT:
                roster.memberships[player_id].state = MemberState.OUTSIDER
            elif role and len(roster.members) == 1:
                await session.delete(roster.club)
            elif role:
                await session.delete(roster.memberships[player_id])
        await self._on_gone(player_id)

    async def set_role(
        self, club_id: str, caller_id: str, player_id: str, role: Role | None
    ) -> None:
        """With no `role`, a member is removed, or an applicant declined."""
        async with self._database.transaction() as session:
            roster = await lock_as_admin(session, club_id, caller_id)
            if not (old_role := roster.role_of(player_id)):
                raise NotFound.of("member")
            if roster.is_admin(player_id) or role in (Role.ADMIN, Role.OWNER):
                roster.check_owner(caller_id)
            if roster.role_of(caller_id) is Role.OWNER:
                # An owner by succession is written down, or a new admin would outrank them.
                roster.make_owner(caller_id)
            if role is Role.OWNER:
                roster.make_owner(player_id)
            membership = roster.memberships[player_id]
            if role and old_role is Role.APPLICANT:
                _check_room(roster, MemberState.MEMBER)
                membership.since_ms = self._clock.epoch_ms()
            membership.state = MemberState(role) if role else MemberState.OUTSIDER
        if not role:
            await self._on_gone(player_id)


async def check_room_for_another_club(session: Session, player_id: str) -> None:
    theirs = select(func.count()).where(
        Membership.player_id == player_id, Membership.state != MemberState.OUTSIDER
    )
    if (await session.exec(theirs)).one() >= MAX_CLUBS_OF_A_PLAYER:
        raise Conflict(
            "too_many_clubs", f"You can be in {MAX_CLUBS_OF_A_PLAYER} clubs. Leave one first."
        )


def _check_room(roster: Roster, state: MemberState) -> None:
    if state is MemberState.MEMBER and len(roster.members) >= MAX_MEMBERS:
        raise Conflict("club_full", f"A club can have {MAX_MEMBERS} members.")
    if state is MemberState.APPLICANT and len(roster.applicants) >= MAX_APPLICANTS:
        raise Conflict("club_full", "Many are waiting to join this club. Try again later.")
