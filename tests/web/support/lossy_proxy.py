"""A proxy that can lose traffic without closing anything."""

import asyncio
import contextlib


class LossyProxy:
    def __init__(self, port):
        self._port = port
        self._writers = []
        self.is_dropping = False

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *_):
        self._server.close()
        self.cut()
        await self._server.wait_closed()

    def cut(self):
        """Closes every connection, as a change of network does."""
        while self._writers:
            self._writers.pop().close()

    async def _serve(self, from_browser, to_browser):
        from_server, to_server = await asyncio.open_connection("127.0.0.1", self._port)
        self._writers += [to_browser, to_server]
        await asyncio.gather(
            self._carry(from_browser, to_server), self._carry(from_server, to_browser)
        )

    async def _carry(self, reader, writer):
        """A stream that has lost some bytes never carries any more, nor its end."""
        with contextlib.suppress(ConnectionError):
            while data := await reader.read(65_536):
                if self.is_dropping:
                    return
                writer.write(data)
        writer.close()
