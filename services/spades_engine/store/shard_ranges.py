"""Which database server keeps which shards: equal ranges, in the order of the servers.

A server has a row of `leases` for each shard that it keeps, and for no other.
"""

from sqlmodel import select

from spades_engine.models import Lease
from spades_proto.subjects import SHARDS
from spades_runtime.db.database import Database
from spades_runtime.errors import CannotStart


def server_of(shard: int, servers: int) -> int:
    return shard * servers // SHARDS


def shards_of(server: int, servers: int) -> set[int]:
    return {shard for shard in range(SHARDS) if server_of(shard, servers) == server}


async def check_shards(database: Database, expected: set[int]) -> None:
    """Or the engine would miss games, and store new ones where nobody looks for them."""
    async with database.statements() as session:
        kept = set(await session.exec(select(Lease.shard)))
    if kept != expected:
        raise CannotStart(
            "The games are not spread over the servers that SPADES_SHARD_DATABASE_URLS lists. "
            "Correct it, or stop the engines and run `spades reshard`."
        )
