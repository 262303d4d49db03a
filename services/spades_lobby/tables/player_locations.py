"""Where players are: at a table, in a game, or yet to see a game's result."""

from collections import defaultdict
from collections.abc import Collection

from sqlmodel import col, select

from spades_lobby.games.models import StoredSeat
from spades_lobby.games.past_games import missed_games
from spades_lobby.tables.models import StoredTable
from spades_proto.v2.tables_pb2 import Place
from spades_runtime.db.database import Database


async def locate(database: Database, player_ids: Collection[str]) -> dict[str, Place]:
    places = defaultdict[str, Place](Place)
    seats = select(StoredSeat, StoredTable.id, StoredTable.version).outerjoin(
        StoredTable, col(StoredTable.id) == StoredSeat.reserved_by
    )
    # Seats first: a game that ends between the two reads then shows in both, and not in neither.
    async with database.statements() as session:
        found = await session.exec(seats.where(col(StoredSeat.player_id).in_(list(player_ids))))
        for seat, table_id, version in found:
            places[seat.player_id] = Place(
                seated=True,
                table_id=table_id,
                table_version=version,
                game_id=(seat.playing and seat.game_id) or "",
            )
        for player_id, game_id in await missed_games(session, player_ids):
            places[player_id].missed_game_id = game_id
    return places
