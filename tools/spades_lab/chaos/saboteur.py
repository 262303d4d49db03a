"""The ways in which a cluster is broken. Each mends what it broke before it returns."""

import asyncio
import random
from collections.abc import Callable, Sequence
from signal import Signals

import asyncpg  # type: ignore[import-untyped]

from spades_client import Client
from spades_cluster.child import Child
from spades_cluster.cluster import Cluster
from spades_cluster.postgres_server import signal_every_process
from spades_engine.leases import LEASE_SECONDS
from spades_lab.chaos.network.links import TARGETS, Links
from spades_runtime.settings import ServiceName

# Well over the 5 s that a table may pause, so that a shorter pause shows that the twin took over.
_SILENCE_SECONDS = 7, 9
_DELAY_SECONDS = 0.05, 0.15
_STANDBY_SECONDS = 120


class Saboteur:
    """`links` are needed only to cut or slow one."""

    def __init__(
        self,
        cluster: Cluster,
        clients: Sequence[Client],
        seed: int,
        links: Links | None = None,
    ) -> None:
        self._cluster, self._clients, self._chance = cluster, clients, random.Random(seed)
        self._links = links

    def _processes(self, name: ServiceName) -> list[Child]:
        return [instance.process for instance in self._cluster.instances[name]]

    async def _bounce(self, processes: Sequence[Child], how: Signals, down_for: float = 0) -> None:
        await asyncio.gather(*(process.stop(how) for process in processes))
        await asyncio.sleep(down_for or self._chance.uniform(0.1, 1.5))
        await asyncio.gather(*(process.start() for process in processes))

    async def _let_it_last(self) -> None:
        await asyncio.sleep(self._chance.uniform(*_SILENCE_SECONDS))

    async def _freeze(
        self, process: Child, signal: Callable[[Child, Signals], None] = Child.signal
    ) -> None:
        signal(process, Signals.SIGSTOP)
        try:
            await self._let_it_last()
        finally:
            signal(process, Signals.SIGCONT)

    async def kill_one(self, name: ServiceName) -> None:
        # An engine stays down past its lease, so that it is the survivors who are measured.
        down_for = LEASE_SECONDS + 1.5 if name is ServiceName.ENGINE else 0
        await self._bounce([self._chance.choice(self._processes(name))], Signals.SIGKILL, down_for)

    async def kill_all_of_one_service(self) -> None:
        await self._bounce(self._processes(self._chance.choice(list(ServiceName))), Signals.SIGKILL)

    async def roll(self, name: ServiceName) -> None:
        for process in self._processes(name):
            await self._bounce([process], Signals.SIGTERM)

    async def freeze_one(self, name: ServiceName) -> None:
        await self._freeze(self._chance.choice(self._processes(name)))

    async def cut(self, name: ServiceName, target: str) -> None:
        assert self._links
        async with self._links.broken(name, target, is_cut=True):
            await self._let_it_last()

    async def slow(self, name: ServiceName) -> None:
        assert self._links
        delay_seconds = self._chance.uniform(*_DELAY_SECONDS)
        async with self._links.broken(name, *TARGETS[name], delay_seconds=delay_seconds):
            await self._let_it_last()

    async def drop_sockets(self) -> None:
        for client in self._chance.sample(self._clients, len(self._clients) // 3):
            client.link.drop()

    async def kill_a_nats_node(self) -> None:
        await self._bounce([self._chance.choice(self._cluster.nats)], Signals.SIGKILL)

    async def freeze_a_nats_node(self) -> None:
        await self._freeze(self._chance.choice(self._cluster.nats))

    async def restart_nats(self) -> None:
        await self._bounce(self._cluster.nats, Signals.SIGTERM)

    async def stop_postgres(self, how: Signals) -> None:
        assert self._cluster.postgres
        await self._bounce([self._cluster.postgres], how)
        if pair := self._cluster.postgres_pair:
            # A restart reveals commits that the standby lacks, which a failover would then lose.
            await _until_the_standby_catches_up(pair.primary.url)

    async def freeze_postgres(self) -> None:
        assert self._cluster.postgres
        await self._freeze(self._cluster.postgres, signal_every_process)

    async def fail_over_postgres(self) -> None:
        pair = self._cluster.postgres_pair
        assert pair
        await pair.fail_over()
        self._cluster.postgres = pair.primary.server
        await pair.rebuild_standby()


async def _until_the_standby_catches_up(primary_url: str) -> None:
    in_step = "SELECT true FROM pg_stat_replication WHERE sync_state = 'sync' AND flush_lsn >= $1"
    connection = await asyncpg.connect(primary_url)
    try:
        async with asyncio.timeout(_STANDBY_SECONDS):
            written = await connection.fetchval("SELECT pg_current_wal_flush_lsn()")
            while not await connection.fetchval(in_step, written):
                await asyncio.sleep(0.05)
    finally:
        connection.terminate()
