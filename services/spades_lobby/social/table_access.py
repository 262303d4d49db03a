"""Whom blocks and clubs keep from a hosted table."""

from spades_api.start_obstacles import Obstacle
from spades_lobby.social.blocks import blockers_among
from spades_lobby.social.clubs.models import StoredClub
from spades_lobby.social.clubs.roster import is_member
from spades_lobby.tables.hosted_table import HostedTable
from spades_runtime.db.database import Session
from spades_runtime.errors import Forbidden


async def check_may_sit(session: Session, player_id: str, table: HostedTable) -> None:
    """Only the host's block costs a player their seat, or any guest could empty the table."""
    await _check_membership(session, player_id, table)
    blockers = await blockers_among(session, player_id, table.humans)
    if player_id in table.humans:
        blockers = {it for it in blockers - {player_id} if table.may_keep_out(it, player_id)}
    if blockers == {player_id}:
        raise Forbidden(Obstacle.BLOCKED, "You have blocked a player at this table.")
    if blockers:
        raise Forbidden(Obstacle.BLOCKED, "You can't sit at this table. Find another.")


async def check_may_see(session: Session, player_id: str, table: HostedTable) -> None:
    if player_id not in table.humans:
        await _check_membership(session, player_id, table)


async def _check_membership(session: Session, player_id: str, table: HostedTable) -> None:
    if not table.club_id or await is_member(session, table.club_id, player_id):
        return
    # A table that outlives its club goes on as a private one.
    if not table.humans or await session.get(StoredClub, table.club_id) is not None:
        raise Forbidden("not_member", "This table is for the members of a club.")
