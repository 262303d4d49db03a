"""Injects faults into a cluster. Each method undoes its fault before it returns."""

import asyncio
import random
from collections.abc import Callable, Sequence
from signal import Signals

import asyncpg  # type: ignore[import-untyped]

from spades_client import Client
from spades_cluster.child_process import ChildProcess
from spades_cluster.cluster import Cluster
from spades_cluster.postgres_server import signal_every_process
from spades_engine.ownership.leases import LEASE_SECONDS
from spades_lab.chaos.faults.links import TARGETS, Links
from spades_runtime.settings import ServiceName

# Well over the 5 s that a table may pause, so that a shorter pause shows that the twin took over.
_FAULT_SECONDS = 7, 9
_DELAY_SECONDS = 0.05, 0.15
_STANDBY_SECONDS = 120


class FaultInjector:
    """`links` are needed only to cut or slow one."""

    def __init__(
        self,
        cluster: Cluster,
        clients: Sequence[Client],
        seed: int,
        links: Links | None = None,
    ) -> None:
        self._cluster, self._clients, self._rng = cluster, clients, random.Random(seed)
        self._links = links

    def _processes(self, name: ServiceName) -> list[ChildProcess]:
        return [instance.process for instance in self._cluster.instances[name]]

    async def _restart(
        self, processes: Sequence[ChildProcess], how: Signals, down_for: float = 0
    ) -> None:
        await asyncio.gather(*(process.stop(how) for process in processes))
        await asyncio.sleep(down_for or self._rng.uniform(0.1, 1.5))
        await asyncio.gather(*(process.start() for process in processes))

    async def _wait_fault_duration(self) -> None:
        await asyncio.sleep(self._rng.uniform(*_FAULT_SECONDS))

    async def _freeze(
        self,
        process: ChildProcess,
        signal: Callable[[ChildProcess, Signals], None] = ChildProcess.signal,
    ) -> None:
        signal(process, Signals.SIGSTOP)
        try:
            await self._wait_fault_duration()
        finally:
            signal(process, Signals.SIGCONT)

    async def kill_one(self, name: ServiceName) -> None:
        # An engine stays down past its lease, so that it is the survivors who are measured.
        down_for = LEASE_SECONDS + 1.5 if name is ServiceName.ENGINE else 0
        await self._restart([self._rng.choice(self._processes(name))], Signals.SIGKILL, down_for)

    async def kill_all_of_one_service(self) -> None:
        await self._restart(self._processes(self._rng.choice(list(ServiceName))), Signals.SIGKILL)

    async def roll(self, name: ServiceName) -> None:
        for process in self._processes(name):
            await self._restart([process], Signals.SIGTERM)

    async def freeze_one(self, name: ServiceName) -> None:
        await self._freeze(self._rng.choice(self._processes(name)))

    async def cut(self, name: ServiceName, target: str) -> None:
        assert self._links
        async with self._links.broken(name, target, is_cut=True):
            await self._wait_fault_duration()

    async def slow(self, name: ServiceName) -> None:
        assert self._links
        delay_seconds = self._rng.uniform(*_DELAY_SECONDS)
        async with self._links.broken(name, *TARGETS[name], delay_seconds=delay_seconds):
            await self._wait_fault_duration()

    async def drop_sockets(self) -> None:
        for client in self._rng.sample(self._clients, len(self._clients) // 3):
            client.link.drop()

    async def kill_a_nats_node(self) -> None:
        await self._restart([self._rng.choice(self._cluster.nats)], Signals.SIGKILL)

    async def freeze_a_nats_node(self) -> None:
        await self._freeze(self._rng.choice(self._cluster.nats))

    async def restart_nats(self) -> None:
        await self._restart(self._cluster.nats, Signals.SIGTERM)

    async def stop_postgres(self, how: Signals) -> None:
        assert self._cluster.postgres
        await self._restart([self._cluster.postgres], how)
        if pair := self._cluster.postgres_pair:
            # A restart reveals commits that the standby lacks, which a failover would then lose.
            await _until_the_standby_catches_up(pair.primary.url)

    async def freeze_postgres(self) -> None:
        assert self._cluster.postgres
        await self._freeze(self._cluster.postgres, signal_every_process)

    async def crash_shard_server(self) -> None:
        assert self._cluster.shard_server
        down_for = self._rng.uniform(*_FAULT_SECONDS)
        await self._restart([self._cluster.shard_server], Signals.SIGQUIT, down_for)

    async def freeze_shard_server(self) -> None:
        assert self._cluster.shard_server
        await self._freeze(self._cluster.shard_server, signal_every_process)

    async def fail_over_postgres(self) -> None:
        pair = self._cluster.postgres_pair
        assert pair
        await pair.fail_over()
        self._cluster.postgres = pair.primary.server
        await pair.rebuild_standby()


async def _until_the_standby_catches_up(primary_url: str) -> None:
    is_synchronous = (
        "SELECT true FROM pg_stat_replication WHERE sync_state = 'sync' AND flush_lsn >= $1"
    )
    connection = await asyncpg.connect(primary_url)
    try:
        async with asyncio.timeout(_STANDBY_SECONDS):
            written = await connection.fetchval("SELECT pg_current_wal_flush_lsn()")
            while not await connection.fetchval(is_synchronous, written):
                await asyncio.sleep(0.05)
    finally:
        connection.terminate()
