"""The platform at a glance. It answers with what it can learn, whichever services are down."""

import asyncio
import math
from collections.abc import Sequence
from typing import Any

from sqlmodel import col, func, select

from spades_api.overview import Instance, LastAudit, Overview, StuckKind, StuckWork
from spades_api.tournaments import TournamentState
from spades_lobby.accounts.models import StoredPlayer
from spades_lobby.games.maintenance import maintenance_notice
from spades_lobby.games.models import Start, StartState, StoredSeat
from spades_lobby.moderation.models import Report
from spades_lobby.moderation.reports import IS_OPEN
from spades_lobby.tables.store import count_open_tables
from spades_lobby.tournaments.models import StoredTournament
from spades_proto.stubs import Engine
from spades_proto.subjects import SHARDS
from spades_proto.v2.bus_pb2 import InstanceStatus
from spades_proto.v2.engine_pb2 import ListStuckGamesRequest
from spades_runtime.bus.instances import list_instances
from spades_runtime.bus.interface import Bus
from spades_runtime.clock import DAY_MS, Clock
from spades_runtime.db.database import Database
from spades_runtime.errors import Unavailable
from spades_runtime.settings import ServiceName

STUCK_AFTER_MS = 30_000
_MOST_OF_A_KIND = 20
_ENGINE_SECONDS = 2


class PlatformOverview:
    def __init__(self, database: Database, bus: Bus, clock: Clock, engine: Engine) -> None:
        self._database, self._bus, self._clock, self._engine = database, bus, clock, engine

    async def now(self) -> Overview:
        now_ms = self._clock.epoch_ms()
        instances, stuck_games, counts = await asyncio.gather(
            list_instances(self._bus), self._stuck_in_the_engine(now_ms), self._counts(now_ms)
        )
        healthy = {it.service for it in instances if it.healthy}
        return Overview(
            **counts,
            queueing=max(_readings(instances, "tickets_waiting"), default=0),
            shards=SHARDS,
            instances=tuple(
                _instance(it) for name in ServiceName for it in instances if it.service == name
            ),
            down=tuple(name for name in ServiceName if name not in healthy),
            stuck=(*await self._stuck_in_the_lobby(now_ms), *stuck_games),
            last_audit=_last_audit(instances, now_ms),
            maintenance=await maintenance_notice(self._database),
        )

    async def _counts(self, now_ms: int) -> dict[str, Any]:
        players = select(
            func.count(),
            func.count(col(StoredPlayer.username)),
            func.count().filter(col(StoredPlayer.created_ms) > now_ms - DAY_MS),
        )
        async with self._database.statements() as session:
            everyone, accounts, joined_today = (await session.exec(players)).one()
            seated = await session.exec(select(func.count()).select_from(StoredSeat))
            reports = await session.exec(select(func.count(col(Report.id))).where(IS_OPEN))
            return {
                "players": everyone,
                "accounts": accounts,
                "joined_today": joined_today,
                "seated": seated.one(),
                "open_reports": reports.one(),
                "open_tables": await count_open_tables(session),
            }

    async def _stuck_in_the_lobby(self, now_ms: int) -> list[StuckWork]:
        starts = select(Start.game_id).where(
            col(Start.resume_ms).is_not(None),
            Start.state != StartState.STARTED,
            func.coalesce(Start.claimed_ms, 0) < now_ms - STUCK_AFTER_MS,
        )
        unpaid = select(StoredTournament.id).where(
            col(StoredTournament.due_ms).is_not(None),
            col(StoredTournament.state).in_([TournamentState.FINISHED, TournamentState.CANCELLED]),
        )
        async with self._database.statements() as session:
            return [
                StuckWork(kind, each)
                for kind, query in ((StuckKind.START, starts), (StuckKind.TOURNAMENT, unpaid))
                for each in sorted(await session.exec(query.limit(_MOST_OF_A_KIND)))
            ]

    async def _stuck_in_the_engine(self, now_ms: int) -> list[StuckWork]:
        request = ListStuckGamesRequest(
            ended_before_ms=now_ms - STUCK_AFTER_MS, limit=_MOST_OF_A_KIND
        )
        try:
            async with asyncio.timeout(_ENGINE_SECONDS):
                stuck = await self._engine.ListStuckGames(request)
        except (Unavailable, TimeoutError):
            return []
        these = col(Start.game_id).in_(list(stuck.unconfirmed_ids)), Start.state == StartState.ENDED
        async with self._database.statements() as session:
            known_here = set(await session.exec(select(Start.game_id).where(*these)))
        return [
            *(StuckWork(StuckKind.SET_ASIDE, each) for each in stuck.set_aside_ids),
            *(
                StuckWork(StuckKind.PAYOUT if each in known_here else StuckKind.RESULT, each)
                for each in stuck.unconfirmed_ids
            ),
        ]


def _reading(instance: InstanceStatus, gauge: str) -> int | None:
    value = instance.gauges.get(f"spades_{gauge}", math.nan)
    return None if math.isnan(value) else round(value)


def _readings(instances: Sequence[InstanceStatus], gauge: str) -> list[int]:
    return [value for it in instances if (value := _reading(it, gauge)) is not None]


def _instance(status: InstanceStatus) -> Instance:
    sockets, games, shards = (_reading(status, it) for it in ("sockets", "games", "shards"))
    about = status.service, status.host, status.version, status.started_ms
    return Instance(*about, status.healthy, sockets, games, shards)


def _last_audit(instances: Sequence[InstanceStatus], now_ms: int) -> LastAudit | None:
    gauges = "audit_age_seconds", "audit_faults", "audit_drift_chips"
    ages, faults, drifts = (_readings(instances, it) for it in gauges)
    return LastAudit(now_ms - 1000 * min(ages), max(faults), max(drifts)) if faults else None
