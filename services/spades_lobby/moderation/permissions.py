"""What each role may do in the console."""

from sqlmodel import col, func, select

from spades_api.players import StaffRole
from spades_lobby.accounts.models import StoredPlayer
from spades_lobby.games.models import Start
from spades_lobby.moderation.conflicts_of_interest import is_own_case
from spades_lobby.moderation.models import ActionLogEntry, Report
from spades_proto.v2.moderation_pb2 import TakeActionRequest
from spades_runtime.clock import DAY_MS, HOUR_MS
from spades_runtime.db.database import Session
from spades_runtime.errors import Conflict, Forbidden, NotFound

# Only `spades admin` grants roles and resets passwords. With a player's password, staff could
# look at that player's cards.
_ROLE_NEEDED = {
    "close_report_id": StaffRole.MODERATOR,
    "close_reports_from_player_id": StaffRole.MODERATOR,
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
MODERATORS_LONGEST_BAN_MS = 30 * DAY_MS
# A refund makes chips, as a grant does.
_LARGEST_REFUND, _REFUNDS_IN_A_DAY = 50_000, 10


async def check_permitted(
    session: Session, staff: StoredPlayer, request: TakeActionRequest, now_ms: int
) -> None:
    needed = _ROLE_NEEDED.get(request.WhichOneof("action") or "")
    if not (staff.role and needed and StaffRole(staff.role).includes(needed)):
        raise Forbidden("not_operator", "Your role doesn't allow that.")
    report = await _open_report(session, request)
    if await is_own_case(session, staff.id, request, report):
        raise Forbidden("own_case", "That concerns you, so another of the staff must decide it.")
    barred = await session.get(StoredPlayer, request.ban.player_id or request.unban_player_id)
    player = barred or await session.get(StoredPlayer, request.rename.player_id)
    if player and player.role:
        raise Forbidden("is_staff", "That player is staff. Use `spades admin`.")
    if staff.role != StaffRole.OPERATOR:
        if barred:
            _check_moderators_ban(request, barred, now_ms)
        if request.HasField("refund"):
            await _check_moderators_refund(session, staff.id, request.refund.game_id, now_ms)


async def _open_report(session: Session, request: TakeActionRequest) -> Report | None:
    """The one for which the action is taken. Two of the staff may have opened it at once."""
    if not (report_id := request.close_report_id or request.report_id):
        return None
    if (report := await session.get(Report, report_id)) is None:
        raise NotFound.of("report")
    if report.closed_ms:
        raise Conflict("report_closed", "That report has been closed. Reload to see what was done.")
    return report


def _check_moderators_ban(request: TakeActionRequest, player: StoredPlayer, now_ms: int) -> None:
    until_ms = player.banned_until_ms
    if player.banned and (until_ms is None or until_ms > now_ms + MODERATORS_LONGEST_BAN_MS):
        raise Forbidden("not_operator", "Only an operator can change so long a ban.")
    if request.HasField("ban") and not 0 < request.ban.hours * HOUR_MS <= MODERATORS_LONGEST_BAN_MS:
        raise Forbidden("not_operator", "Only an operator can ban for more than 30 days.")


async def _check_moderators_refund(
    session: Session, staff_id: str, game_id: str, now_ms: int
) -> None:
    start = await session.get(Start, game_id)
    if start and start.setup.terms.entry > _LARGEST_REFUND:
        raise Forbidden("not_operator", f"Only an operator can refund over {_LARGEST_REFUND:,}.")
    # This one is among them, since it is logged first.
    refunds = select(func.count()).where(
        ActionLogEntry.staff_id == staff_id,
        ActionLogEntry.at_ms > now_ms - DAY_MS,
        col(ActionLogEntry.change).startswith("refund "),
        col(ActionLogEntry.outcome).in_(["begun", "done"]),
    )
    if (await session.exec(refunds)).one() > _REFUNDS_IN_A_DAY:
        raise Forbidden(
            "not_operator", f"A moderator can refund {_REFUNDS_IN_A_DAY} entries a day."
        )
