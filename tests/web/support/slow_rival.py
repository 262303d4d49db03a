"""An opponent for a player who is away."""

import asyncio
import contextlib

from tests.support.waiting import until

THINKING_SECONDS = 2


@contextlib.asynccontextmanager
async def playing_slowly(client):
    """Keeps the game going. With both players away, it would be played out in a few seconds."""

    async def play_on():
        while True:
            await until(lambda: client.is_to_act)
            await asyncio.sleep(THINKING_SECONDS)
            if client.is_to_act:
                await client.act(client.game.legal[0])

    async with asyncio.TaskGroup() as group:
        task = group.create_task(play_on())
        yield
        task.cancel()
