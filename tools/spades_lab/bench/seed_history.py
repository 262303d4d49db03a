"""Fills a benchmark's database with past games, by copying finished ones under new ids.

The copies only make the tables large: the balances no longer match the postings.
"""

import math

import asyncpg  # type: ignore[import-untyped]

_POSTINGS_A_GAME, _GENERATIONS_OF_PLAYERS = 10, 100

_GAME = "left(md5({} || n), 24)"
# One copy in a hundred stays with the players who are online, whose own pages then grow too.
_GENERATION = f"n % {_GENERATIONS_OF_PLAYERS}"
_PLAYER = f"CASE {_GENERATION} WHEN 0 THEN {{0}} ELSE left(md5({{0}} || {_GENERATION}), 24) END"
# A log of a usual game's size, though not one that could be replayed.
_LOG_OF_SIX_HANDS = "repeat((SELECT min(log_json) FROM engine.games WHERE packed), 6)"
_NEW_GAME = {"game_id": _GAME.format("game_id")}
_COPIES = {
    "engine.games": (
        "state = 'finished'",
        {"id": _GAME.format("id"), "packed": "true", "log_json": _LOG_OF_SIX_HANDS},
    ),
    "lobby.starts": ("state = 'ended'", _NEW_GAME),
    "lobby.participations": (
        "result_seen",
        _NEW_GAME
        | {
            "id": "nextval('lobby.participations_id_seq')",
            "player_id": _PLAYER.format("player_id"),
        },
    ),
    "lobby.players": (f"n < {_GENERATIONS_OF_PLAYERS}", {"id": _PLAYER.format("id")}),
    "lobby.careers": (f"n < {_GENERATIONS_OF_PLAYERS}", {"player_id": _PLAYER.format("player_id")}),
    "wallet.escrows": ("state = 'paid'", _NEW_GAME),
    "wallet.transfers": ("true", {"key": "key || '/' || n"}),
    "wallet.postings": (
        "true",
        {
            "id": "nextval('wallet.postings_id_seq')",
            "transfer_key": "transfer_key || '/' || n",
            "account": _PLAYER.format("account"),
        },
    ),
}


async def seed_history(database_url: str, wanted_games: int) -> dict[str, int]:
    """Returns each table's size afterwards."""
    connection = await asyncpg.connect(database_url)
    try:
        async with connection.transaction(isolation="repeatable_read"):
            games = await _count(connection, "lobby.starts WHERE state = 'ended'")
            postings = await _count(connection, "wallet.postings")
            copies = math.ceil(wanted_games * max(1 / games, _POSTINGS_A_GAME / postings))
            for table, (which, changes) in _COPIES.items():
                await _copy(connection, table, which, changes, copies)
        await connection.execute("VACUUM ANALYZE")
        await connection.execute("CHECKPOINT")
        return {table: await _count(connection, table) for table in _COPIES}
    finally:
        await connection.close()


async def _copy(
    connection: asyncpg.Connection, table: str, which: str, changes: dict[str, str], copies: int
) -> None:
    columns = (await connection.prepare(f"SELECT * FROM {table}")).get_attributes()
    values = ", ".join(changes.get(column.name, f'"{column.name}"') for column in columns)
    source = f"generate_series(1, {copies}) n, {table} WHERE {which}"
    await connection.execute(f"INSERT INTO {table} SELECT {values} FROM {source}")


async def _count(connection: asyncpg.Connection, rows: str) -> int:
    return int(await connection.fetchval(f"SELECT count(*) FROM {rows}"))
