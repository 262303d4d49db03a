"""What it costs to show players where their friends are."""

import asyncio
import contextlib
import random
from collections.abc import AsyncIterator, Sequence

import asyncpg  # type: ignore[import-untyped]

from spades_lab.load.player import LoadPlayer

FRIENDS_EACH, POLL_SECONDS = 20, 3


async def make_friends(database_url: str, players: Sequence[LoadPlayer]) -> None:
    """In a ring, and straight into the database, since requests are rate-limited."""
    ids, reach = [it.id for it in players], FRIENDS_EACH // 2
    rows = [
        (player_id, ids[(place + step) % len(ids)], "friend", 0)
        for place, player_id in enumerate(ids)
        for step in range(-reach, reach + 1)
        if step
    ]
    connection = await asyncpg.connect(database_url)
    try:
        await connection.copy_records_to_table("relations", schema_name="lobby", records=rows)
        await connection.execute("ANALYZE lobby.relations")
    finally:
        await connection.close()


@contextlib.asynccontextmanager
async def reading_friends(readers: Sequence[LoadPlayer]) -> AsyncIterator[None]:
    """Each keeps the list open, and asks for it as often as the web client does."""

    async def read(player: LoadPlayer) -> None:
        await asyncio.sleep(random.uniform(0, POLL_SECONDS))
        while True:
            assert len((await player.call("GET", "/me/friends"))["friends"]) == FRIENDS_EACH
            await asyncio.sleep(POLL_SECONDS)

    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(read(player)) for player in readers]
        yield
        for task in tasks:
            task.cancel()
