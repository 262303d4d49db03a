"""How many people each queue has. Every open lobby page asks, so one answer serves them all."""

import asyncio
import math

from sqlmodel import col, func, select

from spades_api.tickets import QueueCrowd, QueueCrowds
from spades_matchmaker.matching import is_ready_to_sit
from spades_matchmaker.models import StoredTicket
from spades_proto.stubs import QuickSeats
from spades_proto.v2.quick_seats_pb2 import CountPlayingRequest
from spades_runtime.clock import Clock
from spades_runtime.db.database import Database

_FRESH_SECONDS = 1


class CrowdCounter:
    def __init__(self, database: Database, clock: Clock, lobby: QuickSeats) -> None:
        self._database, self._clock, self._lobby = database, clock, lobby
        self._last, self._fresh_until, self._counting = QueueCrowds(()), -math.inf, asyncio.Lock()

    async def count(self) -> QueueCrowds:
        async with self._counting:
            if self._clock.now() >= self._fresh_until:
                self._fresh_until = self._clock.now() + _FRESH_SECONDS
                self._last = await self._count_afresh()
            return self._last

    async def _count_afresh(self) -> QueueCrowds:
        tickets = select(StoredTicket.queue, func.count()).where(
            col(StoredTicket.game_id).is_(None), is_ready_to_sit()
        )
        async with self._database.statements() as session:
            waiting = dict((await session.exec(tickets.group_by(StoredTicket.queue))).all())
        playing = dict((await self._lobby.CountPlaying(CountPlayingRequest())).playing)
        queues = sorted({*waiting, *playing})
        return QueueCrowds(
            tuple(QueueCrowd(it, waiting.get(it, 0), playing.get(it, 0)) for it in queues)
        )
