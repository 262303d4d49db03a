"""One chaos run, from an empty folder to the verdict."""

import asyncio
import bisect
import contextlib
import time
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from spades_admin.audit import audit
from spades_admin.operator import Operator, connect
from spades_client import Client
from spades_cluster.cluster import Cluster
from spades_cluster.data_folder import DataFolder
from spades_cluster.ports import free_port
from spades_lab.chaos import inquest
from spades_lab.chaos.checker import Breach, Kind, check
from spades_lab.chaos.faults import ENGINE_KILL, FAULTS, Saboteur
from spades_lab.chaos.gambler import Gambler
from spades_runtime.errors import CannotStart, Unavailable
from spades_runtime.settings import ServiceName, Settings
from spades_wallet.prices import load_economy

_ECONOMY = Path(__file__).with_name("economy.toml")
_ENVIRONMENT = {
    "SPADES_ECONOMY_FILE": str(_ECONOMY),
    "SPADES_PACE": "0",
    "SPADES_FILL_AFTER_SECONDS": "3",
    "SPADES_BOT_EFFORT": "0.02",
    "SPADES_UNLIMITED_ADDRESSES": "127.0.0.1",
}
_CALM_SECONDS = 1.5
_SETTLING_SECONDS_A_PLAYER = 0.02  # So that the first fault isn't blamed for the rush to sit down.
_LONGEST_GAME_TURNS = 130


@dataclass(frozen=True)
class Plan:
    seed: int
    seconds: float
    players: int
    think_seconds: float
    only: Sequence[str] = ()


@dataclass(frozen=True)
class Verdict:
    """`pause_seconds_max` is, by fault, the longest that anyone waited for their move to show."""

    faults: int
    games: int
    moves: int
    tables_max: int
    breaches: list[Breach]
    pause_seconds_max: dict[str, float]

    def figures(self) -> dict[str, object]:
        sizes = {
            str(kind): sum(it.size for it in self.breaches if it.kind is kind) for kind in Kind
        }
        return {
            "faults": self.faults,
            "games": self.games,
            "moves": self.moves,
            **sizes,
            "failover_seconds_max": self.pause_seconds_max.get(ENGINE_KILL, 0),
            "tables_max": self.tables_max,
            "pause_seconds_max": self.pause_seconds_max,
            "breaches": [breach.description for breach in self.breaches],
        }


async def run_chaos(plan: Plan, folder: Path, report: Callable[[str], None]) -> Verdict:
    if unknown := set(plan.only) - FAULTS.keys():
        raise CannotStart(f"{unknown.pop()!r} is no fault. Choose from: {', '.join(FAULTS)}.")
    # Whatever the environment names, the run touches only servers of its own.
    settings = Settings.apart(port=free_port(), economy_file=_ECONOMY)
    replicas = dict.fromkeys(ServiceName, 2)
    cluster = Cluster(
        settings, DataFolder(folder), replicas, nats_nodes=3, environment=_ENVIRONMENT
    )
    async with contextlib.AsyncExitStack() as stack:
        await stack.enter_async_context(cluster.running())
        operator = await stack.enter_async_context(connect(Settings.apart(**cluster.reach)))
        gamblers = []
        for number in range(plan.players):
            client = await Client.guest(f"http://127.0.0.1:{settings.port}")
            gamblers.append(Gambler(client, f"{plan.seed}:{number}", plan.think_seconds))
            await stack.enter_async_context(client)
        return await _Run(plan, cluster, operator, gamblers, report).verdict()


class _Run:
    def __init__(
        self,
        plan: Plan,
        cluster: Cluster,
        operator: Operator,
        gamblers: list[Gambler],
        report: Callable[[str], None],
    ) -> None:
        self._plan, self._operator, self._gamblers, self._report = plan, operator, gamblers, report
        self._saboteur = Saboteur(cluster, [each.client for each in gamblers], plan.seed)
        self._faults: list[tuple[float, str]] = []
        self._tables_max = 0

    async def verdict(self) -> Verdict:
        async with asyncio.TaskGroup() as group:
            jobs = [job for each in self._gamblers for job in (each.play, each.seek_games)]
            playing = [group.create_task(job()) for job in jobs]
            await self._within(60, self._most_are_seated)
            await asyncio.sleep(len(self._gamblers) * _SETTLING_SECONDS_A_PLAYER)
            await self._break_things()
            self._report("The faults are over; the last games are finishing.")
            for gambler in self._gamblers:
                gambler.wants_more = False
            await self._within(
                90 + _LONGEST_GAME_TURNS * self._plan.think_seconds, self._all_are_paid
            )
            for task in playing:
                task.cancel()
        return await self._judge()

    async def _break_things(self) -> None:
        began = time.monotonic()
        for name in self._saboteur.schedule(self._plan.only):
            if (elapsed := time.monotonic() - began) >= self._plan.seconds:
                return
            self._tables_max = max(self._tables_max, tables := self._tables())
            self._report(f"{elapsed:4.0f} s, {tables} tables: {name}")
            self._faults.append((time.monotonic(), name))
            await FAULTS[name](self._saboteur)
            await asyncio.sleep(_CALM_SECONDS)

    def _tables(self) -> int:
        return len({each.client.game.id for each in self._gamblers if each.client.game})

    async def _most_are_seated(self) -> bool:
        return sum(bool(each.client.game) for each in self._gamblers) >= 0.8 * len(self._gamblers)

    async def _all_are_paid(self) -> bool:
        # Twice, since a ticket that was being matched can still start a game.
        for _ in range(2):
            await asyncio.sleep(_CALM_SECONDS)
            if self._tables() or (await audit(self._operator)).open_escrows:
                return False
        return True

    async def _within(self, seconds: float, condition: Callable[[], Awaitable[bool]]) -> None:
        """Gives up quietly: it is for the checker to say what was left undone."""
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while True:
                    with contextlib.suppress(Unavailable):
                        if await condition():
                            return
                    await asyncio.sleep(0.25)

    async def _judge(self) -> Verdict:
        testimonies = [gambler.testimony for gambler in self._gamblers]
        for testimony in testimonies:
            await inquest.read_wallet(self._operator, testimony)
        games = await inquest.read_games(self._operator, testimonies)
        books = await audit(self._operator)
        breaches = check(games, testimonies, load_economy(_ECONOMY).starting_chips)
        if books.faults:
            breaches.append(
                Breach(Kind.CHIPS_DRIFT, " ".join(books.faults), books.chips_drift or 1)
            )
        records = [game.record for game in games.values() if game.record]
        moves = sum(len(hand.actions.split()) for record in records for hand in record.hands)
        pauses = self._longest_pauses()
        return Verdict(len(self._faults), len(records), moves, self._tables_max, breaches, pauses)

    def _longest_pauses(self) -> dict[str, float]:
        """A wait is laid to the last fault before it ended."""
        longest = dict.fromkeys(sorted(name for _, name in self._faults), 0.0)
        for gambler in self._gamblers:
            for sent_at, shown_at in inquest.waits(gambler.testimony):
                if before := bisect.bisect(self._faults, (shown_at, "")):
                    name = self._faults[before - 1][1]
                    longest[name] = max(longest[name], round(shown_at - sent_at, 2))
        return longest
