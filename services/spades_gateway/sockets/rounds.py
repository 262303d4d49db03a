"""The gateway's regular rounds of its sockets, which make up for any news that was lost."""

import asyncio
import contextlib
import itertools
from collections.abc import Iterable, Iterator

from spades_api.server_frames import (
    Heartbeat,
    TableChanged,
    TableLeft,
    TablesChanged,
    TicketClosed,
    encode,
)
from spades_gateway.sockets.switchboard import Switchboard
from spades_gateway.sockets.visitor import Visitor
from spades_proto.v2.tables_pb2 import Place
from spades_runtime.errors import Unavailable

TICK_SECONDS = 0.5
_QUIET_TICKS_BEFORE_A_HEARTBEAT = 3
# Twice the longest wait for a heartbeat. A frozen gateway holds its tables up for this long.
SILENCE_MS = round(2 * _QUIET_TICKS_BEFORE_A_HEARTBEAT * TICK_SECONDS * 1000)
_CHECKED_AT_ONCE = 200
_HEARTBEAT, _TABLES_CHANGED = encode(Heartbeat()), encode(TablesChanged())


class Rounds:
    def __init__(self, switchboard: Switchboard) -> None:
        self._board, self._backends = switchboard, switchboard.backends
        self._tables_have_changed = False

    async def tick(self) -> None:
        for visitors in _a_few_at_a_time(self._board.players):
            now = self._board.clock.now()
            for visitor in visitors:
                line, following = visitor.line, visitor.following
                line.quiet_ticks += 1
                if line.quiet_ticks >= _QUIET_TICKS_BEFORE_A_HEARTBEAT:
                    line.send(_HEARTBEAT)
                if following and following.is_due(now):
                    self._board.chase(visitor)
            await asyncio.sleep(0)

    async def hear_of_tables(self, _: object) -> None:
        self._tables_have_changed = True

    async def tell_browsers(self) -> None:
        if self._tables_have_changed:
            self._tables_have_changed = False
            for visitor in self._board.players:
                if visitor.is_browsing:
                    visitor.send(_TABLES_CHANGED)

    async def check_sessions(self) -> None:
        for visitors in _a_few_at_a_time(self._board.players):
            await self._board.check_sessions(visitors)

    async def find_seats(self) -> None:
        """Asks the lobby where those sit who are in no game that we know of."""
        for visitors in _a_few_at_a_time(self._board.players):
            await asyncio.gather(*(self._find_seat(it) for it in visitors if not it.following))
            await asyncio.sleep(0)

    async def _find_seat(self, visitor: Visitor) -> None:
        place = await self._backends.place_of_player(visitor.player_id)
        if visitor.following:
            return
        if place.missed_game_id and place.missed_game_id == visitor.ended_game_id:
            self._board.mark_seen(visitor)
        if game_id := place.game_id or place.missed_game_id:
            await self._board.follow(visitor, game_id)
        else:
            await self._check_table(visitor, place)
            with contextlib.suppress(Unavailable):  # The rest of the round needs no matchmaker.
                await self._check_ticket(visitor)

    async def _check_table(self, visitor: Visitor, place: Place) -> None:
        told = visitor.table
        table_id = place.table_id or (told.id if told else "")
        if not table_id or (told and (told.id, told.version) == (table_id, place.table_version)):
            return
        table = await self._backends.find_table(table_id)
        if visitor.table is not told or table == told:
            return
        if table and any(seat and seat.player.id == visitor.player_id for seat in table.seats):
            visitor.relay(encode(TableChanged(table)))
        elif told:
            visitor.relay(encode(TableLeft(told.id, "removed", "You no longer have a seat there.")))

    async def _check_ticket(self, visitor: Visitor) -> None:
        was_heard_of, visitor.waiting_was_sent = visitor.waiting_was_sent, False
        ticket_id, player_id = visitor.ticket_id, visitor.player_id
        if not ticket_id or was_heard_of or await self._backends.find_ticket(player_id):
            return
        # In this order, because a ticket that was used up goes only after its game has started.
        place = await self._backends.place_of_player(player_id)
        if visitor.ticket_id == ticket_id and not (place.game_id or place.missed_game_id):
            visitor.relay(
                encode(TicketClosed(ticket_id, "lapsed", "You are no longer in the queue."))
            )


def _a_few_at_a_time(visitors: Iterable[Visitor]) -> Iterator[list[Visitor]]:
    """Thousands at once would hold up the moves."""
    rest = iter(visitors)
    while few := list(itertools.islice(rest, _CHECKED_AT_ONCE)):
        yield few
