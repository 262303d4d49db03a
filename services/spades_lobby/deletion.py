"""The end of a player."""

from sqlmodel import col, delete, update

from spades_api.start_obstacles import Obstacle
from spades_lobby.history.models import Participation, StoredCareer
from spades_lobby.players.me import editing, request_name_update
from spades_lobby.tables.models import Seat
from spades_runtime.db.database import Database
from spades_runtime.errors import Conflict


async def delete_player(database: Database, player_id: str) -> None:
    """The ledger knows a player only by id, so it stays whole and says nothing of them."""
    async with editing(database, player_id) as (session, player):
        if await session.get(Seat, player_id):
            raise Conflict(Obstacle.SEATED, "Leave your table or finish your game first.")
        await session.delete(player)
        await request_name_update(session, player_id)
        await session.exec(delete(StoredCareer).where(col(StoredCareer.player_id) == player_id))
        theirs = update(Participation).where(col(Participation.player_id) == player_id)
        await session.exec(theirs.values(rating=None, rating_change=None))
