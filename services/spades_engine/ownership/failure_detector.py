"""Notices an engine that has died sooner than its lease runs out.

Its connection closes with it, and the bus then knows that nobody is listening. A frozen engine
still seems to listen, and is left to its lease. A wrong guess costs a handover and no move,
since the new epoch fences the old owner.
"""

from spades_engine.ownership.leases import Leases
from spades_proto import subjects
from spades_runtime.bus.interface import Bus, Message, NoAnswer, NoListener
from spades_runtime.logs import log

PING_SECONDS = 0.3
# A live engine that is moving to another node of the bus is back before the last of these.
_MISSES_MEAN_DEAD = 3


class FailureDetector:
    """Each engine watches the next one, in the order of their ids."""

    def __init__(self, bus: Bus, leases: Leases) -> None:
        self._bus, self._leases = bus, leases
        self._misses: dict[str, int] = {}
        """Only of an engine that has answered before."""

    async def answer(self, ping: Message) -> None:
        await self._bus.answer(ping, b"")

    def reset(self) -> None:
        """After the bus itself was away, the others may not be back yet."""
        self._misses.clear()

    async def ping(self) -> None:
        if not (peers := self._leases.peer_ids):
            return
        watched = min(peers, key=lambda peer: (peer < self._leases.id, peer))
        try:
            await self._bus.request(subjects.engine_ping(watched), b"", timeout=PING_SECONDS)
            self._misses = {watched: 0}
        except NoListener:
            await self._note_miss(watched)
        except NoAnswer:
            pass

    async def _note_miss(self, engine_id: str) -> None:
        if engine_id not in self._misses:
            return
        self._misses[engine_id] += 1
        if self._misses[engine_id] >= _MISSES_MEAN_DEAD:
            self.reset()
            log.warning("engine_gone", engine=engine_id)
            await self._leases.expire(engine_id)
            await self._bus.publish(subjects.SHARDS_FREED, b"")
