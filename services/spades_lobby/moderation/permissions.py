"""What each role may do in the console. Staff play too, so none may decide their own case."""

from sqlmodel import select

from spades_api.players import StaffRole
from spades_api.staff_requests import MODERATORS_LONGEST_BAN_HOURS
from spades_lobby.accounts.models import StoredPlayer
from spades_lobby.games.models import Start, StoredSeat
from spades_lobby.moderation.models import Report
from spades_lobby.tournaments.models import Entrant
from spades_proto.v2.moderation_pb2 import TakeActionRequest
from spades_runtime.db.database import Session
from spades_runtime.errors import Forbidden

# Only `spades admin` grants roles and resets passwords. With a player's password, staff could
# look at that player's cards.
_ROLE_NEEDED = {
    "close_report_id": StaffRole.MODERATOR,
    "rename": StaffRole.MODERATOR,
    "rename_club": StaffRole.MODERATOR,
    "rename_tournament": StaffRole.MODERATOR,
    "ban": StaffRole.MODERATOR,
    "unban_player_id": StaffRole.MODERATOR,
    "void_game_id": StaffRole.MODERATOR,
    "refund": StaffRole.MODERATOR,
    "grant": StaffRole.OPERATOR,
    "cancel_tournament_id": StaffRole.OPERATOR,
    "maintenance": StaffRole.OPERATOR,
}


async def check_permitted(
    session: Session, staff: StoredPlayer, request: TakeActionRequest
) -> None:
    needed = _ROLE_NEEDED.get(request.WhichOneof("action") or "")
    if not (staff.role and needed and StaffRole(staff.role).includes(needed)):
        raise Forbidden("not_operator", "Your role doesn't allow that.")
    player_id = request.ban.player_id or request.unban_player_id or request.rename.player_id
    player = await session.get(StoredPlayer, player_id)
    if staff.id in (player_id, request.grant.player_id) or await _has_a_stake(
        session, staff.id, request, player_id
    ):
        raise Forbidden("own_case", "That concerns you, so another of the staff must decide it.")
    if player and player.role:
        raise Forbidden("is_staff", "That player is staff. Use `spades admin`.")
    if staff.role != StaffRole.OPERATOR and player and not request.HasField("rename"):
        _check_moderators_ban(request, player)


def _check_moderators_ban(request: TakeActionRequest, player: StoredPlayer) -> None:
    if player.banned and player.banned_until_ms is None:
        raise Forbidden("not_operator", "Only an operator can change a ban that has no end.")
    if request.HasField("ban") and not 0 < request.ban.hours <= MODERATORS_LONGEST_BAN_HOURS:
        raise Forbidden("not_operator", "Only an operator can ban for more than 30 days.")


async def _has_a_stake(
    session: Session, staff_id: str, request: TakeActionRequest, player_id: str
) -> bool:
    """In the report, the game or the tournament, or against a player in a running game."""
    if report := await session.get(Report, request.close_report_id):
        return report.about_player_id == staff_id
    seat = await session.get(StoredSeat, player_id)
    game_id = request.void_game_id or request.refund.game_id or (seat and seat.game_id) or ""
    tournament_id = request.cancel_tournament_id
    if start := await session.get(Start, game_id):
        if staff_id in start.human_ids:
            return True
        tournament_id = start.setup.tournament.id if start.setup.tournament else ""
    entered = select(Entrant).filter_by(tournament_id=tournament_id, player_id=staff_id)
    return (await session.exec(entered)).first() is not None
