"""Staff play too, so none may decide their own case."""

from sqlmodel import col, select

from spades_api.tournaments import TournamentState
from spades_lobby.games.models import Start, StoredSeat
from spades_lobby.moderation.models import Report
from spades_lobby.moderation.reports import IS_OPEN
from spades_lobby.social.clubs.models import Membership
from spades_lobby.tournaments.models import Entrant, StoredTournament
from spades_proto.v2.moderation_pb2 import TakeActionRequest
from spades_runtime.db.database import Session


async def is_own_case(
    session: Session, staff_id: str, request: TakeActionRequest, report: Report | None
) -> bool:
    sender_id = request.close_reports_from_player_id
    player_id = request.ban.player_id or request.unban_player_id or request.rename.player_id
    return (
        staff_id in (player_id, sender_id, request.grant.player_id)
        or await _has_complained(session, player_id or sender_id, staff_id)
        or await _is_a_rival(session, player_id, staff_id)
        or await _plays_in(session, staff_id, request.void_game_id or request.refund.game_id)
        or await _has_entered(session, staff_id, request.cancel_tournament_id)
        or (report is not None and await _is_named_by(session, staff_id, report))
    )


async def _is_named_by(session: Session, staff_id: str, report: Report) -> bool:
    return (
        staff_id in (report.player_id, report.about_player_id)
        or await _plays_in(session, staff_id, report.game_id or "")
        or await _has_entered(session, staff_id, report.about_tournament_id or "")
        or await session.get(Membership, (report.about_club_id or "", staff_id)) is not None
    )


async def _has_complained(session: Session, player_id: str, staff_id: str) -> bool:
    """Only while the report is open, or reporting all of the staff would protect a player."""
    complaints = select(Report.id).filter_by(player_id=player_id, about_player_id=staff_id)
    return (await session.exec(complaints.where(IS_OPEN))).first() is not None


async def _is_a_rival(session: Session, player_id: str, staff_id: str) -> bool:
    seat = await session.get(StoredSeat, player_id)
    if seat and seat.game_id and await _plays_in(session, staff_id, seat.game_id):
        return True
    theirs = select(Entrant.tournament_id).where(Entrant.player_id == player_id)
    shared = select(Entrant.id).where(
        Entrant.player_id == staff_id,
        col(Entrant.tournament_id).in_(theirs),
        StoredTournament.id == Entrant.tournament_id,
        col(StoredTournament.state).in_([TournamentState.OPEN, TournamentState.RUNNING]),
    )
    return (await session.exec(shared)).first() is not None


async def _plays_in(session: Session, staff_id: str, game_id: str) -> bool:
    """In the game, or in its tournament."""
    if (start := await session.get(Start, game_id)) is None:
        return False
    tournament_id = start.setup.tournament.id if start.setup.tournament else ""
    return staff_id in start.human_ids or await _has_entered(session, staff_id, tournament_id)


async def _has_entered(session: Session, staff_id: str, tournament_id: str) -> bool:
    entry = select(Entrant.id).filter_by(tournament_id=tournament_id, player_id=staff_id)
    return (await session.exec(entry)).first() is not None
