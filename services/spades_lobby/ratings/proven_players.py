"""Who has finished enough quick seats to be taken for a real player."""

from collections.abc import Collection

from sqlmodel import col, func, select

from spades_lobby.ratings.models import StoredCareer
from spades_runtime.db.database import Session

PROVEN_AFTER_GAMES = 10


async def proven_among(session: Session, player_ids: Collection[str]) -> set[str]:
    proven = (
        select(StoredCareer.player_id)
        .where(col(StoredCareer.player_id).in_(list(player_ids)))
        .group_by(StoredCareer.player_id)
        .having(func.sum(StoredCareer.finished_games) >= PROVEN_AFTER_GAMES)
    )
    return set(await session.exec(proven)) if player_ids else set()
