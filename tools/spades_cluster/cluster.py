"""`spades cluster`: each service as processes of its own, on NATS and PostgreSQL."""

import asyncio
import contextlib
import functools
import os
import socket
import sys
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Mapping
from dataclasses import dataclass

import httpx

from spades_cluster.child_process import ChildProcess, responds_ok
from spades_cluster.data_folder import DataFolder
from spades_cluster.nats_server import find_nats, nats_servers
from spades_cluster.ports_and_urls import free_port
from spades_cluster.postgres_pair import PostgresPair
from spades_cluster.postgres_server import find_postgres, postgres_server
from spades_cluster.start_and_migrate import migrate_all, migrate_shard_databases, reshard_engine
from spades_runtime.listen_socket import listen
from spades_runtime.settings import SERVICES_WITH_DATA, ServiceName, Settings
from spades_wallet.prices import load_economy

_RESTART_SECONDS, _RECONNECT_SECONDS, _POLL_SECONDS = 1, 5, 0.1


@dataclass(frozen=True)
class Instance:
    """`port` is where it takes calls: gRPC, or for a gateway, players."""

    process: ChildProcess
    port: int
    ops_port: int


class Cluster:
    """`environment` stands in for the `SPADES_*` variables that the services would inherit."""

    def __init__(
        self,
        settings: Settings,
        folder: DataFolder,
        replicas: Mapping[ServiceName, int],
        *,
        nats_nodes: int = 1,
        environment: Mapping[str, str] | None = None,
    ) -> None:
        self._settings, self.folder, self._nats_nodes = settings, folder, nats_nodes
        self._environment = dict(os.environ)
        if environment is not None:
            others = {key: it for key, it in os.environ.items() if not key.startswith("SPADES_")}
            self._environment = others | dict(environment)
        self._replicas = replicas
        self._ports: dict[ServiceName, list[int]] = {}
        self.instances: dict[ServiceName, list[Instance]] = {}
        self.nats: list[ChildProcess] = []
        self.postgres: ChildProcess | None = None
        self.connection_settings: dict[str, str] = {}
        """The settings with which to call the services."""
        self.has_standby = False
        """Set before `running`, and only for a folder that is thrown away afterwards."""
        self.postgres_pair: PostgresPair | None = None
        self.has_shard_server = False
        """Likewise. Half of the games then go to a second PostgreSQL."""
        self.shard_server: ChildProcess | None = None
        self.before_services: Callable[[Cluster], Awaitable[None]] | None = None
        """Called when the servers are up, and may still change how the instances are launched."""

    @property
    def processes(self) -> list[ChildProcess]:
        services = [each.process for group in self.instances.values() for each in group]
        return [*filter(None, [self.postgres, self.shard_server]), *self.nats, *services]

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator["Cluster"]:
        settings = self._settings
        load_economy(settings.economy_file)
        if not settings.database_url:
            find_postgres()
        if not settings.nats_url:
            find_nats()
        async with contextlib.AsyncExitStack() as stack:
            # The gateways share this socket, and it holds connections while they restart.
            listener = stack.enter_context(listen(settings.host, settings.port, "--port"))
            for name in ServiceName:  # After the listener, so that its port isn't chosen too.
                self._ports[name] = [free_port() for _ in range(self._replicas.get(name, 1))]
            stack.enter_context(self.folder.locked())
            http = await stack.enter_async_context(httpx.AsyncClient(trust_env=False))
            stack.push_async_callback(self._stop)
            await self._start_servers()
            for name, ports in self._ports.items():
                self.instances[name] = [
                    self._instance(name, each, listener, http) for each in ports
                ]
            if self.before_services:
                await self.before_services(self)
            await self._start_services()
            await self._until_gateways_have_connected(http)
            yield self

    async def supervise(self, on_exit: Callable[[ChildProcess], None]) -> None:
        while True:
            await asyncio.sleep(_RESTART_SECONDS)
            for process in self.processes:
                if not process.is_running:
                    on_exit(process)
                    process.launch()
                    self._publish()

    async def _start_servers(self) -> None:
        settings, folder = self._settings, self.folder
        secret = settings.required("secret") if settings.secret else folder.secret()
        database_url = await self._prepare_postgres()
        if settings.nats_url:
            nats_url = settings.required("nats_url")
        else:
            self.nats, nats_url = nats_servers(folder, secret, self._nats_nodes)
        shard_urls = " ".join(settings.engine_database_urls[1:]) if settings.database_url else ""
        if self.has_shard_server:
            self.shard_server, shard_urls = await postgres_server(folder, "postgres-shards")
        for server in self.processes:
            await server.start()
        if self.postgres_pair:
            await self.postgres_pair.rebuild_standby()
        databases = Settings.apart(database_url=database_url, shard_database_urls=shard_urls)
        await migrate_shard_databases(databases)
        await migrate_all(database_url)
        if self.has_shard_server:
            await reshard_engine(databases)

        self.connection_settings = {
            "secret": secret,
            "database_url": database_url,
            "nats_url": nats_url,
        }
        if shard_urls:
            self.connection_settings["shard_database_urls"] = shard_urls
        for name in SERVICES_WITH_DATA:
            addresses = ",".join(f"127.0.0.1:{port}" for port in self._ports[name])
            self.connection_settings[f"{name}_address"] = f"ipv4:{addresses}"

    async def _prepare_postgres(self) -> str:
        """Returns its URL. It is started with the other servers."""
        self.folder.check_database_choice(is_external=bool(self._settings.database_url))
        if self._settings.database_url:
            return self._settings.required("database_url")
        if not self.has_standby:
            self.postgres, url = await postgres_server(self.folder)
            return url
        pair = self.postgres_pair = await PostgresPair.create(self.folder)
        for node in (pair.primary, pair.standby):
            # After a restart, commits wait for the standby, which by default retries in 5 s.
            node.server.command = [*node.server.command, "--wal_retrieve_retry_interval=200ms"]
        self.postgres = pair.primary.server
        return pair.url

    def _instance(
        self, name: ServiceName, port: int, listener: socket.socket, http: httpx.AsyncClient
    ) -> Instance:
        is_gateway, ops_port = name is ServiceName.GATEWAY, free_port()
        own = {"host": "127.0.0.1", "port": port, "rpc_port": port, "ops_port": ops_port}
        settings = (
            self.connection_settings
            | own
            | ({"listen_fd": listener.fileno()} if is_gateway else {})
        )
        label = f"{name}-{self._ports[name].index(port) + 1}"
        process = ChildProcess(
            label,
            [sys.executable, "-m", "spades_cli", "serve", name],
            self.folder.private("logs") / f"{label}.log",
            functools.partial(responds_ok, http, f"http://127.0.0.1:{ops_port}/readyz"),
            self._environment | {f"SPADES_{key.upper()}": str(it) for key, it in settings.items()},
            shared_fds=[listener.fileno()] if is_gateway else [],
        )
        return Instance(process, port, ops_port)

    async def _start_services(self) -> None:
        for name in ServiceName:
            for instance in self.instances[name]:
                instance.process.launch()
        self._publish()
        # Play needn't wait for the bots to compile: the engine has a heuristic of its own.
        for name in set(ServiceName) - {ServiceName.BOTS}:
            for instance in self.instances[name]:
                await instance.process.until_ready()

    async def _until_gateways_have_connected(self, http: httpx.AsyncClient) -> None:
        """One that started before the other services is still waiting to try them again.

        The wait has an end, since the status also says no during maintenance.
        """
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(_RECONNECT_SECONDS):
                for gateway in self.instances[ServiceName.GATEWAY]:
                    status = f"http://127.0.0.1:{gateway.port}/api/v1/status"
                    while not await responds_ok(http, status):
                        await asyncio.sleep(_POLL_SECONDS)

    def _publish(self) -> None:
        instances = {
            each.process.name: {"port": each.port, "ops_port": each.ops_port}
            for group in self.instances.values()
            for each in group
        }
        pids = {process.name: process.pid for process in self.processes}
        self.folder.publish(self.connection_settings, instances=instances, pids=pids)
        self.folder.publish_targets(
            {name: [it.ops_port for it in group] for name, group in self.instances.items()}
        )

    async def _stop(self) -> None:
        await _stop_all(each.process for each in self.instances.get(ServiceName.GATEWAY, ()))
        await _stop_all(each.process for group in self.instances.values() for each in group)
        await _stop_all(self.processes)
        if self.postgres_pair:
            await self.postgres_pair.stop()


async def _stop_all(processes: Iterable[ChildProcess]) -> None:
    await asyncio.gather(*(process.stop() for process in processes))
