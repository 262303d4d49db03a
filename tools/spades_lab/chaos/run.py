"""One chaos run: starts a cluster, plays, injects faults, and checks the recording."""

import asyncio
import contextlib
import functools
import itertools
import time
from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from spades_admin.audit import Report, audit
from spades_admin.connection import ServiceStubs, connect
from spades_cluster.cluster import Cluster
from spades_cluster.data_folder import DataFolder
from spades_cluster.ports_and_urls import free_port
from spades_engine.store.shard_ranges import server_of
from spades_lab.chaos.checks.consistency import check
from spades_lab.chaos.checks.stalls import LongestPauses, pauses_in
from spades_lab.chaos.checks.tournaments import check_tournament
from spades_lab.chaos.checks.turn_and_pause_limits import MAX_FAULTS_IN_A_TURN, check_turns
from spades_lab.chaos.checks.turn_timeline import honest_turns, time_games
from spades_lab.chaos.checks.violations import Violation, ViolationKind
from spades_lab.chaos.faults import catalog
from spades_lab.chaos.faults.catalog import ENGINE_KILL, FAULTS
from spades_lab.chaos.faults.injector import FaultInjector
from spades_lab.chaos.faults.links import Links
from spades_lab.chaos.players.pool import PlayerPool
from spades_lab.chaos.recording import stored_data
from spades_lab.chaos.recording.history import InjectedFault
from spades_proto.subjects import shard_of
from spades_runtime.errors import CannotStart, Unavailable
from spades_runtime.settings import ServiceName, Settings
from spades_wallet.prices import load_economy

__all__ = ["FAULTS", "Cluster", "Plan", "Result", "run_chaos"]

_ECONOMY = Path(__file__).with_name("economy.toml")
_ENVIRONMENT = {
    "SPADES_ECONOMY_FILE": str(_ECONOMY),
    "SPADES_FILL_AFTER_SECONDS": "3",
    "SPADES_BOT_EFFORT": "0.02",
    "SPADES_UNLIMITED_ADDRESSES": "127.0.0.1",
}
_REST_SECONDS = 1.5
_LONG_PAUSE_SECONDS = 3
_STALLED_SECONDS = 180  # Beyond any bound, so a turn that lasts this long is a violation already.
_SETTLING_SECONDS_A_PLAYER = 0.02  # So that the first fault isn't blamed for the rush to sit down.
_LONGEST_GAME_TURNS = 170  # Or the rounds of a tournament.
_AUTOMATIC_TURN_SECONDS = 1.2  # At the real pace, with its share of the waits between tricks.


@dataclass(frozen=True)
class Plan:
    """The faults end after `seconds` or after `max_faults`, whichever comes first."""

    seed: int
    seconds: float
    players: int
    think_seconds: float
    only: Sequence[str] = ()
    spoilers: int = 0
    pace: float = 0
    injects_faults: bool = True
    max_faults: int | None = None


@dataclass(frozen=True)
class Result:
    """`pause_seconds_max` is, by fault, the longest that any table stood still.

    `spoiler_counts` says what the spoilers did in games that had an honest player.
    """

    faults: int
    games: int
    tournaments: int
    moves: int
    tables_max: int
    violations: list[Violation]
    pause_seconds_max: dict[str, float]
    turns_timed: int
    turn_seconds_max: float
    games_ended_early: int
    spoilers: int
    spoiler_counts: dict[str, int]

    def summary(self) -> dict[str, object]:
        sizes = {
            str(kind): sum(it.size for it in self.violations if it.kind is kind)
            for kind in ViolationKind
        }
        return {
            "faults": self.faults,
            "games": self.games,
            "tournaments": self.tournaments,
            "moves": self.moves,
            **sizes,
            "turns_timed": self.turns_timed,
            "turn_seconds_max": self.turn_seconds_max,
            "games_ended_early": self.games_ended_early,
            "spoilers": self.spoilers,
            "spoiler_counts": self.spoiler_counts,
            "failover_seconds_max": self.pause_seconds_max.get(ENGINE_KILL, 0),
            "tables_max": self.tables_max,
            "pause_seconds_max": self.pause_seconds_max,
            "breaches": [violation.description for violation in self.violations],
        }


