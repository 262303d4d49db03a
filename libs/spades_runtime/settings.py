"""Every `SPADES_*` variable. One class serves all services, so one environment can too."""

import os
import re
from enum import StrEnum
from typing import Annotated, Any, Literal

from pydantic import (
    BeforeValidator,
    Field,
    FilePath,
    IPvAnyNetwork,
    SecretStr,
    ValidationError,
    field_validator,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from spades_runtime.errors import CannotStart

_SHORTEST_SECRET = 16


class ServiceName(StrEnum):
    GATEWAY = "gateway"
    LOBBY = "lobby"
    MATCHMAKER = "matchmaker"
    ENGINE = "engine"
    WALLET = "wallet"
    BOTS = "bots"

    @property
    def default_rpc_port(self) -> int:
        return 8100 + list(ServiceName).index(self)

    @property
    def default_ops_port(self) -> int:
        return self.default_rpc_port + 100


SERVICES_WITH_DATA = (
    ServiceName.WALLET,
    ServiceName.ENGINE,
    ServiceName.LOBBY,
    ServiceName.MATCHMAKER,
)


def _listed(value: object) -> object:
    return value.replace(",", " ").split() if isinstance(value, str) else value


def _lowered(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


Port = Annotated[int, Field(ge=1, le=65535)]
Limit = Annotated[int, Field(ge=1)]
Seconds = Annotated[float, Field(ge=0, le=3600)]
Networks = Annotated[tuple[IPvAnyNetwork, ...], NoDecode, BeforeValidator(_listed)]
LogLevel = Annotated[Literal["debug", "info", "warning", "error"], BeforeValidator(_lowered)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="SPADES_",
        env_ignore_empty=True,
        frozen=True,
        str_strip_whitespace=True,
        use_attribute_docstrings=True,
    )

    host: str = "127.0.0.1"
    """The address on which the gateway takes players."""
    port: Port = 8000
    """The port on which the gateway takes players."""
    public_url: str | None = None
    """The address in invites, such as `https://spades.example.com`; otherwise each player's."""
    pace: Annotated[float, Field(ge=0, le=10)] = 1
    """Scales the pauses that show a deal, a trick, a score and a bot's move; 0 for none."""
    fill_after_seconds: Seconds = 8
    """How long a quick seat waits for people before bots fill the table."""
    economy_file: FilePath | None = None
    """A TOML file of entries, prizes and bonuses, in place of the built-in one."""
    cups_file: FilePath | None = None
    """A TOML file of public tournaments to hold every week; see [more](tournaments.md#cups)."""
    blocked_words_file: FilePath | None = None
    """A text file of more words that names may not hold, one a line. The lobby reads it."""
    bot_effort: Annotated[float, Field(gt=0, le=1)] = 1
    """The share of its usual thinking that an expert bot, or the coach, does."""

    trusted_proxies: Networks = ()
    """Addresses or networks, with commas between, whose `X-Forwarded-For` is believed."""
    unlimited_addresses: Networks = ()
    """Addresses or networks that no limit by address applies to, such as a load generator's."""
    max_sockets_per_address: Limit = 200
    """The most sockets that one address may have open on one gateway."""
    max_hourly_guests_per_address: Limit = 200
    """The most new players from one address in an hour."""
    max_password_attempts_per_address: Limit = 100
    """The most wrong passwords and recovery codes from one address in ten minutes."""
    max_open_tables: Limit = 5000
    """The most hosted tables that may be waiting for a game."""

    log_level: LogLevel = "info"
    """The least that is logged: `debug`, `info`, `warning` or `error`."""
    log_format: Annotated[Literal["json", "text"] | None, BeforeValidator(_lowered)] = None
    """`json` or `text`; otherwise text on a terminal and JSON elsewhere."""

    database_url: SecretStr | None = None
    """`postgresql://user:password@host/name`, or `sqlite:///folder`; see [more](database.md)."""
    shard_database_urls: SecretStr | None = None
    """More servers for the engine, with spaces between; see [more](database.md#several-servers)."""
    database_connections: Limit = 5
    """The most connections that one service instance pools. An engine opens one more."""
    nats_url: SecretStr | None = None
    """`nats://host:4222`, or several with commas between. `tls://` turns TLS on."""
    secret: SecretStr | None = None
    """What the services prove themselves with, to each other and as the NATS token."""
    second_secret: SecretStr | None = None
    """Accepted as well, so that the secret can be changed one instance at a time."""
    tls_ca_file: FilePath | None = None
    """The authority that gRPC and NATS certificates are checked against. Turns on gRPC TLS."""
    tls_cert_file: FilePath | None = None
    """This service's gRPC certificate chain."""
    tls_key_file: FilePath | None = None
    """That certificate's private key."""

    internal_host: str = "127.0.0.1"
    """The address for a service's gRPC and metrics ports. Keep it off the internet."""
    rpc_port: Port | None = None
    """This service's gRPC port; otherwise 8101 to 8105, for lobby to bots."""
    ops_port: Port | None = None
    """This service's port for metrics and probes; otherwise 8200 to 8205, for gateway to bots."""
    lobby_address: str = f"127.0.0.1:{ServiceName.LOBBY.default_rpc_port}"
    """A gRPC target. Calls are spread over all the addresses that it stands for."""
    matchmaker_address: str = f"127.0.0.1:{ServiceName.MATCHMAKER.default_rpc_port}"
    """A gRPC target."""
    engine_address: str = f"127.0.0.1:{ServiceName.ENGINE.default_rpc_port}"
    """A gRPC target."""
    wallet_address: str = f"127.0.0.1:{ServiceName.WALLET.default_rpc_port}"
    """A gRPC target."""
    listen_fd: int | None = None
    """An inherited socket on which the gateway also takes players; `spades cluster` sets it."""
    drain_seconds: Seconds = 10
    """The most time over which a stopping gateway spreads its players' reconnections."""

    @field_validator("public_url")
    @classmethod
    def _check_public_url(cls, url: str | None) -> str | None:
        if url and not re.fullmatch(r"https?://[^/\s]+/?", url):
            raise ValueError("It should be like https://spades.example.com, with no path")
        return url

    @field_validator("database_url")
    @classmethod
    def _check_database_url(cls, url: SecretStr | None) -> SecretStr | None:
        return _starting_with(url, "postgresql://", "postgres://", "sqlite:///")

    @field_validator("shard_database_urls")
    @classmethod
    def _check_shard_database_urls(cls, urls: SecretStr | None) -> SecretStr | None:
        listed = urls.get_secret_value().split() if urls else []
        for url in listed:
            cls._check_database_url(SecretStr(url))
        return urls

    @field_validator("nats_url")
    @classmethod
    def _check_nats_url(cls, url: SecretStr | None) -> SecretStr | None:
        return _starting_with(url, "nats://", "tls://")

    @classmethod
    def apart(cls, **values: Any) -> "Settings":
        """These values and the defaults, whatever the environment holds."""
        return cls(_env_prefix="SPADES_NO_SUCH_PREFIX_", **values)

    @property
    def fill_after_ms(self) -> int:
        return round(self.fill_after_seconds * 1000)

    @property
    def secrets(self) -> list[str]:
        return [each.get_secret_value() for each in (self.secret, self.second_secret) if each]

    @property
    def engine_database_urls(self) -> list[str]:
        more = self.shard_database_urls.get_secret_value() if self.shard_database_urls else ""
        return [self.required("database_url"), *more.split()]

    def address_of(self, service: ServiceName) -> str:
        address: str = getattr(self, f"{service}_address")
        return address

    def check_secret(self) -> None:
        self.required("secret")
        for name, secret in zip(("SECRET", "SECOND_SECRET"), self.secrets, strict=False):
            is_example = any(word in secret.lower() for word in ("change", "secret", "example"))
            if len(secret) < _SHORTEST_SECRET or is_example or not secret.isascii():
                raise CannotStart(
                    f"SPADES_{name} is too weak; make one with `openssl rand -hex 24`."
                )

    def required(self, name: Literal["database_url", "nats_url", "secret"]) -> str:
        value: SecretStr | None = getattr(self, name)
        if value is None:
            raise CannotStart(f"SPADES_{name.upper()} is not set; set it, or use `spades up`.")
        return value.get_secret_value()


def load_settings(**flags: Any) -> Settings:
    """From the environment, but for the flags that were given."""
    given = {name: value for name, value in flags.items() if value is not None}
    try:
        return Settings(**given)
    except ValidationError as error:
        fault = error.errors()[0]
        name = str(fault["loc"][0])
        source = f"--{name.replace('_', '-')}" if name in given else f"SPADES_{name.upper()}"
        reason = fault["msg"].removeprefix("Value error, ").replace("Input", "It", 1)
        raise CannotStart(f"{source} is wrong. {reason}.") from None


def unknown_variables() -> list[str]:
    known = {f"SPADES_{name.upper()}" for name in (*Settings.model_fields, "data", "operator")}
    return [name for name in os.environ if name.startswith("SPADES_") and name.upper() not in known]


def _starting_with(url: SecretStr | None, *schemes: str) -> SecretStr | None:
    if url and not url.get_secret_value().startswith(schemes):
        raise ValueError(f"It should start with {' or '.join(schemes)}")
    return url
