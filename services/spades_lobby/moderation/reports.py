"""Problems that players report."""

from collections.abc import Sequence

from sqlmodel import col, func, select

from spades_api.staff import FiledReport, ReportDetails, ReportPage
from spades_lobby.accounts.models import StoredPlayer
from spades_lobby.moderation.action_log import actions_for_report
from spades_lobby.moderation.models import Report
from spades_lobby.social.clubs.models import StoredClub
from spades_lobby.tournaments.models import StoredTournament
from spades_runtime.clock import DAY_MS
from spades_runtime.db.database import Database, Session
from spades_runtime.db.paging import PageRequest, newest_first
from spades_runtime.errors import Invalid, NotFound, OverLimit

IS_OPEN = col(Report.closed_ms).is_(None)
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


async def list_reports(database: Database, page: PageRequest, *, with_closed: bool) -> ReportPage:
    query = select(Report) if with_closed else select(Report).where(IS_OPEN)
    rows, following = await newest_first(database, query, Report.id, page)
    async with database.statements() as session:
        return ReportPage(await _with_names(session, rows), following)


async def describe_report(database: Database, report_id: int) -> ReportDetails:
    async with database.statements() as session:
        if (row := await session.get(Report, report_id)) is None:
            raise NotFound.of("report")
        [report] = await _with_names(session, [row])
        return ReportDetails(report, await actions_for_report(session, report_id))


async def reports_about(session: Session, player_id: str, limit: int) -> tuple[FiledReport, ...]:
    theirs = select(Report).where(Report.about_player_id == player_id)
    rows = await session.exec(theirs.order_by(col(Report.id).desc()).limit(limit))
    return await _with_names(session, rows.all())


async def _with_names(session: Session, rows: Sequence[Report]) -> tuple[FiledReport, ...]:
    ids = [each for row in rows for each in (row.player_id, _subject_of(row))]
    names: dict[str, str] = {}
    for kind in (StoredPlayer, StoredClub, StoredTournament):
        named = await session.exec(select(kind.id, kind.name).where(col(kind.id).in_(ids)))
        names.update(named.all())
    return tuple(
        FiledReport(
            **row.model_dump(),
            player_name=names.get(row.player_id),
            about_name=names.get(_subject_of(row)),
        )
        for row in rows
    )


def _subject_of(report: Report) -> str:
    return report.about_player_id or report.about_club_id or report.about_tournament_id or ""
