"""Tells the engines whether players can connect, so that nobody misses a turn while none can."""

from spades_runtime.bus.interface import Bus, Message
from spades_runtime.clock import Clock
from spades_runtime.rpc.client import Peer

_TIME_TO_RECONNECT_SECONDS = 10


class AdmissionCheck:
    def __init__(self, bus: Bus, lobby: Peer, clock: Clock) -> None:
        self._bus, self._lobby, self._clock = bus, lobby, clock
        self._admitting_since: float | None = None

    async def update(self) -> None:
        """A socket's `hello` needs the lobby."""
        if not await self._lobby.is_healthy():
            self._admitting_since = None
        elif self._admitting_since is None:
            self._admitting_since = self._clock.now()

    async def answer(self, request: Message) -> None:
        """Only once players have had the time to come back."""
        since = self._admitting_since
        if since is not None and self._clock.now() - since >= _TIME_TO_RECONNECT_SECONDS:
            await self._bus.answer(request, b"")
