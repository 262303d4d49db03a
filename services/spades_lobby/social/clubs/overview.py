"""A club as its page shows it, and the list of a player's clubs."""

from dataclasses import replace

from sqlmodel import col, select

from spades_api.clubs import Club, Member, OwnClub, OwnClubs, Role
from spades_lobby.social.clubs.models import Membership, MemberState, StoredClub
from spades_lobby.social.clubs.roster import find_roster
from spades_lobby.social.friend_places import FriendPlaces
from spades_lobby.tables.models import StoredTable
from spades_rules import Rules
from spades_runtime.db.database import Database
from spades_runtime.serialization import each_readable, from_json


async def read_club(
    database: Database, friend_places: FriendPlaces, club_id: str, reader_id: str, now_ms: int
) -> Club:
    theirs = select(StoredTable).where(StoredTable.club_id == club_id)
    async with database.statements() as session:
        roster = await find_roster(session, club_id)
        rows = (await session.exec(theirs.order_by(col(StoredTable.number).desc()))).all()
    club = Club(
        id=club_id,
        name=roster.club.name,
        by_approval=roster.club.by_approval,
        rules=from_json(roster.club.rules_json, Rules),
        member_count=len(roster.members),
        season=roster.club.season,
        invite_path=f"/c/{club_id}",
        role=roster.role_of(reader_id),
    )
    if club.role in (None, Role.APPLICANT):
        return club
    return replace(
        club,
        members=tuple(
            Member(it.player, roster.role_of(it.player.id) or Role.MEMBER, it.status)
            for it in await friend_places.of(roster.members)
        ),
        applicants=tuple(it.public for it in roster.applicants if roster.is_admin(reader_id)),
        # Not one that everybody has walked away from since its game.
        tables=tuple(
            table.public(now_ms)
            for table in each_readable(lambda row: row.table, rows)
            if table.seated_ids
        ),
    )


async def own_clubs(database: Database, player_id: str) -> OwnClubs:
    theirs = select(StoredClub, Membership.state).where(
        Membership.player_id == player_id,
        Membership.club_id == StoredClub.id,
        Membership.state != MemberState.OUTSIDER,
    )
    async with database.statements() as session:
        found = await session.exec(theirs.order_by(col(Membership.since_ms)))
        return OwnClubs(
            tuple(OwnClub(it.id, it.name, state != MemberState.APPLICANT) for it, state in found)
        )
