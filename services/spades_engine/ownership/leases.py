"""Shares the shards out among the engines, by the database's clock.

Every statement commits by itself, so an engine that is paused holds no lock.
"""

import math
import time
from collections.abc import Collection

from sqlalchemy import Executable, String, cast
from sqlalchemy.orm import aliased
from sqlmodel import col, delete, func, select, update

from spades_engine.models import Instance, Lease
from spades_proto.subjects import SHARDS
from spades_runtime.db.database import Database, Session
from spades_runtime.ids import new_id

LEASE_SECONDS, RENEW_SECONDS = 2.0, 0.3
_DELETE_AFTER_MS = 60_000


class Leases:
    def __init__(self, database: Database, shard_count: int = SHARDS) -> None:
        self._database, self._shard_count, self.id = database, shard_count, new_id()
        self._current_until = 0.0
        self.is_leaving = False
        self.is_cut_off = False
        """Set while the engine has lost the bus. It then takes no shards, and is handed none."""
        self.shards = select(Lease.shard).where(Lease.owner == self.id)
        """A query for this engine's shards, to be used within others."""
        self.fair_share = shard_count
        self.peer_ids: set[str] = set()
        """The other engines that want shards."""
        self.had_lapsed = False
        """Whether the last renewal came too late, so that commands may have been missed."""
        self._live_instances = select(Instance.id).where(
            col(Instance.alive_until_ms) > database.now_ms
        )
        # Built once, since building a statement costs more than running it.
        self._heartbeats = {leaving: self._heartbeat(leaving=leaving) for leaving in (False, True)}

    @property
    def are_current(self) -> bool:
        """Whether the last renewal's leases have yet to run out."""
        return time.monotonic() < self._current_until

    def leave(self) -> None:
        """From the next renewal, this engine's fair share is nothing."""
        self.is_leaving = True

    @property
    def _wants_none(self) -> bool:
        return self.is_leaving or self.is_cut_off

    async def renew(self) -> dict[int, int]:
        """Takes free shards up to a fair share. Returns the epoch of each shard that is held."""
        began = time.monotonic()
        async with self._database.statements() as session:
            connection = await session.connection()
            peers, held = (await connection.execute(self._heartbeats[self._wants_none])).one()
            self.peer_ids = set((peers or "").split())
            even_share = math.ceil(self._shard_count / (len(self.peer_ids) + 1))
            self.fair_share = 0 if self._wants_none else even_share
            numbers = list(map(int, (held or "").split()))
            epochs = dict(zip(numbers[::2], numbers[1::2], strict=True))
            if len(epochs) < self.fair_share:
                epochs |= await self._take(session, self.fair_share - len(epochs))
        self.had_lapsed = not self.are_current
        self._current_until = began + LEASE_SECONDS
        return epochs

    async def seize(self, shard: int) -> None:
        """Its owner is fenced at once, and lets go at its next renewal."""
        seizing = update(Lease).where(col(Lease.shard) == shard, col(Lease.owner) != self.id)
        async with self._database.statements() as session:
            await session.exec(seizing.values(owner=self.id, epoch=Lease.epoch + 1))

    async def expire(self, engine_id: str) -> None:
        """Its shards are then free, unless it renews first."""
        theirs = update(Instance).where(col(Instance.id) == engine_id)
        async with self._database.statements() as session:
            await session.exec(theirs.values(alive_until_ms=0))

    async def release(self, shards: Collection[int]) -> None:
        these = col(Lease.shard).in_(shards), col(Lease.owner) == self.id
        async with self._database.statements() as session:
            await session.exec(update(Lease).where(*these).values(owner="", epoch=Lease.epoch + 1))

    async def delete_dead_instances(self) -> None:
        long_dead = col(Instance.alive_until_ms) < self._database.now_ms - _DELETE_AFTER_MS
        async with self._database.statements() as session:
            await session.exec(delete(Instance).where(long_dead))

    def _heartbeat(self, *, leaving: bool) -> Executable:
        """Keeps this engine alive. Returns its peers' ids, and its shards with their epochs."""
        until_ms = self._database.now_ms + round(LEASE_SECONDS * 1000)
        status = {"alive_until_ms": until_ms, "leaving": leaving}
        other = aliased(Instance)
        peers = select(func.aggregate_strings(col(other.id), " ")).where(
            other.alive_until_ms > self._database.now_ms, ~col(other.leaving), other.id != self.id
        )
        lease = cast(Lease.shard, String) + " " + cast(Lease.epoch, String)
        held = select(func.aggregate_strings(lease, " ")).where(Lease.owner == self.id)
        joining = self._database.insert(Instance).values(id=self.id, **status)
        renewing = joining.on_conflict_do_update(index_elements=["id"], set_=status)
        return renewing.returning(peers.scalar_subquery(), held.scalar_subquery())

    async def _take(self, session: Session, most: int) -> dict[int, int]:
        is_free = col(Lease.owner).not_in(self._live_instances)
        free = select(Lease.shard).where(is_free).limit(most).with_for_update(skip_locked=True)
        taking = (
            update(Lease)
            .where(col(Lease.shard).in_(free))
            .values(owner=self.id, epoch=Lease.epoch + 1)
            .returning(col(Lease.shard), col(Lease.epoch))
        )
        return dict((await (await session.connection()).execute(taking)).all())
