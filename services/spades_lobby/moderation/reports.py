"""Problems that players report."""

from collections.abc import Sequence

from sqlmodel import col, func, select, update
from sqlmodel.sql.expression import SelectOfScalar

from spades_api.staff import FiledReport, ReportDetails, ReportPage
from spades_lobby.accounts.models import StoredPlayer
from spades_lobby.accounts.player_store import editing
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
    """One that repeats an open report of the same sender's is dropped."""
    content = report.model_dump(exclude={"id", "created_ms", "reported_name", "turn"})
    recent = select(func.count()).where(
        Report.player_id == report.player_id, Report.created_ms > report.created_ms - DAY_MS
    )
    if report.about_player_id == report.player_id:
        raise Invalid("bad_request", "A report can't be about yourself. Choose another player.")
    # With the sender locked, so that reports sent at once count each other.
    async with editing(database, report.player_id) as (session, _):
        if report.about_player_id and not await session.get(StoredPlayer, report.about_player_id):
            raise NotFound.of("player")
        if (await session.exec(recent)).one() >= _MAX_IN_A_DAY:
            raise OverLimit("too_many_reports", "You have sent many reports. Try again tomorrow.")
        if not (await session.exec(select(Report.id).filter_by(**content))).first():
            subject = _subject_of(report)
            report.reported_name = (await _names_of(session, [subject])).get(subject)
            session.add(report)


async def close_report(database: Database, report_id: int, now_ms: int) -> None:
    async with database.transaction() as session:
        if (report := await session.get(Report, report_id)) is None:
            raise NotFound.of("report")
        report.closed_ms = report.closed_ms or now_ms


async def close_reports_from(database: Database, player_id: str, now_ms: int) -> None:
    theirs = update(Report).where(col(Report.player_id) == player_id, IS_OPEN)
    async with database.statements() as session:
        await session.exec(theirs.values(closed_ms=now_ms))


async def list_reports(
    database: Database, reader_id: str, page: PageRequest, *, with_closed: bool
) -> ReportPage:
    query = _shown_to(reader_id) if with_closed else _shown_to(reader_id).where(IS_OPEN)
    rows, following = await newest_first(database, query, Report.id, page)
    async with database.statements() as session:
        return ReportPage(await _with_names(session, rows), following)


async def describe_report(database: Database, reader_id: str, report_id: int) -> ReportDetails:
    async with database.statements() as session:
        if not (rows := (await session.exec(_shown_to(reader_id).filter_by(id=report_id))).all()):
            raise NotFound.of("report")
        [report] = await _with_names(session, rows)
        return ReportDetails(report, await actions_for_report(session, report_id))


async def reports_about(
    session: Session, reader_id: str, player_id: str, limit: int
) -> tuple[tuple[FiledReport, ...], int]:
    """The latest of each sender's, so that one can't crowd out the rest, and the count of all."""
    theirs = _shown_to(reader_id).where(Report.about_player_id == player_id)
    latest = theirs.with_only_columns(func.max(Report.id)).group_by(Report.player_id)
    newest = select(Report).where(col(Report.id).in_(latest)).order_by(col(Report.id).desc())
    rows = (await session.exec(newest.limit(limit))).all()
    count = await session.exec(select(func.count()).select_from(theirs.subquery()))
    return await _with_names(session, rows), count.one()


def _shown_to(reader_id: str) -> SelectOfScalar[Report]:
    """Staff are not told who has complained of them."""
    return select(Report).where(col(Report.about_player_id).is_distinct_from(reader_id))


async def _with_names(session: Session, rows: Sequence[Report]) -> tuple[FiledReport, ...]:
    names = await _names_of(
        session, [it for row in rows for it in (row.player_id, _subject_of(row))]
    )
    return tuple(
        FiledReport(
            **row.model_dump(),
            player_name=names.get(row.player_id),
            about_name=names.get(_subject_of(row)),
        )
        for row in rows
    )


async def _names_of(session: Session, ids: Sequence[str]) -> dict[str, str]:
    names: dict[str, str] = {}
    for kind in (StoredPlayer, StoredClub, StoredTournament):
        named = await session.exec(select(kind.id, kind.name).where(col(kind.id).in_(ids)))
        names.update(named.all())
    return names


def _subject_of(report: Report) -> str:
    return report.about_player_id or report.about_club_id or report.about_tournament_id or ""
