"""The ways in which a cluster is broken. Each mends what it broke before it returns."""

import asyncio
import functools
import random
from collections.abc import Awaitable, Callable, Iterator, Sequence
from signal import Signals

from spades_client import Client
from spades_cluster.child import Child
from spades_cluster.cluster import Cluster
from spades_engine.leases import LEASE_SECONDS
from spades_runtime.settings import ServiceName

ENGINE_KILL = "kill engine"


class Saboteur:
    def __init__(self, cluster: Cluster, clients: Sequence[Client], seed: int) -> None:
        self._cluster, self._clients, self._chance = cluster, clients, random.Random(seed)

    def schedule(self, only: Sequence[str]) -> Iterator[str]:
        """Every fault once, in an order drawn from the seed, and then again."""
        names = [name for name in FAULTS if not only or name in only]
        while True:
            yield from self._chance.sample(names, len(names))

    def _processes(self, name: ServiceName) -> list[Child]:
        return [instance.process for instance in self._cluster.instances[name]]

    async def _bounce(self, processes: Sequence[Child], how: Signals, down_for: float = 0) -> None:
        await asyncio.gather(*(process.stop(how) for process in processes))
        await asyncio.sleep(down_for or self._chance.uniform(0.1, 1.5))
        await asyncio.gather(*(process.start() for process in processes))

    async def kill_one(self, name: ServiceName) -> None:
        # An engine stays down past its lease, so that it is the survivors who are measured.
        down_for = LEASE_SECONDS + 1.5 if name is ServiceName.ENGINE else 0
        await self._bounce([self._chance.choice(self._processes(name))], Signals.SIGKILL, down_for)

    async def kill_all_of_one_service(self) -> None:
        await self._bounce(self._processes(self._chance.choice(list(ServiceName))), Signals.SIGKILL)

    async def roll(self, name: ServiceName) -> None:
        for process in self._processes(name):
            await self._bounce([process], Signals.SIGTERM)

    async def freeze_an_engine(self) -> None:
        engine = self._chance.choice(self._processes(ServiceName.ENGINE))
        engine.signal(Signals.SIGSTOP)
        await asyncio.sleep(LEASE_SECONDS + self._chance.uniform(0.5, 3))
        engine.signal(Signals.SIGCONT)

    async def drop_sockets(self) -> None:
        for client in self._chance.sample(self._clients, len(self._clients) // 3):
            client.link.drop()

    async def kill_a_nats_node(self) -> None:
        await self._bounce([self._chance.choice(self._cluster.nats)], Signals.SIGKILL)

    async def restart_nats(self) -> None:
        await self._bounce(self._cluster.nats, Signals.SIGTERM)

    async def stop_postgres(self, how: Signals) -> None:
        assert self._cluster.postgres
        await self._bounce([self._cluster.postgres], how)


FAULTS: dict[str, Callable[[Saboteur], Awaitable[None]]] = {
    "freeze engine": Saboteur.freeze_an_engine,
    "drop sockets": Saboteur.drop_sockets,
    "kill nats node": Saboteur.kill_a_nats_node,
    "restart nats": Saboteur.restart_nats,
    "restart postgres": functools.partial(Saboteur.stop_postgres, how=Signals.SIGINT),
    "crash postgres": functools.partial(Saboteur.stop_postgres, how=Signals.SIGQUIT),
    **{
        f"{verb} {name}": functools.partial(fault, name=name)
        for name in ServiceName
        for verb, fault in (("kill", Saboteur.kill_one), ("roll", Saboteur.roll))
    },
    "kill all of one service": Saboteur.kill_all_of_one_service,
}
