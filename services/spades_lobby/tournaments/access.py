"""Who may see a tournament and its games, and who may run it."""

import contextlib

from sqlmodel import select

from spades_lobby.social.clubs.roster import find_roster, is_member
from spades_lobby.tournaments.models import EntrantState, StoredRoundTable, StoredTournament
from spades_lobby.tournaments.store import find_entrant
from spades_runtime.db.database import Database, Session
from spades_runtime.errors import Forbidden, NotFound

NOT_A_MEMBER = "not_member", "This tournament is for the members of a club."


async def may_see(session: Session, tournament: StoredTournament, player_id: str) -> bool:
    """An entrant who has left the club still may, so that they can withdraw."""
    if not tournament.club_id or await is_member(session, tournament.club_id, player_id):
        return True
    entrant = await find_entrant(session, tournament.id, player_id)
    return entrant is not None and entrant.state == EntrantState.ENTERED


async def may_see_game(database: Database, player_id: str, game_id: str, key: str) -> bool:
    its_tournament = select(StoredTournament).where(
        StoredRoundTable.game_id == game_id, StoredRoundTable.tournament_id == StoredTournament.id
    )
    async with database.statements() as session:
        tournament = (await session.exec(its_tournament)).first()
        if not tournament or key.strip().lower() != tournament.id:
            return False
        return await may_see(session, tournament, player_id)


async def may_organise(session: Session, tournament: StoredTournament, player_id: str) -> bool:
    """A club's tournament is run by whoever the club's admins are now."""
    if not tournament.club_id:
        return player_id == tournament.organiser_id
    with contextlib.suppress(NotFound):
        return (await find_roster(session, tournament.club_id)).is_admin(player_id)
    return False


async def check_may_organise(
    session: Session, tournament: StoredTournament, player_id: str
) -> None:
    if not await may_organise(session, tournament, player_id):
        raise Forbidden("not_organiser", "Only the tournament's organiser can do that.")
