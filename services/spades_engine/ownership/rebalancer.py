"""Renews the leases, and adds or hands over shards to keep this engine at its fair share."""

import asyncio
import time

from spades_engine.metrics import EngineMetrics
from spades_engine.ownership.handover_pacing import BATCH_SECONDS, HandoverPacer
from spades_engine.ownership.leases import Leases
from spades_engine.ownership.owned_shards import Shards
from spades_engine.store.step_log import Fence
from spades_proto import subjects
from spades_runtime.bus.interface import Bus
from spades_runtime.errors import Unavailable
from spades_runtime.logs import log

# Time for the bus to move to another node, or for the other engines to find it gone too.
_CUT_OFF_SECONDS = 0.4


class Rebalancer:
    def __init__(self, shards: Shards, leases: Leases, bus: Bus, metrics: EngineMetrics) -> None:
        self._shards, self._leases, self._bus, self._metrics = shards, leases, bus, metrics
        self._lock, self._pacer = asyncio.Lock(), HandoverPacer()
        self._last_connected_at = time.monotonic()
        self._seized: set[int] = set()
        metrics.shards.append(lambda: len(shards.owned) * leases.are_current * bus.is_connected)

    async def renew(self) -> None:
        async with self._lock:
            if not self._leases.is_cut_off:
                self._last_connected_at = time.monotonic()
            self._leases.is_cut_off = not self._bus.is_connected
            epochs = await self._leases.renew()
            for number, shard in list(self._shards.owned.items()):
                if epochs.get(number) != shard.fence.epoch:
                    await self._shards.drop(number)
            if self._leases.had_lapsed:
                self._shards.interrupt()
            for number in epochs.keys() - self._shards.owned.keys():
                await self._shards.add(Fence(number, epochs[number]))
                self._metrics.takeovers.inc()
            if batch := self._next_batch():
                await self._hand_over(batch)

    async def seize(self, shard: int) -> None:
        """Takes a shard from its owner, and keeps it even beyond the fair share."""
        self._seized.add(shard)
        await self._leases.seize(shard)
        await self.renew()

    async def leave(self) -> None:
        """Hands over every shard."""
        self._leases.leave()
        try:
            await self.renew()
            while self._shards.owned:
                await asyncio.sleep(BATCH_SECONDS)
                await self.renew()
        except Unavailable:
            log.warning("leases_left_to_expire")

    def _next_batch(self) -> list[int]:
        leases, owned = self._leases, self._shards.owned
        kept = owned.keys() & self._seized if leases.fair_share else set()
        others = [number for number in owned if number not in kept]
        surplus = others[max(0, leases.fair_share - len(kept)) :]
        if leases.is_cut_off and not leases.is_leaving:
            is_sure = time.monotonic() - self._last_connected_at >= _CUT_OFF_SECONDS
            return surplus if is_sure and leases.peer_ids else []
        if not leases.peer_ids:
            return surplus  # The last engine is stopping, and the sooner it restarts the better.
        games_by_shard = {number: len(owned[number].runners) for number in surplus}
        return self._pacer.next_batch(games_by_shard, time.monotonic())

    async def _hand_over(self, numbers: list[int]) -> None:
        for number in numbers:
            await self._shards.drop(number)
        self._seized.difference_update(numbers)
        await self._leases.release(numbers)
        await self._bus.publish(subjects.SHARDS_FREED, b"")
