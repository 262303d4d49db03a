"""What it costs to show players where their friends are."""

import asyncio
import contextlib
import math
import random
from collections.abc import AsyncIterator, Sequence

import asyncpg  # type: ignore[import-untyped]

from spades_lab.load.player import LoadPlayer

FRIENDS_EACH = 20
_SECONDS_BETWEEN_MOVES = 300  # Into a game and out of it, every ten minutes.
_TOGGLE_OFFLINE = """
    UPDATE lobby.players
    SET preferences_json =
        CASE preferences_json WHEN '{}' THEN '{"appears_offline": true}' ELSE '{}' END
    WHERE id = ANY($1)
"""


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
async def following_friends(
    database_url: str, players: Sequence[LoadPlayer]
) -> AsyncIterator[None]:
    """Everyone has their list open, and a few of them change their status each second."""
    for player in players:
        player.send(type="follow_friends", on=True)
    connection = await asyncpg.connect(database_url)

    async def change_some() -> None:
        while True:
            some = random.sample(players, math.ceil(len(players) / _SECONDS_BETWEEN_MOVES))
            await connection.execute(_TOGGLE_OFFLINE, [it.id for it in some])
            await asyncio.sleep(1)

    async with asyncio.TaskGroup() as group:
        changing = group.create_task(change_some())
        yield
        changing.cancel()
    await connection.close()
