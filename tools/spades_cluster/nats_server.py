"""NATS servers on loopback: one, or a cluster of several."""

import asyncio
import contextlib
import functools
import hashlib
import json
from pathlib import Path

from spades_cluster.child_process import ChildProcess
from spades_cluster.data_folder import DataFolder, write_privately
from spades_cluster.find_program import find_program
from spades_cluster.ports_and_urls import free_port


def find_nats() -> Path:
    return find_program("nats-server", "nats-server", "SPADES_NATS_URL")


def nats_servers(folder: DataFolder, secret: str, nodes: int = 1) -> tuple[list[ChildProcess], str]:
    """The servers, not yet started, and the URL for them all."""
    ports, route_ports = ([free_port() for _ in range(nodes)] for _ in range(2))
    route_password = hashlib.sha256(secret.encode()).hexdigest()
    routes = [f"nats://route:{route_password}@127.0.0.1:{port}" for port in route_ports]
    servers = []
    for number, (port, route_port) in enumerate(zip(ports, route_ports, strict=True), 1):
        config: dict[str, object] = {
            "listen": f"127.0.0.1:{port}",
            "authorization": {"token": secret},
            # Until a frozen client or node is dropped, it is sent its share of a queue's messages.
            "ping_interval": "2s",
            "ping_max": 2,
        }
        if nodes > 1:
            config["cluster"] = {
                "name": "spades",
                "listen": f"127.0.0.1:{route_port}",
                "authorization": {"user": "route", "password": route_password},
                "routes": routes,
                "no_advertise": True,
            }
        name = f"nats-{number}"
        file = folder.private("nats") / f"{name}.conf"
        write_privately(file, json.dumps(config, indent=2))
        log = folder.private("logs") / f"{name}.log"
        servers.append(
            ChildProcess(
                name, [find_nats(), "-c", file], log, functools.partial(_accepts_connections, port)
            )
        )
    return servers, ",".join(f"nats://127.0.0.1:{port}" for port in ports)


async def _accepts_connections(port: int) -> bool:
    try:
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
    except OSError:
        return False
    with contextlib.closing(writer), contextlib.suppress(OSError):
        return (await reader.readline()).startswith(b"INFO")
    return False
