"""Reads a PostgreSQL URL as libpq does, including the parameters that asyncpg doesn't know."""

import math
import os
import random
import re
import ssl
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import parse_qsl, quote, unquote, urlencode, urlsplit

from spades_runtime.logs import log

UNREADABLE = "its URL can't be read; a password's signs must be percent-encoded"

_TIMEOUTS = {
    "lock_timeout": "4s",
    "idle_in_transaction_session_timeout": "3s",
    "statement_timeout": "60s",
}
_SECONDS_IN = {"": 0.001, "ms": 0.001, "s": 1, "min": 60, "h": 3600, "d": 86400}
_KNOWN_TO_ASYNCPG = {
    *("user", "password", "passfile", "dbname", "database", "service", "krbsrvname", "gsslib"),
    *("sslmode", "sslrootcert", "sslcert", "sslkey", "sslpassword", "sslcrl", "sslnegotiation"),
    *("ssl_min_protocol_version", "ssl_max_protocol_version"),
}
_VALUES_THAT_WE_MEET = {
    "channel_binding": ("disable", "prefer", "require"),
    "client_encoding": ("utf8", "utf-8", "auto"),
    "gssdelegation": ("0",),
    "gssencmode": ("disable", "prefer"),
    "keepalives": ("0", "1"),
    "load_balance_hosts": ("disable", "random"),
    "pgbouncer": ("true", "false"),
    "ssl": ("true",),
    "sslcertmode": ("allow",),
    "sslcompression": ("0",),
    "sslsni": ("1",),
    "target_session_attrs": ("any", "primary", "read-write"),
}
_UNSUPPORTED = {"hostaddr", "replication", "require_auth", "requirepeer", "requiressl", "sslcrldir"}
_DEFAULT_BUNDLES = ("/etc/ssl/certs/ca-certificates.crt", "/etc/pki/tls/certs/ca-bundle.crt")


class UnusableUrl(Exception):
    """Its text holds nothing of the URL but a parameter's name."""


@dataclass(frozen=True)
class Keepalive:
    is_on: bool
    idle_seconds: int
    interval_seconds: int
    count: int
    user_timeout_ms: int


@dataclass(frozen=True, repr=False)
class PostgresUrl:
    dsns: list[str]
    """One for each host, with only the parameters that asyncpg knows."""
    startup: dict[str, str]
    """Sent on connecting, when a pooler accepts very little."""
    settings: dict[str, str]
    """Set after connecting."""
    connect_seconds: int
    lock_seconds: float
    statement_seconds: float
    keepalive: Keepalive
    is_pooler: bool


def read_url(url: str, schema: str) -> PostgresUrl:
    try:
        parts = urlsplit(url)
        query = dict(parse_qsl(parts.query, strict_parsing=True))
        credentials, at, hosts = parts.netloc.rpartition("@")
        addresses = _addresses(hosts, query.pop("host", ""), query.pop("port", ""))
    except ValueError:  # Its text may hold a part of the password.
        raise UnusableUrl(UNREADABLE) from None
    if "@" in credentials:
        raise UnusableUrl(UNREADABLE)

    choices = _take_choices(query)
    if choices.get("load_balance_hosts") == "random":
        random.shuffle(addresses)
    driver = {name: query.pop(name) for name in _KNOWN_TO_ASYNCPG & query.keys()}
    driver |= _tls(driver, choices, addresses)
    if "target_session_attrs" in choices and "host" not in addresses[0]:
        # The hosts are in a service file or in PGHOST, so asyncpg chooses among them.
        driver["target_session_attrs"] = choices["target_session_attrs"]
    connect_seconds = _take_number(query, "connect_timeout") or 5
    keepalive = _take_keepalive(query, is_on=choices.get("keepalives") != "0")
    name = query.pop("fallback_application_name", f"spades-{schema}")
    startup = {"application_name": query.pop("application_name", name)}
    options, routing = _split_options(query.pop("options", ""))
    query.pop("supa", None)  # A label on Supabase's URLs.
    settings = _settings(options | query, schema)
    start = f"{parts.scheme}://{credentials}{at}{parts.path}?"
    return PostgresUrl(
        dsns=[start + urlencode(address | driver, quote_via=quote) for address in addresses],
        startup=startup | ({"options": routing} if routing else {}),
        settings=settings,
        connect_seconds=connect_seconds,
        lock_seconds=_seconds(settings, "lock_timeout"),
        statement_seconds=_seconds(settings, "statement_timeout"),
        keepalive=keepalive,
        is_pooler=choices.get("pgbouncer") == "true",
    )


def _addresses(authority: str, host_list: str, port_list: str) -> list[dict[str, str]]:
    """The `host` and `port` parameters overrule what stands before the path."""
    hosts, ports = zip(*map(_split_address, authority.split(",")), strict=True)
    if host_list:
        hosts, own_ports = zip(*map(_split_address, host_list.split(",")), strict=True)
        ports = own_ports if any(own_ports) else ports
    if port_list:
        ports = tuple(port_list.split(","))
    if len(ports) == 1:
        ports *= len(hosts)
    if not all(0 < int(port) < 2**16 for port in ports if port):
        raise ValueError
    pairs = zip(hosts, ports, strict=True)
    return [{k: v for k, v in (("host", host), ("port", port)) if v} for host, port in pairs]


