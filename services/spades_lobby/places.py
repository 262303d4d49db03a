"""Where players are."""

from collections import defaultdict
from collections.abc import Collection

from sqlmodel import col, select

from spades_lobby.history.forfeits import penalties_of
from spades_lobby.history.participations import missed_games
from spades_lobby.tables.models import Seat, StoredTable
from spades_proto.v1.tables_pb2 import Place
from spades_runtime.database import Database


async def locate(database: Database, player_ids: Collection[str]) -> dict[str, Place]:
    places = defaultdict[str, Place](Place)
    seats = select(Seat, StoredTable.version).outerjoin(
        StoredTable, col(StoredTable.id) == Seat.table_id
    )
    # Seats first: a game that ends between the two reads then shows in both, and not in neither.
    async with database.statements() as session:
        found = await session.exec(seats.where(col(Seat.player_id).in_(list(player_ids))))
        for seat, version in found:
            places[seat.player_id] = Place(
                seated=True,
                table_id=seat.table_id or "",
                table_version=version or 0,
                game_id=(seat.playing and seat.game_id) or "",
            )
        for player_id, game_id in await missed_games(session, player_ids):
            places[player_id].missed_game_id = game_id
    return places


async def add_penalties(
    database: Database, places: dict[str, Place], player_ids: Collection[str], now_ms: int
) -> None:
    for player_id, penalty in (await penalties_of(database, player_ids, now_ms)).items():
        place = places.setdefault(player_id, Place())
        place.queue_in_ms = penalty.wait_ms
        place.left_partner_ids.extend(penalty.left_partner_ids)
