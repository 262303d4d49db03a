"""Who is in a club, and in which role."""

from collections.abc import Sequence

from sqlmodel import col, select

from spades_api.clubs import Role
from spades_lobby.accounts.models import StoredPlayer
from spades_lobby.social.clubs.models import Membership, MemberState, StoredClub
from spades_runtime.db.database import Session
from spades_runtime.errors import Forbidden, NotFound

_MEMBERS_STATES = [MemberState.OWNER, MemberState.ADMIN, MemberState.MEMBER]
IS_MEMBER = col(Membership.state).in_(_MEMBERS_STATES)


class Roster:
    """The owner is whoever ranks highest and has been there longest, so there is always one.

    That holds however a player goes: by leaving, deletion or a ban.
    """

    def __init__(self, club: StoredClub, rows: Sequence[tuple[Membership, StoredPlayer]]) -> None:
        self.club = club
        self.memberships = {player.id: membership for membership, player in rows}
        ranked = sorted(rows, key=_seniority)
        self.members = [player for it, player in ranked if it.state in _MEMBERS_STATES]
        self.applicants = [player for it, player in ranked if it.state == MemberState.APPLICANT]

    def role_of(self, player_id: str) -> Role | None:
        if not (membership := self.memberships.get(player_id)):
            return None
        if self.members[0].id == player_id:
            return Role.OWNER
        # Only a banned owner is not the first.
        return Role.ADMIN if membership.state == MemberState.OWNER else Role(membership.state)

    def is_admin(self, player_id: str) -> bool:
        return self.role_of(player_id) in (Role.OWNER, Role.ADMIN)

    def make_owner(self, player_id: str) -> None:
        for membership in self.memberships.values():
            if membership.state == MemberState.OWNER:
                membership.state = MemberState.ADMIN
        self.memberships[player_id].state = MemberState.OWNER

    def check_owner(self, player_id: str) -> None:
        if self.role_of(player_id) is not Role.OWNER:
            raise Forbidden("not_owner", "Only the club's owner can do that.")


async def find_club(session: Session, club_id: str, *, lock: bool = False) -> StoredClub:
    """Every change to a club or its members takes this lock."""
    if club := await session.get(StoredClub, club_id, with_for_update=lock or None):
        return club
    raise NotFound.of("club")


async def find_roster(session: Session, club_id: str, *, lock: bool = False) -> Roster:
    club = await find_club(session, club_id, lock=lock)
    rows = select(Membership, StoredPlayer).where(
        Membership.club_id == club_id,
        Membership.player_id == StoredPlayer.id,
        Membership.state != MemberState.OUTSIDER,
    )
    # The rows too, since deleting an account removes them without the club's lock.
    found = await session.exec(rows.with_for_update(of=Membership) if lock else rows)
    roster = Roster(club, found.all())
    if all(player.banned for player in roster.members):  # Nobody may take such a club over.
        raise NotFound.of("club")
    return roster


async def lock_as_admin(session: Session, club_id: str, player_id: str) -> Roster:
    """An outsider is refused before the lock, for which the club's results would wait."""
    await find_own_club(session, club_id, player_id)
    roster = await find_roster(session, club_id, lock=True)
    if not roster.is_admin(player_id):
        raise Forbidden("not_admin", "Only the club's admins can do that.")
    return roster


async def is_member(session: Session, club_id: str, player_id: str) -> bool:
    membership = await session.get(Membership, (club_id, player_id))
    return membership is not None and membership.state in _MEMBERS_STATES


async def find_own_club(session: Session, club_id: str, player_id: str) -> StoredClub:
    club = await find_club(session, club_id)
    if not await is_member(session, club_id, player_id):
        raise Forbidden("not_member", "That is for the club's members.")
    return club


def _seniority(row: tuple[Membership, StoredPlayer]) -> tuple[bool, int, int, str]:
    membership, player = row
    return player.banned, list(MemberState).index(membership.state), membership.since_ms, player.id
