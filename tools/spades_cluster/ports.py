"""Addresses on this machine."""

import contextlib
import random
import socket

import psutil

# Below the range from which the system gives ports to outgoing connections, so that a port is
# still free when a process that was killed comes back for it.
_PRIVATE_PORTS = range(20_000, 32_000)
_handed_out: set[int] = set()


def free_port() -> int:
    while True:
        port = random.SystemRandom().choice(_PRIVATE_PORTS)
        if port not in _handed_out:
            with contextlib.suppress(OSError), socket.create_server(("127.0.0.1", port)):
                _handed_out.add(port)
                return port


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
