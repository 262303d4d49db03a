"""PostgreSQL and NATS in containers, for `make test-containers`, started and stopped like ours."""

import asyncio

from spades_cluster.ports_and_urls import free_port
from tests.support.waiting import until


class _Container:
    def __init__(self, image, inner_port, ready_line, times=1):
        # Imported here, so that the usual run needs no container library to be usable.
        from testcontainers.core.container import DockerContainer

        self.port, self._ready_line, self._times = free_port(), ready_line, times
        self.inner = DockerContainer(image).with_bind_ports(inner_port, ("127.0.0.1", self.port))

    async def start(self):
        await asyncio.to_thread(self.inner.start)
        await until(lambda: b"".join(self.inner.get_logs()).count(self._ready_line) >= self._times)

    async def stop(self, how=None):
        await asyncio.to_thread(self.inner.stop)


def postgres():
    # The image starts the server once to set it up, and then again for good.
    server = _Container("postgres:17", 5432, b"ready to accept connections", times=2)
    server.inner.with_env("POSTGRES_PASSWORD", "test").with_command("-c max_connections=300")
    return server, f"postgresql://postgres:test@127.0.0.1:{server.port}/postgres?sslmode=disable"


def nats(secret):
    server = _Container("nats:2", 4222, b"Server is ready")
    server.inner.with_command(f"--auth {secret}")
    return server, f"nats://127.0.0.1:{server.port}"
