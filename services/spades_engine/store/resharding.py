"""Moves games to the servers that should keep them. After any interruption, run it again."""

import math
import time
from collections import defaultdict
from collections.abc import Collection, Sequence

from sqlmodel import col, delete, select, update

from spades_engine.models import Instance, Lease, Row, Server, StoredGame
from spades_engine.store.shard_ranges import server_of, shards_of
from spades_runtime.db.database import Database, Session
from spades_runtime.errors import CannotStart
from spades_runtime.ids import new_id

_GAMES_AT_ONCE = 100
_UNDER_WAY = -1
"""A lease on no real shard. No engine starts on a server that has it."""

_TABLES = Row.metadata.tables
_GAME_ID_COLUMNS = (
    _TABLES["games"].c.id,
    *(table.c.game_id for table in _TABLES.values() if "game_id" in table.c),
)


async def reshard(servers: Sequence[Database]) -> int:
    """Takes the servers in use, in their order, and then any new. Returns how many games moved."""
    for server in servers:
        await _check_no_engine_runs(server)
    # Far above any epoch in use, so that an engine that was only frozen is fenced when it wakes.
    epoch = time.time_ns() // 1000
    await _enrol(servers)
    for number, server in enumerate(servers):
        shards = shards_of(number, len(servers)) | {_UNDER_WAY}
        async with server.transaction() as session:
            await session.insert_the_new([Lease(shard=shard) for shard in shards])
            await session.exec(update(Lease).values(owner="", epoch=epoch))
    moved = sum([await _move_games_from(number, servers) for number in range(len(servers))])
    for number, server in enumerate(servers):
        async with server.statements() as session:
            own = shards_of(number, len(servers))
            await session.exec(delete(Lease).where(col(Lease.shard).not_in(own)))
    return moved


async def _enrol(servers: Sequence[Database]) -> None:
    """Notes the list on the first server, which from then on accepts no shorter or other one."""
    rows = [await _identify(server) for server in servers]
    ids, in_use = [row.id for row in rows], rows[0].all_ids.split()
    if len(set(ids)) < len(ids):  # To move a game would then be to delete it.
        raise CannotStart("Two of the URLs lead to the same database, or a copy. List each once.")
    if ids[: len(in_use)] != in_use:
        raise CannotStart(
            f"The games are on {len(in_use)} servers. List them all, in the same order as before, "
            "with any new ones last in SPADES_SHARD_DATABASE_URLS."
        )
    for number, server in list(enumerate(servers, start=1))[len(in_use) :]:
        async with server.statements() as session:
            if (await session.exec(select(StoredGame.id).limit(1))).first():
                raise CannotStart(f"Server {number} is new here, but has games. Use an empty one.")
    async with servers[0].statements() as session:
        await session.exec(update(Server).values(all_ids=" ".join(ids)))


async def _identify(server: Database) -> Server:
    async with server.transaction() as session:
        if not (row := (await session.exec(select(Server))).first()):
            server_id = new_id()
            session.add(row := Server(id=server_id, all_ids=server_id))
        return row


async def _check_no_engine_runs(server: Database) -> None:
    alive = select(Instance.id).where(col(Instance.alive_until_ms) > server.now_ms)
    async with server.statements() as session:
        if (await session.exec(alive)).first():
            raise CannotStart("An engine is running. Stop them all, wait 2 s, and try again.")


async def _move_games_from(number: int, servers: Sequence[Database]) -> int:
    strays = (
        select(StoredGame.id, StoredGame.shard)
        .where(col(StoredGame.shard).not_in(shards_of(number, len(servers))))
        .order_by(StoredGame.id)
        .limit(_GAMES_AT_ONCE)
    )
    moved, after = 0, ""
    while True:
        async with servers[number].statements(timeout_seconds=math.inf) as session:
            found = (await session.exec(strays.where(StoredGame.id > after))).all()
        if not found:
            return moved
        by_target = defaultdict(list)
        for game_id, shard in found:
            by_target[server_of(shard, len(servers))].append(game_id)
        for target, game_ids in by_target.items():
            await _move(game_ids, servers[number], servers[target])
        moved, after = moved + len(found), found[-1][0]


async def _move(game_ids: Collection[str], source: Database, target: Database) -> None:
    """The source forgets them only once the target has committed."""
    rows = {}
    async with source.statements() as session:
        connection = await session.connection()
        for column in _GAME_ID_COLUMNS:
            found = await connection.execute(column.table.select().where(column.in_(game_ids)))
            rows[column.table] = [dict(row) for row in found.mappings()]
    async with target.transaction() as session:
        await _delete(session, game_ids)  # An interrupted run may have left a copy.
        for table in filter(rows.get, rows):
            await (await session.connection()).execute(table.insert(), rows[table])
    async with source.transaction() as session:
        await _delete(session, game_ids)


async def _delete(session: Session, game_ids: Collection[str]) -> None:
    for column in _GAME_ID_COLUMNS:
        await session.exec(column.table.delete().where(column.in_(game_ids)))
