"""Deletes old rows that nobody will ask for again."""

from collections.abc import Sequence

from sqlalchemy.orm import Mapped
from sqlmodel import col, delete, select

from spades_lobby.accounts.models import StoredPlayer, StoredSession
from spades_lobby.games.models import LINKS_TO_GAMES, Forfeit, Start, StartState
from spades_runtime.clock import DAY_MS
from spades_runtime.db.database import Database

_REFUSED_STARTS_MS = 7 * DAY_MS
_IDLE_GUESTS_MS = 30 * DAY_MS
ROWS_AT_ONCE = 1000


async def clear_refused_starts(database: Database, now_ms: int) -> None:
    """Long after any matchmaker can still be asking how they went, and once they are refunded."""
    old = col(Start.aborted_ms) < now_ms - _REFUSED_STARTS_MS, col(Start.resume_ms).is_(None)
    some = col(Start.game_id).in_(select(Start.game_id).where(*old).limit(ROWS_AT_ONCE))
    async with database.statements() as session:
        while (await session.exec(delete(Start).where(some))).rowcount:
            pass


async def clear_guests_who_never_played(
    database: Database, now_ms: int, ties: Sequence[Mapped[str]], *, since_ms: int
) -> None:
    """Those who came on one day only, a month ago, and those whose last session has ended.

    A guest whom any of the features' `ties` names is kept. Time before `since_ms` doesn't count,
    so that an upgrade from a release that kept every guest deletes none.
    """
    if now_ms < since_ms + _IDLE_GUESTS_MS:
        return
    guest = col(StoredPlayer.id)
    came_back = select(StoredSession).where(
        StoredSession.player_id == guest, StoredSession.used_ms > StoredPlayer.created_ms + DAY_MS
    )
    ties = [*ties, *(col(link.player_id) for link in LINKS_TO_GAMES)]
    idle = delete(StoredPlayer).where(
        col(StoredPlayer.username).is_(None),
        col(StoredPlayer.created_ms) < now_ms - _IDLE_GUESTS_MS,
        ~came_back.exists(),
        *(~select(player_id).where(player_id == guest).exists() for player_id in ties),
    )
    after = ""
    while True:
        some = select(StoredPlayer.id).where(guest > after).order_by(guest).limit(ROWS_AT_ONCE)
        async with database.statements() as session:
            if not (ids := (await session.exec(some)).all()):
                return
            await session.exec(idle.where(guest.between(ids[0], ids[-1])))
        after = ids[-1]


async def clear_old_forfeits(database: Database, now_ms: int) -> None:
    """One in a running game stays, since nothing else leads from its player to that game."""
    has_ended = select(Start).where(
        Start.game_id == Forfeit.game_id, Start.state == StartState.ENDED
    )
    old = col(Forfeit.at_ms) < now_ms - DAY_MS, has_ended.exists()
    async with database.statements() as session:
        await session.exec(delete(Forfeit).where(*old))
