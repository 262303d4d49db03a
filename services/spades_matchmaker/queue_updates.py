"""Tells waiting players how their table is filling, and so learns who is no longer there."""

import asyncio
import contextlib
from collections import Counter

from sqlalchemy import ColumnElement
from sqlmodel import col, delete, select, update

from spades_api.server_frames import Waiting, encode
from spades_api.start_obstacles import Obstacle
from spades_api.tickets import Ticket
from spades_matchmaker.grouping import pools_of
from spades_matchmaker.metrics import MatchmakerMetrics
from spades_matchmaker.models import StoredTicket
from spades_matchmaker.ticket_status import send_ticket_closed, statuses_in
from spades_proto.stubs import Tables
from spades_proto.v2.bus_pb2 import PlayerMessage
from spades_proto.v2.tables_pb2 import LocateRequest
from spades_runtime.bus.interface import Bus, NoAnswer
from spades_runtime.bus.player_messaging import ask_presence
from spades_runtime.clock import Clock
from spades_runtime.db.database import Database

# By the size of the ticket's party. Whoever is sending the invite is in another app.
_ABSENCE_MS = {0: 15_000, 1: 600_000, 2: 60_000}
_TICKETS_AT_ONCE = 500
_UNMATCHED = (
    select(StoredTicket)
    .where(col(StoredTicket.game_id).is_(None))
    # Parties last, so that those who wait long for a friend can't crowd out the rest.
    .order_by(col(StoredTicket.party).is_not(None), col(StoredTicket.queued_ms))
    .limit(_TICKETS_AT_ONCE)
)


class QueueUpdates:
    def __init__(
        self,
        database: Database,
        bus: Bus,
        clock: Clock,
        lobby: Tables,
        metrics: MatchmakerMetrics,
        fill_ms: int,
    ) -> None:
        self._database, self._lobby, self._metrics = database, lobby, metrics
        self._bus, self._clock, self._fill_ms = bus, clock, fill_ms

    async def send_all(self) -> None:
        async with self._database.statements() as session:
            tickets = (await session.exec(_UNMATCHED)).all()
        self._metrics.waiting.set(len(tickets))
        if not tickets:
            return
        statuses: dict[str, Ticket] = {}
        for pool in pools_of(tickets):
            statuses |= statuses_in(pool, self._fill_ms, self._clock.epoch_ms())
        tickets = [ticket for ticket in tickets if ticket.player_id in statuses]
        party_sizes = Counter(ticket.party for ticket in tickets if ticket.party)
        await asyncio.gather(
            *(
                self._send(ticket, statuses[ticket.player_id], party_sizes[ticket.party or ""])
                for ticket in tickets
            )
        )
        # A player who took a ticket and a seat in the same instant keeps the seat.
        found = await self._lobby.Locate(LocateRequest(player_ids=statuses))
        for ticket in tickets:
            place = found.places[ticket.player_id]
            if place.table_id or place.game_id:
                await self._close(ticket, Obstacle.SEATED)

    async def _send(self, ticket: StoredTicket, status: Ticket, party_size: int) -> None:
        with contextlib.suppress(NoAnswer):
            message = PlayerMessage(frame=encode(Waiting(status)))
            is_here = await ask_presence(self._bus, ticket.player_id, message) is not None
            now_ms, since_ms = self._clock.epoch_ms(), ticket.absent_since_ms
            if is_here != (since_ms is None):
                noting = update(StoredTicket).where(_is(ticket))
                async with self._database.statements() as session:
                    await session.exec(noting.values(absent_since_ms=None if is_here else now_ms))
            elif since_ms and now_ms - max(since_ms, ticket.queued_ms) >= _ABSENCE_MS[party_size]:
                await self._close(ticket, Obstacle.NOT_CONNECTED)

    async def _close(self, ticket: StoredTicket, obstacle: Obstacle) -> None:
        unmatched = delete(StoredTicket).where(_is(ticket), col(StoredTicket.game_id).is_(None))
        async with self._database.statements() as session:
            closed = (await session.exec(unmatched)).rowcount
        if closed:
            await send_ticket_closed(self._bus, ticket, obstacle, obstacle.message)


def _is(ticket: StoredTicket) -> ColumnElement[bool]:
    return (col(StoredTicket.player_id) == ticket.player_id) & (col(StoredTicket.id) == ticket.id)
