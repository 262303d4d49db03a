"""Who is in a club, and in which role."""

from collections.abc import Sequence

from sqlmodel import col, select

from spades_api.clubs import Role
from spades_lobby.accounts.models import StoredPlayer
from spades_lobby.social.clubs.models import Membership, Rank, StoredClub
from spades_runtime.db.database import Session
from spades_runtime.errors import Forbidden, NotFound

_MEMBERS_RANKS = [Rank.OWNER, Rank.ADMIN, Rank.MEMBER]
IS_MEMBER = col(Membership.rank).in_(_MEMBERS_RANKS)


class Roster:
    """The owner is whoever ranks highest and has been there longest, so there is always one.

    That holds however a player goes: by leaving, deletion or a ban.
    """

    def __init__(self, club: StoredClub, rows: Sequence[tuple[Membership, StoredPlayer]]) -> None:
        self.club = club
        self.memberships = {player.id: membership for membership, player in rows}
        ranked = sorted(rows, key=_seniority)
        self.members = [player for it, player in ranked if it.rank in _MEMBERS_RANKS]
        self.applicants = [player for it, player in ranked if it.rank == Rank.APPLICANT]

    def role_of(self, player_id: str) -> Role | None:
        if not (membership := self.memberships.get(player_id)):
            return None
        if self.members[0].id == player_id:
            return Role.OWNER
        # A second owner is one who is banned, or was while the club was handed on.
        return Role.ADMIN if membership.rank == Rank.OWNER else Role(membership.rank)

    def is_admin(self, player_id: str) -> bool:
        return self.role_of(player_id) in (Role.OWNER, Role.ADMIN)

    def check_admin(self, player_id: str) -> None:
        if not self.is_admin(player_id):
            raise Forbidden("not_admin", "Only the club's admins can do that.")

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
        Membership.rank != Rank.OUTSIDER,
    )
    roster = Roster(club, (await session.exec(rows)).all())
    if not roster.members:  # It is about to be cleared away, and nobody may take it over.
        raise NotFound.of("club")
    return roster


async def is_member(session: Session, club_id: str, player_id: str) -> bool:
    membership = await session.get(Membership, (club_id, player_id))
    return membership is not None and membership.rank in _MEMBERS_RANKS


async def find_own_club(session: Session, club_id: str, player_id: str) -> StoredClub:
    club = await find_club(session, club_id)
    if not await is_member(session, club_id, player_id):
        raise Forbidden("not_member", "Only the club's members can see that.")
    return club


def _seniority(row: tuple[Membership, StoredPlayer]) -> tuple[bool, int, int, str]:
    membership, player = row
    return player.banned, list(Rank).index(membership.rank), membership.since_ms, player.id
