"""The log of what the staff have done, and why."""

from sqlalchemy import ColumnElement
from sqlmodel import col, select, update

from spades_api.staff import ActionPage, LoggedAction
from spades_lobby.moderation.models import ActionLogEntry
from spades_proto.v2.moderation_pb2 import TakeActionRequest
from spades_runtime.db.database import Database, Session
from spades_runtime.db.paging import PageRequest, newest_first
from spades_runtime.logs import log

_LATEST = 20


async def log_action(
    database: Database, request: TakeActionRequest, actor: str, now_ms: int
) -> ActionLogEntry:
    entry = ActionLogEntry(
        at_ms=now_ms,
        operator=actor,
        change=_as_a_command(request),
        reason=request.reason.strip(),
        report_id=request.close_report_id or request.report_id or None,
        staff_id=request.staff_id or None,
    )
    async with database.transaction() as session:
        session.add(entry)
    return entry


async def log_outcome(database: Database, entry: ActionLogEntry, outcome: str) -> None:
    this = update(ActionLogEntry).where(col(ActionLogEntry.id) == entry.id)
    async with database.statements() as session:
        await session.exec(this.values(outcome=outcome))
    log.info("operator_change", operator=entry.operator, change=entry.change, outcome=outcome)


async def list_actions(database: Database, page: PageRequest) -> ActionPage:
    rows, following = await newest_first(database, select(ActionLogEntry), ActionLogEntry.id, page)
    return ActionPage(tuple(LoggedAction(**row.model_dump()) for row in rows), following)


async def actions_about(session: Session, player_or_game_id: str) -> tuple[LoggedAction, ...]:
    return await _latest(session, col(ActionLogEntry.change).contains(player_or_game_id))


async def actions_for_report(session: Session, report_id: int) -> tuple[LoggedAction, ...]:
    return await _latest(session, col(ActionLogEntry.report_id) == report_id)


async def _latest(session: Session, which: ColumnElement[bool]) -> tuple[LoggedAction, ...]:
    newest = select(ActionLogEntry).where(which).order_by(col(ActionLogEntry.id).desc())
    rows = await session.exec(newest.limit(_LATEST))
    return tuple(LoggedAction(**row.model_dump()) for row in rows)


def _as_a_command(request: TakeActionRequest) -> str:
    """Without any name, which has to go when its player is deleted."""
    ban, refund, role = request.ban, request.refund, request.set_role
    sender_id = request.close_reports_from_player_id
    commands = {
        "grant": f"grant {request.grant.player_id} {request.grant.chips}",
        "ban": f"ban {ban.player_id}" + (f" --hours {ban.hours}" if ban.hours else ""),
        "unban_player_id": f"unban {request.unban_player_id}",
        "rename": f"rename {request.rename.player_id}",
        "rename_club": f"rename-club {request.rename_club.club_id}",
        "rename_tournament": f"rename-tournament {request.rename_tournament.tournament_id}",
        "cancel_tournament_id": f"cancel-tournament {request.cancel_tournament_id}",
        "reset_password_of_player_id": f"reset-password {request.reset_password_of_player_id}",
        "void_game_id": f"void {request.void_game_id}",
        "refund": f"refund {refund.game_id} {refund.player_id}",
        "close_report_id": f"close-report {request.close_report_id}",
        "close_reports_from_player_id": f"close-reports-from {sender_id}",
        "maintenance": "stop-new-games" if request.maintenance else "allow-new-games",
        "set_role": f"set-role {role.player_id} {role.role or 'none'}",
    }
    return commands.get(request.WhichOneof("action") or "", "unknown")
