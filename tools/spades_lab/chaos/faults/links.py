"""Routes the first instance of each service through the proxy, and breaks its links on request.

The second connects directly. It is the healthy twin, and it halves what the proxy has to carry.
"""

import asyncio
import contextlib
import json
import re
import sys
from collections.abc import AsyncIterator, Mapping, Sequence
from subprocess import PIPE

from spades_cluster.cluster import Cluster
from spades_cluster.ports_and_urls import free_port
from spades_lab.chaos.faults import proxy
from spades_runtime.settings import ServiceName

NATS, POSTGRES = "nats", "postgres"
_LOBBY, _MATCHMAKER = ServiceName.LOBBY, ServiceName.MATCHMAKER
_ENGINE, _WALLET = ServiceName.ENGINE, ServiceName.WALLET

TARGETS: Mapping[ServiceName, Sequence[str]] = {
    ServiceName.GATEWAY: (NATS, _LOBBY, _MATCHMAKER, _ENGINE, _WALLET),
    _LOBBY: (NATS, POSTGRES, _ENGINE, _WALLET),
    _MATCHMAKER: (NATS, POSTGRES, _LOBBY, _WALLET),
    _ENGINE: (NATS, POSTGRES),
    _WALLET: (NATS, POSTGRES),
    ServiceName.BOTS: (NATS,),
}
"""What each service connects to. A link leads to every node or instance of its target."""

_VARIABLES = {NATS: "SPADES_NATS_URL", POSTGRES: "SPADES_DATABASE_URL"}
_PORT = re.compile(rf"(?<={re.escape(proxy.HOST)}:)\d+")


class Links:
    def __init__(self, process: asyncio.subprocess.Process) -> None:
        self._process, self._one_at_a_time = process, asyncio.Lock()

    @classmethod
    @contextlib.asynccontextmanager
    async def running(cls) -> AsyncIterator["Links"]:
        """The proxy is a process, so that it and the players never wait for each other."""
        process = await asyncio.create_subprocess_exec(
            sys.executable, "-m", proxy.__name__, stdin=PIPE, stdout=PIPE, start_new_session=True
        )
        try:
            yield cls(process)
        finally:
            assert process.stdin
            process.stdin.close()
            await process.wait()

    async def reroute(self, cluster: Cluster) -> None:
        """For a cluster whose services are about to start."""
        for name, targets in TARGETS.items():
            process = cluster.instances[name][0].process
            environment = dict(process.environment or {})
            for target in targets:
                variable = _VARIABLES.get(target, f"SPADES_{target.upper()}_ADDRESS")
                environment[variable] = await self.proxy_address(
                    name, target, environment[variable]
                )
            process.environment = environment

    async def proxy_address(self, name: ServiceName, target: str, address: str) -> str:
        """Returns the address with a port of the proxy in place of each of its own."""
        ports = {port: free_port() for port in _PORT.findall(address)}
        for target_port, port in ports.items():
            await self._send_command(name, target, port=port, target_port=int(target_port))
        return _PORT.sub(lambda match: str(ports[match[0]]), address)

    @contextlib.asynccontextmanager
    async def broken(
        self, name: ServiceName, *targets: str, is_cut: bool = False, delay_seconds: float = 0
    ) -> AsyncIterator[None]:
        try:
            for target in targets:
                await self._send_command(name, target, is_cut=is_cut, delay_seconds=delay_seconds)
            yield
        finally:
            for target in targets:
                await self._send_command(name, target)

    async def _send_command(self, name: ServiceName, target: str, **command: float) -> None:
        commands, answers = self._process.stdin, self._process.stdout
        assert commands
        assert answers
        async with self._one_at_a_time:
            commands.write(f"{json.dumps({'link': f'{name} to {target}', **command})}\n".encode())
            if not await answers.readline():
                raise RuntimeError("The chaos run's proxy has died.")
