"""A WebSocket that speaks plain JSON, without our client."""

import contextlib
import json

from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed


def bare_socket(rig, **options):
    return connect(f"{rig.url.replace('http', 'ws')}/api/v1/ws", **options)


async def say(socket, frame):
    await socket.send(frame if isinstance(frame, str | bytes) else json.dumps(frame))
    return await hear(socket)


async def hear(socket):
    while (reply := json.loads(await socket.recv()))["type"] == "heartbeat":
        pass
    return reply


async def close_code(socket):
    with contextlib.suppress(ConnectionClosed):
        async for _ in socket:
            pass
    return socket.close_code
