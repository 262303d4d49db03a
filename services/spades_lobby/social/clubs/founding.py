"""Founding a club, changing its settings, and closing it."""

from sqlmodel import delete, select

from spades_lobby.accounts.names.validation import NameValidator
from spades_lobby.accounts.rate_limits import RateLimits
from spades_lobby.social.clubs.members import check_room_for_another_club
from spades_lobby.social.clubs.models import Membership, MemberState, StoredClub
from spades_lobby.social.clubs.roster import IS_MEMBER, find_club, lock_as_admin
from spades_proto.v2.clubs_pb2 import ChangeClubRequest, FoundClubRequest
from spades_runtime.clock import DAY_MS, Clock
from spades_runtime.db.database import Database
from spades_runtime.errors import OverLimit

FOUNDED_A_DAY = 3


class Clubs:
    def __init__(
        self, database: Database, clock: Clock, names: NameValidator, rate_limits: RateLimits
    ) -> None:
        self._database, self._clock = database, clock
        self._names, self._rate_limits = names, rate_limits

    async def found(self, request: FoundClubRequest) -> None:
        club = StoredClub(
            id=request.club_id,
            name=self._names.read_name(request.name),
            by_approval=request.by_approval,
            rules_json=request.rules_json,
        )
        owner_id, now_ms = request.player_id, self._clock.epoch_ms()
        async with self._database.transaction() as session:
            if not await session.insert_if_new(club):
                return
            key = f"found {owner_id}"
            if not await self._rate_limits.allows_in(session, key, FOUNDED_A_DAY, DAY_MS):
                raise OverLimit("too_many_requests", "You have founded enough clubs for today.")
            await check_room_for_another_club(session, owner_id)
            session.add(
                Membership(
                    club_id=club.id, player_id=owner_id, state=MemberState.OWNER, since_ms=now_ms
                )
            )

    async def change(self, request: ChangeClubRequest) -> None:
        async with self._database.transaction() as session:
            roster = await lock_as_admin(session, request.club_id, request.player_id)
            if request.HasField("name"):
                roster.club.name = self._names.read_name(request.name)
            if request.HasField("by_approval"):
                roster.club.by_approval = request.by_approval
            if request.HasField("rules_json"):
                roster.club.rules_json = request.rules_json

    async def rename(self, club_id: str, name: str) -> None:
        """For an operator."""
        async with self._database.transaction() as session:
            (await find_club(session, club_id, lock=True)).name = self._names.read_name(name)

    async def close(self, club_id: str, player_id: str) -> None:
        async with self._database.transaction() as session:
            roster = await lock_as_admin(session, club_id, player_id)
            roster.check_owner(player_id)
            await session.delete(roster.club)

    async def clear_empty(self) -> None:
        """Those whose last member was deleted."""
        members = select(Membership).where(Membership.club_id == StoredClub.id, IS_MEMBER)
        async with self._database.statements() as session:
            await session.exec(delete(StoredClub).where(~members.exists()))
