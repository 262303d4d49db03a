"""Limits the requests and sockets of each client address, and refuses other sites' pages."""

import ipaddress
from collections import Counter, defaultdict

from starlette.requests import HTTPConnection

from spades_runtime.clock import Clock
from spades_runtime.errors import Forbidden, OverLimit
from spades_runtime.rate_limit import RateLimit
from spades_runtime.settings import Settings

REQUESTS_AT_ONCE, REQUESTS_A_SECOND = 1000, 50
_IPV6_SITE_BITS = 64
# Not `is_private`, which also counts the ranges that are kept for examples.
_PRIVATE_NETWORKS = tuple(
    ipaddress.ip_network(network)
    for network in (
        *("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "100.64.0.0/10", "fc00::/7"),
        *("127.0.0.0/8", "::1", "169.254.0.0/16", "fe80::/10"),
    )
)


def is_public(address: str) -> bool:
    """Takes an address as `AddressLimits.admit` returns it."""
    try:
        network = ipaddress.ip_network(address)
    except ValueError:
        return False
    return not any(network.overlaps(private) for private in _PRIVATE_NETWORKS)


class AddressLimits:
    def __init__(self, settings: Settings, clock: Clock) -> None:
        self._settings, self._clock = settings, clock
        self._sockets = Counter[str]()
        self._requests = defaultdict[str, RateLimit](
            lambda: RateLimit(REQUESTS_AT_ONCE, REQUESTS_A_SECOND)
        )

    def _address_of(self, connection: HTTPConnection) -> str:
        """Empty for an address that is exempt from limits."""
        try:
            address = ipaddress.ip_address(connection.client.host if connection.client else "")
        except ValueError:
            return "unknown"
        address = getattr(address, "ipv4_mapped", None) or address
        if any(address in network for network in self._settings.unlimited_addresses):
            return ""
        if isinstance(address, ipaddress.IPv6Address):  # One home has a whole network of them.
            return str(ipaddress.IPv6Network((int(address), _IPV6_SITE_BITS), strict=False))
        return str(address)

    def admit(self, connection: HTTPConnection) -> str:
        """Counts a request, or a socket's handshake, and returns its address."""
        self._check_origin(connection)
        address = self._address_of(connection)
        if address and not self._requests[address].allows(self._clock.now()):
            raise OverLimit("too_many_requests", "Too many requests came from here. Slow down.")
        return address

    def open_socket(self, address: str) -> None:
        if address and self._sockets[address] >= self._settings.max_sockets_per_address:
            raise OverLimit("too_many_sockets", "Too many connections are open from here.")
        self._sockets[address] += 1

    def close_socket(self, address: str) -> None:
        self._sockets[address] -= 1
        if not self._sockets[address]:
            del self._sockets[address]

    async def forget_idle_addresses(self) -> None:
        now = self._clock.now()
        for address in [each for each, limit in self._requests.items() if limit.is_rested(now)]:
            del self._requests[address]

    def _check_origin(self, connection: HTTPConnection) -> None:
        """Browsers say which page is calling. Programs send no origin, and need none."""
        origin = connection.headers.get("origin", "").lower()
        host, public_url = connection.headers.get("host", ""), self._settings.public_url or ""
        ours = [f"https://{host}", public_url.rstrip("/")]
        # A page that came over plain HTTP could be anyone's, and must not use an HTTPS cookie.
        ours += [] if connection.scope["scheme"] in ("https", "wss") else [f"http://{host}"]
        if origin and origin not in map(str.lower, ours):
            raise Forbidden("wrong_origin", "Pages of other sites can't use this server.")
