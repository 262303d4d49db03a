"""One chaos run, from an empty folder to the verdict."""

import asyncio
import bisect
import contextlib
import time
from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from spades_admin.audit import audit
from spades_admin.operator import Operator, connect
from spades_cluster.cluster import Cluster
from spades_cluster.data_folder import DataFolder
from spades_cluster.ports import free_port
from spades_lab.chaos import inquest
from spades_lab.chaos.breaches import Breach, Kind
from spades_lab.chaos.checker import check
from spades_lab.chaos.evidence import Fault
from spades_lab.chaos.faults import ENGINE_KILL, FAULTS, Saboteur
from spades_lab.chaos.roster import Roster
from spades_lab.chaos.turn_bound import MOST_FAULTS_IN_A_TURN, check_turns
from spades_lab.chaos.turns import time_turns
from spades_runtime.errors import CannotStart, Unavailable
from spades_runtime.settings import ServiceName, Settings
from spades_wallet.prices import load_economy

_ECONOMY = Path(__file__).with_name("economy.toml")
_ENVIRONMENT = {
    "SPADES_ECONOMY_FILE": str(_ECONOMY),
    "SPADES_FILL_AFTER_SECONDS": "3",
    "SPADES_BOT_EFFORT": "0.02",
    "SPADES_UNLIMITED_ADDRESSES": "127.0.0.1",
}
_CALM_SECONDS = 1.5
_SETTLING_SECONDS_A_PLAYER = 0.02  # So that the first fault isn't blamed for the rush to sit down.
_LONGEST_GAME_TURNS = 130
_AUTOMATIC_TURN_SECONDS = 1.2  # At the real pace, with its share of the waits between tricks.


@dataclass(frozen=True)
class Plan:
    seed: int
    seconds: float
    players: int
    think_seconds: float
    only: Sequence[str] = ()
    spoilers: int = 0
    pace: float = 0
    injects_faults: bool = True


@dataclass(frozen=True)
class Verdict:
    """`pause_seconds_max` is, by fault, the longest that anyone waited for their move to show.

    `spoiler_counts` says what the spoilers did in games that had an honest player.
    """

    faults: int
    games: int
    moves: int
    tables_max: int
    breaches: list[Breach]
    pause_seconds_max: dict[str, float]
    turns_timed: int
    turn_seconds_max: float
    games_ended_early: int
    spoilers: int
    spoiler_counts: dict[str, int]

    def figures(self) -> dict[str, object]:
        sizes = {
            str(kind): sum(it.size for it in self.breaches if it.kind is kind) for kind in Kind
        }
        return {
            "faults": self.faults,
            "games": self.games,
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
            "breaches": [breach.description for breach in self.breaches],
        }


async def run_chaos(plan: Plan, folder: Path, report: Callable[[str], None]) -> Verdict:
    if unknown := set(plan.only) - FAULTS.keys():
        raise CannotStart(f"{unknown.pop()!r} is no fault. Choose from: {', '.join(FAULTS)}.")
    if plan.only and not plan.injects_faults:
        raise CannotStart("--only chooses faults, so it can't go with --no-faults.")
    if not plan.players + plan.spoilers:
        raise CannotStart("Nobody would play; raise --players or --spoilers.")
    # Whatever the environment names, the run touches only servers of its own.
    settings = Settings.apart(port=free_port(), economy_file=_ECONOMY)
    replicas = dict.fromkeys(ServiceName, 2)
    environment = _ENVIRONMENT | {"SPADES_PACE": str(plan.pace)}
    cluster = Cluster(settings, DataFolder(folder), replicas, nats_nodes=3, environment=environment)
    async with contextlib.AsyncExitStack() as stack:
        await stack.enter_async_context(cluster.running())
        operator = await stack.enter_async_context(connect(Settings.apart(**cluster.reach)))
        roster = Roster(f"http://127.0.0.1:{settings.port}", plan.seed, plan.think_seconds, stack)
        await roster.sign_up(plan.players, plan.spoilers)
        return await _Run(plan, cluster, operator, roster, report).verdict()