async def run_chaos(plan: Plan, folder: Path, report: Callable[[str], None]) -> Result:
    names = catalog.choose(plan.only)
    if plan.only and not plan.injects_faults:
        raise CannotStart("--only chooses faults, so it can't go with --no-faults.")
    if plan.max_faults and not plan.injects_faults:
        raise CannotStart("--faults counts faults, so it can't go with --no-faults.")
    if not plan.players + plan.spoilers:
        raise CannotStart("Nobody would play; raise --players or --spoilers.")
    # Whatever the environment names, the run touches only servers of its own.
    settings = Settings.apart(port=free_port(), economy_file=_ECONOMY)
    replicas = dict.fromkeys(ServiceName, 2)
    environment = _ENVIRONMENT | {"SPADES_PACE": str(plan.pace)}
    cluster = Cluster(settings, DataFolder(folder), replicas, nats_nodes=3, environment=environment)
    async with contextlib.AsyncExitStack() as stack:
        # A run pays for more servers, and for the proxy, only if one of its faults needs them.
        cluster.has_shard_server = plan.injects_faults and catalog.need_a_shard_server(names)
        cluster.has_standby = plan.injects_faults and catalog.need_a_standby(names)
        links = None
        if plan.injects_faults and catalog.need_links(names):
            links = await stack.enter_async_context(Links.running())
            cluster.before_services = links.reroute
        await stack.enter_async_context(cluster.running())
        stubs = await stack.enter_async_context(
            connect(Settings.apart(**cluster.connection_settings))
        )
        pool = PlayerPool(f"http://127.0.0.1:{settings.port}", plan.seed, plan.think_seconds, stack)
        await pool.sign_up(plan.players, plan.spoilers)
        injector = FaultInjector(cluster, [each.client for each in pool.everyone], plan.seed, links)
        run = _Run(plan, injector, pool, functools.partial(audit, stubs), report)
        await run.play()
        return await _check(plan, run, pool, stubs, report)


class _Run:
    def __init__(
        self,
        plan: Plan,
        injector: FaultInjector,
        pool: PlayerPool,
        run_audit: Callable[[], Awaitable[Report]],
        report: Callable[[str], None],
    ) -> None:
        self._plan, self._audit, self._pool, self._report = plan, run_audit, pool, report
        self._injector = injector
        self.faults: list[InjectedFault] = []
        self.tables_max = 0

    async def play(self) -> None:
        plan = self._plan
        async with self._pool.playing():
            await self._within(60, self._most_are_seated)
            await asyncio.sleep(len(self._pool.everyone) * _SETTLING_SECONDS_A_PLAYER)
            await (self._inject_faults() if plan.injects_faults else self._wait_without_faults())
            self._report("The time is up; the last games are finishing.")
            self._pool.stop_new_games()
            turn_seconds = plan.think_seconds + plan.pace * _AUTOMATIC_TURN_SECONDS
            await self._within(90 + _LONGEST_GAME_TURNS * turn_seconds, self._all_are_paid)

    async def _inject_faults(self) -> None:
        began = time.monotonic()
        turns_hit = deque[set[tuple[str, int]]](maxlen=MAX_FAULTS_IN_A_TURN)
        schedule = catalog.schedule(catalog.choose(self._plan.only), self._plan.seed)
        for name, singles in itertools.islice(schedule, self._plan.max_faults):
            # The bound excuses only so many faults in one turn, so the next waits for it to end.
            give_up_at = min(began + self._plan.seconds, time.monotonic() + _STALLED_SECONDS)
            while (
                len(turns_hit) == MAX_FAULTS_IN_A_TURN
                and turns_hit[0] & self._current_turns()
                and time.monotonic() < give_up_at
            ):
                await asyncio.sleep(0.25)
            if (elapsed := time.monotonic() - began) >= self._plan.seconds:
                return
            self.tables_max = max(self.tables_max, tables := self._tables())
            self._report(f"{elapsed:4.0f} s, {tables} tables: {' and '.join(singles)}")
            turns_hit.append(self._current_turns())
            injected_at = time.monotonic()
            await catalog.inject(self._injector, singles)
            self.faults.append(InjectedFault(name, injected_at, time.monotonic()))
            await asyncio.sleep(_REST_SECONDS)

    async def _wait_without_faults(self) -> None:
        ends_at = time.monotonic() + self._plan.seconds
        while (seconds_left := ends_at - time.monotonic()) > 0:
            self.tables_max = max(self.tables_max, self._tables())
            await asyncio.sleep(min(1, seconds_left))

    def _current_turns(self) -> set[tuple[str, int]]:
        return {(game.id, game.turn) for it in self._pool.honest if (game := it.client.game)}

    def _tables(self) -> int:
        return len({each.client.game.id for each in self._pool.everyone if each.client.game})

    async def _most_are_seated(self) -> bool:
        honest = self._pool.honest
        return sum(bool(each.client.game) for each in honest) >= 0.8 * len(honest)

    async def _all_are_paid(self) -> bool:
        # Twice, since a ticket that was being matched can still start a game.
        for _ in range(2):
            await asyncio.sleep(_REST_SECONDS)
            if self._tables() or self._pool.organiser.open_id or (await self._audit()).open_escrows:
                return False
        return True

    async def _within(self, seconds: float, condition: Callable[[], Awaitable[bool]]) -> None:
        """Gives up quietly: the checks report whatever was left undone."""
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while True:
                    with contextlib.suppress(Unavailable):
                        if await condition():
                            return
                    await asyncio.sleep(0.25)


