"""Moves games to the servers that should keep them. After any interruption, run it again."""

import math
import time
from collections import defaultdict
from collections.abc import Collection, Sequence

from sqlmodel import col, delete, select, update

from spades_engine.models import Instance, Lease, Row, StoredGame
from spades_engine.store.shard_ranges import kept_shards, server_of, shards_of
from spades_proto.subjects import SHARDS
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
    """The first server must be the one that was first before. Returns how many games moved."""
    await _check_all_are_listed(servers)
    for server in servers:
        await _check_no_engine_runs(server)
    # Far above any epoch in use, so that an engine that was only frozen is fenced when it wakes.
    epoch = time.time_ns() // 1000
    await _check_all_differ(servers)
    for number, server in enumerate(servers):
        shards = shards_of(number, len(servers)) | {_UNDER_WAY}
        async with server.transaction() as session:
            await session.insert_the_new([Lease(shard=shard) for shard in shards])
            await session.exec(update(Lease).values(owner="", epoch=epoch))
    moved = sum([await _move_games_from(number, servers) for number in range(len(servers))])
    # The first server last, so that until the end its leases account for a new server's shards.
    for number, server in reversed(list(enumerate(servers))):
        async with server.statements() as session:
            own = shards_of(number, len(servers))
            await session.exec(delete(Lease).where(col(Lease.shard).not_in(own)))
    return moved


async def _check_all_are_listed(servers: Sequence[Database]) -> None:
    everything = set(range(SHARDS))
    first, *others = [await kept_shards(server) for server in servers]
    # A new server has a lease for every shard, and the games of none.
    if missing := everything.difference(first, *(it for it in others if not it >= everything)):
        raise CannotStart(
            f"Shards {min(missing)} to {max(missing)} are on a server that is not listed. "
            "Add it to SPADES_SHARD_DATABASE_URLS."
        )


async def _check_all_differ(servers: Sequence[Database]) -> None:
    """Two URLs may lead to one database, where to move a game would be to delete it."""
    marker = Instance(id=new_id(), alive_until_ms=0, leaving=True)
    for server in servers:
        async with server.statements() as session:
            if not await session.insert_if_new(marker):
                raise CannotStart("Two of the URLs lead to the same database. List each once.")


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