class _Run:
    def __init__(
        self,
        plan: Plan,
        cluster: Cluster,
        operator: Operator,
        roster: Roster,
        report: Callable[[str], None],
    ) -> None:
        self._plan, self._operator, self._roster, self._report = plan, operator, roster, report
        self._saboteur = Saboteur(cluster, [each.client for each in roster.everyone], plan.seed)
        self._faults: list[Fault] = []
        self._tables_max = 0

    async def verdict(self) -> Verdict:
        plan = self._plan
        async with self._roster.playing():
            await self._within(60, self._most_are_seated)
            await asyncio.sleep(len(self._roster.everyone) * _SETTLING_SECONDS_A_PLAYER)
            await (self._break_things() if plan.injects_faults else self._let_them_play())
            self._report("The time is up; the last games are finishing.")
            self._roster.wind_down()
            turn_seconds = plan.think_seconds + plan.pace * _AUTOMATIC_TURN_SECONDS
            await self._within(90 + _LONGEST_GAME_TURNS * turn_seconds, self._all_are_paid)
        return await self._judge()

    async def _break_things(self) -> None:
        began = time.monotonic()
        turns_hit = deque[set[tuple[str, int]]](maxlen=MOST_FAULTS_IN_A_TURN)
        for name in self._saboteur.schedule(self._plan.only):
            # The bound excuses only so many faults in one turn, so the next waits for it to end.
            while (
                len(turns_hit) == MOST_FAULTS_IN_A_TURN
                and turns_hit[0] & self._turns_under_way()
                and time.monotonic() - began < self._plan.seconds
            ):
                await asyncio.sleep(0.25)
            if (elapsed := time.monotonic() - began) >= self._plan.seconds:
                return
            self._tables_max = max(self._tables_max, tables := self._tables())
            self._report(f"{elapsed:4.0f} s, {tables} tables: {name}")
            turns_hit.append(self._turns_under_way())
            injected_at = time.monotonic()
            await FAULTS[name](self._saboteur)
            self._faults.append(Fault(name, injected_at, time.monotonic()))
            await asyncio.sleep(_CALM_SECONDS)

    async def _let_them_play(self) -> None:
        ends_at = time.monotonic() + self._plan.seconds
        while (seconds_left := ends_at - time.monotonic()) > 0:
            self._tables_max = max(self._tables_max, self._tables())
            await asyncio.sleep(min(1, seconds_left))

    def _turns_under_way(self) -> set[tuple[str, int]]:
        return {(game.id, game.turn) for it in self._roster.honest if (game := it.client.game)}

    def _tables(self) -> int:
        return len({each.client.game.id for each in self._roster.everyone if each.client.game})

    async def _most_are_seated(self) -> bool:
        honest = self._roster.honest
        return sum(bool(each.client.game) for each in honest) >= 0.8 * len(honest)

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
        testimonies = [player.testimony for player in self._roster.everyone]
        turns = time_turns(testimonies, self._plan.pace, time.monotonic())
        for testimony in testimonies:
            await inquest.read_wallet(self._operator, testimony)
        games = await inquest.read_games(self._operator, testimonies)
        books = await audit(self._operator)
        breaches = check(games, testimonies, load_economy(_ECONOMY).starting_chips)
        breaches += check_turns(turns, self._faults)
        if books.faults:
            breaches.append(
                Breach(Kind.CHIPS_DRIFT, " ".join(books.faults), books.chips_drift or 1)
            )
        records = [game.record for game in games.values() if game.record]
        moves = sum(len(hand.actions.split()) for record in records for hand in record.hands)
        return Verdict(
            faults=len(self._faults),
            games=len(records),
            moves=moves,
            tables_max=self._tables_max,
            breaches=breaches,
            pause_seconds_max=self._longest_pauses(),
            turns_timed=len({(turn.game_id, turn.number) for turn in turns}),
            turn_seconds_max=round(max((turn.seconds for turn in turns), default=0), 2),
            games_ended_early=sum(each.games_ended_early for each in self._roster.everyone),
            spoilers=self._plan.spoilers,
            spoiler_counts=dict(self._roster.spoiler_counts),
        )

    def _longest_pauses(self) -> dict[str, float]:
        """A wait is laid to the last fault before it ended."""
        longest = dict.fromkeys(sorted(fault.name for fault in self._faults), 0.0)
        for player in self._roster.honest:
            for sent_at, shown_at in inquest.waits(player.testimony):
                if before := bisect.bisect(self._faults, shown_at, key=lambda it: it.began_at):
                    name = self._faults[before - 1].name
                    longest[name] = max(longest[name], round(shown_at - sent_at, 2))
        return longest
