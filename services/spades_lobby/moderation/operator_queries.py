"""What an operator can look up in the lobby."""

from collections.abc import Sequence

from sqlmodel import col, or_, select

from spades_lobby.accounts.models import StoredPlayer
from spades_lobby.accounts.names.validation import username_key
from spades_lobby.moderation.models import AuditLogEntry, Report
from spades_runtime.db.database import Database
from spades_runtime.db.paging import PageRequest, newest_first

_MAX_PLAYERS_FOUND = 20


async def players_matching(database: Database, words: str) -> Sequence[StoredPlayer]:
    matching = or_(
        StoredPlayer.id == words,
        StoredPlayer.username_key == username_key(words),
        StoredPlayer.name == words,
    )
    async with database.statements() as session:
        found = await session.exec(select(StoredPlayer).where(matching).limit(_MAX_PLAYERS_FOUND))
        return found.all()


async def reports(
    database: Database, page: PageRequest, *, with_closed: bool
) -> tuple[list[Report], str | None]:
    query = select(Report) if with_closed else select(Report).where(col(Report.closed_ms).is_(None))
    return await newest_first(database, query, Report.id, page)


async def audit_log(
    database: Database, page: PageRequest
) -> tuple[list[AuditLogEntry], str | None]:
    return await newest_first(database, select(AuditLogEntry), AuditLogEntry.id, page)