def _split_address(address: str) -> tuple[str, str]:
    if address.startswith("/"):  # A socket's folder, whose name may hold colons.
        return address, ""
    if not (found := re.fullmatch(r"(\[.+\]|[^:]*)(?::(\d*))?", address)):
        raise ValueError
    return unquote(found[1]), found[2] or ""


def _take_choices(query: dict[str, str]) -> dict[str, str]:
    if unsupported := _UNSUPPORTED & query.keys():
        raise UnusableUrl(f"`{min(unsupported)}` is not supported")
    choices = {name: query.pop(name).lower() for name in _VALUES_THAT_WE_MEET if name in query}
    for name, value in choices.items():
        if value not in _VALUES_THAT_WE_MEET[name]:
            raise UnusableUrl(f"`{name}` can only be {' or '.join(_VALUES_THAT_WE_MEET[name])}")
    return choices


def _take_number(query: dict[str, str], name: str, usual: int = 0, *, most: int = 32767) -> int:
    value = query.pop(name, str(usual))
    if not re.fullmatch("[0-9]{1,9}", value) or int(value) > most:
        raise UnusableUrl(f"`{name}` must be a whole number from 0 to {most}")
    return int(value)


def _take_keepalive(query: dict[str, str], *, is_on: bool) -> Keepalive:
    count = _take_number(query, "keepalives_count", most=127)
    return Keepalive(
        is_on,
        idle_seconds=_take_number(query, "keepalives_idle", 2),
        interval_seconds=_take_number(query, "keepalives_interval", 1),
        count=count,
        # On Linux, this timeout would overrule the count.
        user_timeout_ms=_take_number(
            query, "tcp_user_timeout", 0 if count else 5000, most=86_400_000
        ),
    )


def _tls(
    driver: dict[str, str], choices: dict[str, str], addresses: list[dict[str, str]]
) -> dict[str, str]:
    """The parameters that must change for asyncpg to be as strict as the URL asks."""
    mode = driver.get("sslmode")
    roots = driver.get("sslrootcert") or os.environ.get("PGSSLROOTCERT")
    wants_binding = choices.get("channel_binding") == "require"
    if not (wants_binding or roots == "system"):
        return {"sslmode": "require"} if "ssl" in choices and not mode else {}
    if mode not in (None, "prefer", "require", "verify-ca", "verify-full"):
        asker = "channel_binding=require" if wants_binding else "sslrootcert=system"
        raise UnusableUrl(f"`{asker}` needs `sslmode=verify-full`")
    if wants_binding:
        if any(address.get("host", "/").startswith("/") for address in addresses):
            raise UnusableUrl("`channel_binding=require` needs a host's name, to check by TLS")
        # Binding exposes a man in the middle. asyncpg lacks it, and a checked certificate does too.
        log.warning("channel_binding_unsupported", instead="sslmode=verify-full")
    if roots == "system" or not (roots or _has_roots_at_home()):
        return {"sslmode": "verify-full", "sslrootcert": _system_roots()}
    return {"sslmode": "verify-full"}


def _has_roots_at_home() -> bool:
    try:
        return (Path.home() / ".postgresql/root.crt").exists()
    except (RuntimeError, PermissionError):  # A container's user may have no home.
        return False


def _system_roots() -> str:
    for bundle in (ssl.get_default_verify_paths().cafile, *_DEFAULT_BUNDLES):
        if bundle and Path(bundle).is_file():
            return bundle
    raise UnusableUrl("this system has no root certificates; name a file in `sslrootcert`")


def _split_options(options: str) -> tuple[dict[str, str], str]:
    """The server's settings, and the rest, by which some providers route a connection."""
    setting = re.compile(r"(?<!\S)(?:-c\s*|--)([\w.-]+)=((?:\\.|[^\s\\])*)")
    settings = {
        name.replace("-", "_"): re.sub(r"\\(.)", r"\1", value)
        for name, value in setting.findall(options)
    }
    return settings, setting.sub("", options).strip()


def _settings(asked: dict[str, str], schema: str) -> dict[str, str]:
    asked = {name.lower(): value for name, value in asked.items()}
    if not all(re.fullmatch(r"[a-z_][a-z0-9_.]*", name) for name in asked):
        raise UnusableUrl(UNREADABLE)
    if "search_path" in asked:
        raise UnusableUrl("`search_path` can't be set, since each service has its own schema")
    return _TIMEOUTS | asked | {"search_path": schema}


def _seconds(settings: dict[str, str], name: str) -> float:
    if not (found := re.fullmatch(r"([0-9]+) *(ms|s|min|h|d|)", settings[name])):
        raise UnusableUrl(f"`{name}` must be a time such as 30s")
    return int(found[1]) * _SECONDS_IN[found[2]] or math.inf
