"""Spectators of the newest game, in their own process so as not to delay the players."""

import asyncio
import contextlib
import sys
from collections.abc import AsyncIterator

import aiohttp

from spades_runtime.errors import CannotStart
from spades_runtime.lifecycle.run_until_signal import run_to_completion


@contextlib.asynccontextmanager
async def watching(url: str, count: int) -> AsyncIterator[None]:
    if not count:
        yield
        return
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-m", __name__, url, str(count), stdout=asyncio.subprocess.PIPE
    )
    try:
        if not (process.stdout and await process.stdout.readline()):
            raise CannotStart("The spectators could not all get a view.")
        yield
        if process.returncode is not None:
            raise CannotStart("A spectator was cut off.")
    finally:
        with contextlib.suppress(ProcessLookupError):
            process.terminate()
        await process.wait()


async def _watch(api: str, count: int) -> None:
    connector = aiohttp.TCPConnector(limit=0)
    async with aiohttp.ClientSession(connector=connector) as http, asyncio.TaskGroup() as tasks:
        [game] = (await (await http.get(f"{api}/games?limit=1")).json())["games"]
        for _ in range(count):
            token = (await (await http.post(f"{api}/guests")).json())["token"]
            socket = await http.ws_connect(f"{api}/ws")
            await socket.send_json({"type": "hello", "token": token})
            await socket.send_json({"type": "watch", "game": game["id"]})
            while (await socket.receive_json(timeout=10))["type"] != "view":
                pass
            tasks.create_task(_read_until_closed(socket))
        sys.stdout.write("ready\n")
        sys.stdout.flush()


async def _read_until_closed(socket: aiohttp.ClientWebSocketResponse) -> None:
    async for _ in socket:
        pass
    raise ConnectionError("The gateway closed a spectator's socket.")


if __name__ == "__main__":
    with contextlib.suppress(KeyboardInterrupt):
        run_to_completion(_watch(f"{sys.argv[1]}/api/v1", int(sys.argv[2])))
