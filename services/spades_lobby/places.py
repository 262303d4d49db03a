"""Where players are, and what stands between them and a quick seat."""

from collections import defaultdict
from collections.abc import Collection

from sqlmodel import col, select

from spades_lobby.history.forfeits import penalties_of
from spades_lobby.history.participations import missed_games
from spades_lobby.history.stake_limit import StakeLimit
from spades_lobby.tables.models import Seat, StoredTable
from spades_proto.v2.tables_pb2 import Place
from spades_runtime.clock import Clock
from spades_runtime.db.database import Database


async def _seats_and_news(database: Database, player_ids: Collection[str]) -> dict[str, Place]:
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


class Places:
    def __init__(self, database: Database, clock: Clock, stake_limit: StakeLimit) -> None:
        self._database, self._clock, self._stake_limit = database, clock, stake_limit

    async def locate(
        self, player_ids: Collection[str], *, with_penalties: bool
    ) -> dict[str, Place]:
        places = await _seats_and_news(self._database, player_ids)
        if with_penalties:
            await self._add_penalties(places, player_ids)
        return places

    async def _add_penalties(self, places: dict[str, Place], player_ids: Collection[str]) -> None:
        penalties = await penalties_of(self._database, player_ids, self._clock.epoch_ms())
        unproven, avoiding = await self._stake_limit.for_quick_seats(player_ids)
        for player_id in player_ids:
            place = places.setdefault(player_id, Place())
            place.unproven, place.avoids_unproven = player_id in unproven, player_id in avoiding
            if penalty := penalties.get(player_id):
                place.queue_in_ms = penalty.wait_ms
                place.left_partner_ids.extend(penalty.left_partner_ids)
