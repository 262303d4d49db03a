"""Results on their way to the wallet and the lobby, sent until both have confirmed them."""

import asyncio

from sqlmodel import col, delete, func, select, tuple_
from sqlmodel.sql.expression import SelectOfScalar

from spades_engine.metrics import EngineMetrics
from spades_engine.models import OutboxEntry
from spades_proto import subjects
from spades_proto.v2.bus_pb2 import GameResult
from spades_runtime.batching import Batcher
from spades_runtime.bus.interface import Bus, NoAnswer
from spades_runtime.clock import Clock
from spades_runtime.db.database import Database
from spades_runtime.tasks import Tasks
from spades_runtime.tracing.roots import trace_result
from spades_runtime.tracing.spans import Span

_CONFIRMATION_SECONDS = 2
_RESEND_AFTER_MS = 1000
_RESENT_AT_ONCE = 100
_OLDEST = select(func.min(OutboxEntry.created_ms))


def trace_delivery(entry: OutboxEntry) -> Span:
    is_forfeit = GameResult.FromString(entry.result).forfeited_player_id
    return trace_result("forfeit" if is_forfeit else "payout", entry.game_id, entry.seq)


class Outbox:
    def __init__(
        self, database: Database, bus: Bus, clock: Clock, tasks: Tasks, metrics: EngineMetrics
    ) -> None:
        self._database, self._bus, self._clock = database, bus, clock
        self._oldest_age_seconds = 0.0
        metrics.oldest_result_age.append(lambda: self._oldest_age_seconds)
        self._deleter = Batcher(tasks, self._delete_many)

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
            await self._deleter.submit((entry.game_id, entry.seq))

    async def deliver_in_its_trace(self, entry: OutboxEntry) -> None:
        with trace_delivery(entry):
            await self.deliver(entry)

    async def resend(self, shards: SelectOfScalar[int]) -> None:
        now_ms, entries = self._clock.epoch_ms(), list[OutboxEntry]()
        async with self._database.statements() as session:
            if oldest_ms := (await session.exec(_OLDEST)).one():
                overdue = select(OutboxEntry).where(
                    col(OutboxEntry.shard).in_(shards),
                    OutboxEntry.created_ms < now_ms - _RESEND_AFTER_MS,
                )
                # At random, so that entries that can't be confirmed don't starve the rest.
                entries += await session.exec(
                    overdue.order_by(func.random()).limit(_RESENT_AT_ONCE)
                )
        self._oldest_age_seconds = (now_ms - (oldest_ms or now_ms)) / 1000
        await asyncio.gather(*map(self.deliver_in_its_trace, entries))

    async def _delete_many(self, keys: list[tuple[str, int]]) -> list[None]:
        these = tuple_(col(OutboxEntry.game_id), col(OutboxEntry.seq)).in_(keys)
        async with self._database.statements() as session:
            await session.exec(delete(OutboxEntry).where(these))
        return [None] * len(keys)

    async def _is_confirmed(self, subject: str, entry: OutboxEntry) -> bool:
        try:
            await self._bus.request(subject, entry.result, timeout=_CONFIRMATION_SECONDS)
        except NoAnswer:
            return False
        return True
