"""The in-process bus, as a test can meddle with it."""

from spades_runtime.bus.interface import Bus, NoAnswer
from spades_runtime.bus.local_bus import LocalBus


class UnreliableBus(LocalBus):
    """`copies(subject, data)` says how many times a message arrives."""

    def __init__(self):
        super().__init__()
        self.mend()

    def mend(self):
        self.copies = lambda subject, data: 1

    def _deliver(self, subject, message):
        for _ in range(self.copies(subject, message.data)):
            super()._deliver(subject, message)


class BusLink(Bus):
    """One instance's connection to the bus, which a test can cut."""

    def __init__(self, bus):
        super().__init__()
        self._bus, self._is_cut = bus, False

    @property
    def is_connected(self):
        return not self._is_cut

    def cut(self):
        self._is_cut = True
        for callback in self.on_disconnect:
            callback()

    def mend(self):
        was_cut, self._is_cut = self._is_cut, False
        for callback in self.on_reconnect if was_cut else ():
            callback()

    async def publish(self, subject, data):
        if self.is_connected:
            await self._bus.publish(subject, data)

    async def subscribe(self, subject, handler, *, queue=""):
        async def hear(message):
            if self.is_connected:
                await handler(message)

        return await self._bus.subscribe(subject, hear, queue=queue)

    async def request(self, subject, data, *, timeout):
        if not self.is_connected:
            raise NoAnswer
        return await self._bus.request(subject, data, timeout=timeout)
