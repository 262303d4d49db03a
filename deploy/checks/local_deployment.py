"""Runs containers' commands, with their variables and files, as processes on loopback.

Our own commands run from their image's files, and only addresses and paths change. Each container
has an address of its own in 127.0.0.0/8, which stands for its 0.0.0.0 and for its names; paths lead
into a scratch folder; and one local PostgreSQL stands in for whichever is named.
"""

import asyncio
import contextlib
import functools
import random
import re
from urllib.parse import urlsplit

import asyncpg
import httpx
import psutil

from deploy.checks.containers import stage_of
from deploy.checks.programs import run
from spades_client import Client
from spades_cluster.child_process import ChildProcess
from spades_cluster.data_folder import DataFolder
from spades_cluster.nats_server import find_nats
from spades_cluster.postgres_server import postgres_server
from tests.support.waiting import until

EXTERNAL_DATABASE = "database.example.com:5432"
_EXTERNAL_ACCOUNT = {"POSTGRES_USER": "spades", "POSTGRES_DB": "spades", "POSTGRES_PASSWORD": "pw"}
_NAMED_ADDRESS = re.compile(r"(?<=[/@])[a-z][a-z0-9.-]*:\d+(?![\w@])")


class LocalDeployment:
    """`scratch` is every container's writable folder. Share it, and the bots compile once."""

    def __init__(self, containers, images, folder, scratch):
        self.containers = {each.name: each for each in containers}
        self._images, self._folder, self._scratch, self._processes = images, folder, scratch, {}
        network = f"127.{random.randint(1, 254)}.{random.randint(1, 254)}"
        self.hosts = {name: f"{network}.{n}" for n, name in enumerate(self.containers, 1)}
        self._local_addresses = {
            address: f"{self.hosts[each.name]}:{address.partition(':')[2]}"
            for each in containers
            for address in each.addresses
        }

    @contextlib.asynccontextmanager
    async def running(self):
        """Yields when the jobs have succeeded and every probe passes."""
        ours = [it for it in self.containers.values() if it.program in ("spades-platform", "nats")]
        async with contextlib.AsyncExitStack() as stack:
            self.http = await stack.enter_async_context(
                httpx.AsyncClient(trust_env=False, timeout=60)
            )
            await self._start_database(stack)
            stack.push_async_callback(self._stop)
            # The services first, as Kubernetes may start them: they have to wait for the schema.
            for container in ours:
                if not container.is_job:
                    self._launch(container)
            for container in ours:
                if container.is_job:
                    command, variables = self._localised(container)
                    await asyncio.to_thread(run, *command, env=variables)
            for process in self._processes.values():
                await process.until_ready()
            yield self

    async def make_a_move_and_audit(self, port):
        """Makes every service call the others, and an operator's command run in the gateway."""
        url = f"http://{self.hosts['gateway']}:{port}"

        async def is_open():
            return (await self.http.get(f"{url}/api/v1/status")).is_success

        await until(is_open)
        [script] = re.findall(r'src="(/assets/[^"]+)"', (await self.http.get(url)).text)
        assert "javascript" in (await self.http.get(url + script)).headers["content-type"]
        async with await Client.guest(url) as player:
            await player.queue("pairs-6k", with_friend=True)  # So that no bots fill the table.
            await player.api.send("DELETE", "/tickets/current")
            table = await player.host("cutthroat", entry=500, hand_limit=1)
            await player.fill_and_start(table.id)
            await until(lambda: player.is_to_act)
            turn = player.game.turn
            await player.act(player.game.legal[-1])
            await until(lambda: player.game.turn > turn)
        gateway = self.containers["gateway"]
        spades, (_, variables) = self._spades(gateway), self._localised(gateway)
        for command in (["audit"], ["admin", "reports"]):
            await asyncio.to_thread(run, *spades, *command, env=variables, cwd=self._folder)

    def connections(self):
        """Each open one, as the caller, the callee (None for the external database) and a port."""
        names = {host: name for name, host in self.hosts.items()}
        found = set()
        for caller, process in self._processes.items():
            sockets = psutil.Process(process.pid).net_connections("tcp")
            listening = {each.laddr.port for each in sockets if not each.raddr}
            for each in sockets:
                if each.raddr and each.laddr.port not in listening:
                    host, port = each.raddr.ip.removeprefix("::ffff:"), each.raddr.port
                    is_database = f"{host}:{port}" == self._database_address
                    found.add((caller, *(self._database if is_database else (names[host], port))))
        return found

    async def _start_database(self, stack):
        own = next((it for it in self.containers.values() if it.program == "postgres"), None)
        server, url = await postgres_server(DataFolder(self._folder))
        stack.push_async_callback(server.stop)
        await server.start()
        account = own.variables if own else _EXTERNAL_ACCOUNT
        user, password = account["POSTGRES_USER"], account["POSTGRES_PASSWORD"]
        assert user == urlsplit(url).username
        connection = await asyncpg.connect(url)
        await connection.execute(f"CREATE DATABASE {account['POSTGRES_DB']}")
        await connection.execute(f"ALTER ROLE {user} PASSWORD '{password}'")
        await connection.close()
        self._database = own and own.name, 5432
        self._database_address = f"127.0.0.1:{urlsplit(url).port}"
        for address in own.addresses if own else [EXTERNAL_DATABASE]:
            self._local_addresses[address] = self._database_address

    def _launch(self, container):
        assert container.probes, f"{container.name} has no probe"
        command, variables = self._localised(container)
        log = self._folder / f"{container.name}.log"
        is_ready = functools.partial(self._passes_probes, container)
        self._processes[container.name] = ChildProcess(
            container.name, command, log, is_ready, variables
        )
        self._processes[container.name].launch()

    def _localised(self, container):
        def localise(text):
            text = re.sub(r"\b0\.0\.0\.0\b(?!/)", self.hosts[container.name], text)
            if text in container.files:
                copy = self._folder / f"{container.name}-{text.rpartition('/')[2]}"
                copy.write_text(localise(container.files[text]))
                return str(copy)
            if any(text.startswith(f"{folder}/") for folder in container.writable):
                return f"{self._scratch}{text}"
            return _NAMED_ADDRESS.sub(lambda address: self._local_addresses[address[0]], text)

        program, *arguments = container.command
        program = {"spades": self._spades(container), "nats-server": [find_nats()]}[program]
        variables = {name: localise(value) for name, value in container.variables.items()}
        if arguments == ["serve", "bots"]:
            assert variables["NUMBA_CACHE_DIR"].startswith(str(self._scratch)), "It is read-only."
        return [*program, *map(localise, arguments)], variables

    def _spades(self, container):
        return self._images.spades(stage_of(container.image))

    async def _passes_probes(self, container):
        with contextlib.suppress(httpx.TransportError):
            urls = [
                f"http://{self.hosts[container.name]}:{n}{path}" for n, path in container.probes
            ]
            return all([(await self.http.get(url)).is_success for url in urls])
        return False

    async def _stop(self):
        for program in ("spades-platform", "nats"):
            names = [name for name in self._processes if self.containers[name].program == program]
            await asyncio.gather(*(self._processes[name].stop() for name in names))
