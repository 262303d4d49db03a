"""Problems that players report."""

from sqlmodel import func, select

from spades_lobby.accounts.models import StoredPlayer
from spades_lobby.moderation.models import Report
from spades_runtime.clock import DAY_MS
from spades_runtime.db.database import Database
from spades_runtime.errors import Invalid, NotFound, OverLimit

_MAX_IN_A_DAY = 20


async def file_report(database: Database, report: Report) -> None:
    recent = select(func.count()).where(
        Report.player_id == report.player_id, Report.created_ms > report.created_ms - DAY_MS
    )
    if report.about_player_id == report.player_id:
        raise Invalid("bad_request", "A report can't be about yourself. Choose another player.")
    async with database.transaction() as session:
        if report.about_player_id and not await session.get(StoredPlayer, report.about_player_id):
            raise NotFound.of("player")
        if (await session.exec(recent)).one() >= _MAX_IN_A_DAY:
            raise OverLimit("too_many_reports", "You have sent many reports. Try again tomorrow.")
        session.add(report)


async def close_report(database: Database, report_id: int, now_ms: int) -> None:
    async with database.transaction() as session:
        if (report := await session.get(Report, report_id)) is None:
            raise NotFound.of("report")
        report.closed_ms = report.closed_ms or now_ms
