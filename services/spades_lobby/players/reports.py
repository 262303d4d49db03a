"""Problems that players report."""

from sqlmodel import func, select

from spades_lobby.players.models import Report
from spades_runtime.clock import DAY_MS
from spades_runtime.database import Database
from spades_runtime.errors import NotFound, OverLimit

_MOST_IN_A_DAY = 20


async def file_report(database: Database, report: Report) -> None:
    recent = select(func.count()).where(
        Report.player_id == report.player_id, Report.created_ms > report.created_ms - DAY_MS
    )
    async with database.transaction() as session:
        if (await session.exec(recent)).one() >= _MOST_IN_A_DAY:
            raise OverLimit("too_many_reports", "You have sent many reports. Try again tomorrow.")
        session.add(report)


async def close_report(database: Database, report_id: int, now_ms: int) -> None:
    async with database.transaction() as session:
        if (report := await session.get(Report, report_id)) is None:
            raise NotFound.of("report")
        report.closed_ms = report.closed_ms or now_ms
