"""Reads and edits a player's row."""

import contextlib
from collections.abc import AsyncIterator

from spades_lobby.accounts.models import NameUpdate, StoredPlayer
from spades_runtime.db.database import Database, Session
from spades_runtime.errors import NotFound
from spades_runtime.ids import new_id


@contextlib.asynccontextmanager
async def editing(
    database: Database, player_id: str
) -> AsyncIterator[tuple[Session, StoredPlayer]]:
    async with database.transaction() as session:
        yield session, _found(await session.get(StoredPlayer, player_id, with_for_update=True))


async def read_player(database: Database, player_id: str) -> StoredPlayer:
    async with database.statements() as session:
        return _found(await session.get(StoredPlayer, player_id))


async def request_name_update(session: Session, player_id: str) -> None:
    """Has the player's games and tables show the name that they have after this transaction."""
    fresh = {"id": new_id(), "after_game_id": ""}
    request = session.insert(NameUpdate).values(player_id=player_id, due_ms=0, **fresh)
    await session.exec(request.on_conflict_do_update(index_elements=["player_id"], set_=fresh))


def _found(player: StoredPlayer | None) -> StoredPlayer:
    if player is None:
        raise NotFound.of("player")
    return player
