"""Finds free ports, and the URLs at which this machine can be reached."""

import contextlib
import random
import socket
from collections.abc import Iterator

import psutil

from spades_runtime.errors import CannotStart

# Below the range from which the system gives ports to outgoing connections, so that a port is
# still free when a process that was killed comes back for it.
_PRIVATE_PORTS = range(20_000, 32_000)
_BLOCK_SIZE = 40


def _claim_ports() -> Iterator[int]:
    """Ports that no other process is given, though nothing may listen on them for a while.

    A block is claimed by binding its first number in UDP, which leaves TCP free and which the
    system undoes when the process ends, however it ends.
    """
    firsts = list(_PRIVATE_PORTS[::_BLOCK_SIZE])
    random.SystemRandom().shuffle(firsts)
    for first in firsts:
        with socket.socket(type=socket.SOCK_DGRAM) as claim:
            try:
                claim.bind(("127.0.0.1", first))
            except OSError:
                continue
            claim.detach()
        yield from range(first, first + _BLOCK_SIZE)


_own_ports = _claim_ports()


def free_port() -> int:
    for port in _own_ports:
        with contextlib.suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port
    raise CannotStart(
        f"No port from {_PRIVATE_PORTS[0]} to {_PRIVATE_PORTS[-1]} is free; "
        "stop a program that uses them."
    )


def urls_for(host: str, port: int) -> list[str]:
    """The one for this machine, and then any for friends on the same network."""
    if host not in ("0.0.0.0", "::"):
        return [f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"]
    loopback = "127.0.0.1" if host == "0.0.0.0" else "[::1]"
    return [f"http://{name}:{port}" for name in (loopback, *_network_addresses())]


def _network_addresses() -> list[str]:
    addresses = [
        address.address
        for interface in psutil.net_if_addrs().values()
        for address in interface
        if address.family == socket.AF_INET and not address.address.startswith(("127.", "169.254."))
    ]
    return addresses or [socket.gethostname()]
