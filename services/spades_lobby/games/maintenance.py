"""The operator's switch that stops new games. Running ones go on."""

from sqlmodel import delete, select

from spades_lobby.games.models import Maintenance
from spades_runtime.db.database import Database


async def maintenance_notice(database: Database) -> str:
    """What to tell players; empty while games can start."""
    async with database.statements() as session:
        reason = (await session.exec(select(Maintenance.reason))).first()
    return "" if reason is None else f"New games are stopped for maintenance: {reason}"


async def set_maintenance(database: Database, reason: str | None) -> None:
    async with database.transaction() as session:
        await session.exec(delete(Maintenance))
        if reason is not None:
            await session.insert_if_new(Maintenance(reason=reason))
