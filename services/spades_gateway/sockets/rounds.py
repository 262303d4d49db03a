"""The gateway's regular rounds of its sockets, which make up for any news that was lost."""

import asyncio
import contextlib

from spades_api.server_frames import Heartbeat, TableChanged, TablesChanged, encode
from spades_api.tables import Table
from spades_gateway.sockets.switchboard import Switchboard
from spades_gateway.sockets.visitor import Visitor
from spades_proto.v1.tables_pb2 import GetTableRequest, Place
from spades_runtime.documents import from_json
from spades_runtime.errors import NotFound

TICK_SECONDS = 0.5
_QUIET_TICKS_BEFORE_A_HEARTBEAT = 6
_HEARTBEAT, _TABLES_CHANGED = encode(Heartbeat()), encode(TablesChanged())


class Rounds:
    def __init__(self, switchboard: Switchboard) -> None:
        self._board, self._backends = switchboard, switchboard.backends
        self._tables_have_changed = False

    async def tick(self) -> None:
        for visitor in self._board.players:
            visitor.line.quiet_ticks += 1
            if visitor.line.quiet_ticks >= _QUIET_TICKS_BEFORE_A_HEARTBEAT:
                visitor.line.send(_HEARTBEAT)
            await self._board.chase(visitor)

    async def hear_of_tables(self, _: object) -> None:
        self._tables_have_changed = True

    async def tell_browsers(self) -> None:
        if self._tables_have_changed:
            self._tables_have_changed = False
            for visitor in self._board.players:
                if visitor.is_browsing:
                    visitor.send(_TABLES_CHANGED)

    async def check_sessions(self) -> None:
        await self._board.check_sessions(self._board.players)

    async def find_seats(self) -> None:
        """Asks the lobby where those sit who are in no game that we know of."""
        await asyncio.gather(
            *(self._find_seat(each) for each in self._board.players if not each.following)
        )

    async def _find_seat(self, visitor: Visitor) -> None:
        place = await self._backends.place_of_player(visitor.player_id)
        if visitor.following:
            return
        if place.missed_game_id and place.missed_game_id == visitor.ended_game_id:
            self._board.mark_seen(visitor)
        if game_id := place.game_id or place.missed_game_id:
            await self._board.follow(visitor, game_id)
        elif place.table_id and visitor.table_seen != (place.table_id, place.table_version):
            await self._resend_table(visitor, place)

    async def _resend_table(self, visitor: Visitor, place: Place) -> None:
        with contextlib.suppress(NotFound):
            reply = await self._backends.tables.GetTable(GetTableRequest(table_id=place.table_id))
            table = from_json(reply.table_json, Table)
            visitor.table_seen = table.id, table.version
            if any(seat and seat.player.id == visitor.player_id for seat in table.seats):
                visitor.send(encode(TableChanged(table)))
