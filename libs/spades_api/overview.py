"""The platform at a glance, for its operators."""

from dataclasses import dataclass

from spades_economy.open_enum import OpenEnum


@dataclass(frozen=True, slots=True)
class Instance:
    """One running service. Only a gateway has `sockets`, and only an engine the other two."""

    service: str
    host: str
    version: str
    started_ms: int
    healthy: bool
    sockets: int | None
    games: int | None
    shards: int | None


class StuckKind(OpenEnum):
    START = "start"
    SET_ASIDE = "set_aside"
    RESULT = "result"
    PAYOUT = "payout"
    TOURNAMENT = "tournament"


@dataclass(frozen=True, slots=True)
class StuckWork:
    """`id` is a game's, or a tournament's."""

    kind: StuckKind
    id: str


@dataclass(frozen=True, slots=True)
class LastAudit:
    at_ms: int
    faults: int
    chips_drift: int


@dataclass(frozen=True, slots=True)
class Overview:
    """`down` names each service that has no healthy instance, and whose figures are missing.

    `maintenance` is the notice that players see, and is empty while games can start.
    """

    players: int
    accounts: int
    joined_today: int
    seated: int
    queueing: int
    open_tables: int
    open_reports: int
    shards: int
    instances: tuple[Instance, ...]
    down: tuple[str, ...]
    stuck: tuple[StuckWork, ...]
    last_audit: LastAudit | None
    maintenance: str