async def _check(
    plan: Plan, run: _Run, pool: PlayerPool, stubs: ServiceStubs, report: Callable[[str], None]
) -> Result:
    histories = [player.history for player in pool.everyone]
    pace, pauses = plan.pace, LongestPauses(run.faults)
    first_servers = LongestPauses(run.faults)
    turn_violations, turns_timed, turn_seconds_max = [], 0, 0.0
    for game_id, seen in time_games(histories, pace, time.monotonic()):
        turns = honest_turns(seen)
        turn_violations += check_turns(turns, run.faults)
        turns_timed += len({turn.number for turn in turns})
        turn_seconds_max = max([turn_seconds_max, *(turn.seconds for turn in turns)])
        pauses.add(found := pauses_in(game_id, seen, pace))
        first_servers.add(found if server_of(shard_of(game_id), servers=2) == 0 else ())
    pause_seconds = pauses.seconds() | {
        f"{name}, other games": seconds
        for name, seconds in first_servers.seconds().items()
        if name in catalog.SHARD_SERVER_FAULTS
    }
    for line in pauses.describe(over_seconds=_LONG_PAUSE_SECONDS):
        report(line)
    for history in histories:
        await stored_data.read_wallet(stubs, history)
    games = await stored_data.read_games(stubs, histories)
    ledger_audit = await audit(stubs)
    violations = check(games, histories, load_economy(_ECONOMY).starting_chips)
    violations += turn_violations
    for tournament_id in pool.organiser.held_ids:
        stored = await stored_data.read_tournament(stubs, tournament_id)
        violations += check_tournament(stored, games.values(), histories)
    if ledger_audit.faults:
        violations.append(
            Violation(
                ViolationKind.CHIPS_DRIFT,
                " ".join(ledger_audit.faults),
                ledger_audit.chips_drift or 1,
            )
        )
    records = [game.record for game in games.values() if game.record]
    moves = sum(len(hand.actions.split()) for record in records for hand in record.hands)
    return Result(
        faults=len(run.faults),
        games=len(records),
        tournaments=len(pool.organiser.held_ids),
        moves=moves,
        tables_max=run.tables_max,
        violations=violations,
        pause_seconds_max=pause_seconds,
        turns_timed=turns_timed,
        turn_seconds_max=round(turn_seconds_max, 2),
        games_ended_early=sum(each.games_ended_early for each in pool.everyone),
        spoilers=plan.spoilers,
        spoiler_counts=dict(pool.spoiler_counts),
    )
