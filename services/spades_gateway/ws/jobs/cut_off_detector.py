"""Notices when this gateway alone has lost the bus, so that its players can move to another."""

from spades_runtime.bus.interface import Bus
from spades_runtime.clock import Clock
from spades_runtime.rpc.client import Peer

_CUT_OFF_SECONDS = 1


class CutOffDetector:
    def __init__(self, bus: Bus, lobby: Peer, clock: Clock) -> None:
        self._bus, self._lobby, self._clock = bus, lobby, clock
        self._alone_since: float | None = None

    async def is_cut_off(self) -> bool:
        """False if the lobby has lost the bus too.

        Players are then no better off elsewhere, and all reconnecting at once would take longer
        than the outage.
        """
        if self._bus.is_connected or not await self._lobby.is_healthy():
            self._alone_since = None
            return False
        self._alone_since = self._alone_since or self._clock.now()
        return self._clock.now() - self._alone_since >= _CUT_OFF_SECONDS
