"""Results on their way to the wallet and the lobby, sent until both have confirmed them."""

import asyncio

from sqlmodel import col, delete, func, select
from sqlmodel.sql.expression import SelectOfScalar

from spades_engine.metrics import EngineMetrics
from spades_engine.models import OutboxEntry
from spades_proto import subjects
from spades_proto.v2.bus_pb2 import GameResult
from spades_runtime.bus.interface import Bus, NoAnswer
from spades_runtime.clock import Clock
from spades_runtime.db.database import Database

_CONFIRMATION_SECONDS = 2
_RESEND_AFTER_MS = 1000
_RESENT_AT_ONCE = 100


class Outbox:
    def __init__(self, database: Database, bus: Bus, clock: Clock, metrics: EngineMetrics) -> None:
        self._database, self._bus, self._clock, self._metrics = database, bus, clock, metrics

    def entry_for(self, result: GameResult) -> OutboxEntry:
        return OutboxEntry(
            game_id=result.game_id,
            seq=result.seq,
            shard=subjects.shard_of(result.game_id),
            result=result.SerializeToString(),
            created_ms=self._clock.epoch_ms(),
        )

    async def deliver(self, entry: OutboxEntry) -> None:
        """Sends a committed entry once, and deletes it if both confirm it."""
        receivers = subjects.WALLET_RESULTS, subjects.LOBBY_RESULTS
        if all(await asyncio.gather(*(self._is_confirmed(each, entry) for each in receivers))):
            this = col(OutboxEntry.game_id) == entry.game_id, col(OutboxEntry.seq) == entry.seq
            async with self._database.statements() as session:
                await session.exec(delete(OutboxEntry).where(*this))

    async def resend(self, shards: SelectOfScalar[int]) -> None:
        now_ms, ours = self._clock.epoch_ms(), col(OutboxEntry.shard).in_(shards)
        overdue = select(OutboxEntry).where(
            ours, OutboxEntry.created_ms < now_ms - _RESEND_AFTER_MS
        )
        async with self._database.statements() as session:
            oldest_ms = (await session.exec(select(func.min(OutboxEntry.created_ms)))).one()
            # At random, so that entries that can't be confirmed don't starve the rest.
            some = overdue.order_by(func.random()).limit(_RESENT_AT_ONCE)
            entries = (await session.exec(some)).all() if oldest_ms else []
        self._metrics.oldest_result_age.set((now_ms - (oldest_ms or now_ms)) / 1000)
        await asyncio.gather(*map(self.deliver, entries))

    async def _is_confirmed(self, subject: str, entry: OutboxEntry) -> bool:
        try:
            await self._bus.request(subject, entry.result, timeout=_CONFIRMATION_SECONDS)
        except NoAnswer:
            return False
        return True
