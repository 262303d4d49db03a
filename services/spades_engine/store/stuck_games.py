"""The games that an operator should know of."""

from collections.abc import Sequence

from sqlmodel import select

from spades_engine.models import GameStatus, OutboxEntry, StoredGame
from spades_runtime.db.database import Database


async def set_aside_games(database: Database, limit: int) -> Sequence[str]:
    these = select(StoredGame.id).where(StoredGame.state == GameStatus.SET_ASIDE)
    async with database.statements() as session:
        return (await session.exec(these.order_by(StoredGame.id).limit(limit))).all()


async def unconfirmed_games(database: Database, before_ms: int, limit: int) -> Sequence[str]:
    these = select(OutboxEntry.game_id).where(OutboxEntry.created_ms < before_ms).distinct()
    async with database.statements() as session:
        return (await session.exec(these.order_by(OutboxEntry.game_id).limit(limit))).all()
