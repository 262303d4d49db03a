import asyncio
import contextlib

from spades_api.players import Session
from spades_client import Client


class Tunnel:
    """A proxy on loopback whose open connections can go dead without being closed."""

    def __init__(self, port):
        self._port, self._alive, self._dead = port, set(), set()
        self.delay_seconds = 0

    def go_dead(self):
        self._dead |= self._alive
        self._alive.clear()

    def hang_up(self):
        for writer in self._dead:
            writer.close()

    async def carry(self, reader, writer):
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._port)
        self._alive.add(writer)

        async def pump(source, sink):
            with contextlib.closing(sink), contextlib.suppress(OSError):
                while data := await source.read(65536):
                    await asyncio.sleep(self.delay_seconds)
                    if writer in self._alive:
                        sink.write(data)

        await asyncio.gather(pump(reader, far_writer), pump(far_reader, writer))


@contextlib.asynccontextmanager
async def tunnelled_guest(rig):
    tunnel = Tunnel(int(rig.url.rpartition(":")[2]))
    async with await asyncio.start_server(tunnel.carry, "127.0.0.1") as server:
        guest = await rig.guest(connected=False)
        url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
        player = await rig.adopt(Client(url, Session(guest.token, guest.player)))
        try:
            yield player, tunnel
        finally:
            await player.disconnect()
            tunnel.hang_up()
