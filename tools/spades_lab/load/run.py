"""A load run's stages: sign up, connect, queue, and measure."""

import asyncio
import contextlib
import gc
import itertools
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from dataclasses import dataclass

import aiohttp

from spades_lab.load.api_client import Api, Refused
from spades_lab.load.player import PAGES, LoadPlayer, Pace
from spades_lab.load.stats import LoadStats, percentile
from spades_runtime.errors import CannotStart

_THINK_WHILE_SEATING_SECONDS = 2.0
_ARRIVALS_AT_ONCE = 100
_SETTLING_SECONDS = 3  # For the unhurried moves that were begun while others were being seated.
_STRAGGLER_SECONDS = 10
_SECONDS_A_STAGE, _SECONDS_A_PLAYER = 60, 0.05

ShowProgress = Callable[[str], None]


@dataclass(frozen=True)
class Plan:
    url: str
    players: int
    think_seconds: float
    queue: str = "pairs-6k"


class Load:
    def __init__(self, api: Api, plan: Plan, report: ShowProgress) -> None:
        self.stats, self._plan, self._report = LoadStats(), plan, report
        self.pace = Pace(_THINK_WHILE_SEATING_SECONDS)
        self.pace.unpaused.set()
        self.players = [
            LoadPlayer(api, plan.queue, self.pace, self.stats) for _ in range(plan.players)
        ]
        self._listeners: list[asyncio.Task[None]] = []

    async def connect(self) -> None:
        arrivals = asyncio.Semaphore(_ARRIVALS_AT_ONCE)

        async def arrive(player: LoadPlayer) -> None:
            async with arrivals:
                await player.sign_up()
                self._listeners.append(asyncio.create_task(player.stay_connected()))
                await player.welcomed.wait()

        await self.stage("connected", map(arrive, self.players))

    async def seat(self) -> float:
        """Everyone queues at once. Returns the seconds until the last had a seat."""

        async def sit(player: LoadPlayer) -> None:
            await player.queue()
            await player.has_view.wait()

        seconds = await self.stage("seated", map(sit, self.players))
        self.pace.think_seconds = self._plan.think_seconds
        return seconds

    async def settle(self, seconds: float = _SETTLING_SECONDS) -> None:
        await asyncio.sleep(seconds)

    @contextlib.asynccontextmanager
    async def paused(self) -> AsyncIterator[None]:
        """Nobody moves or queues meanwhile, so that something else can be measured alone."""
        self.pace.unpaused.clear()
        await asyncio.sleep(1)
        yield
        self.pace.unpaused.set()

    async def read_pages(self, count: int) -> None:
        readers = itertools.islice(itertools.cycle(self.players), count // len(PAGES))
        await self.stage("served", [each.read_pages() for each in readers])

    async def time_pages(self, readers: int) -> dict[str, float | None]:
        """By page, the slowest in ms, when they are asked for one at a time."""
        seconds = defaultdict(list)
        for player, path in itertools.product(self.players[:readers], PAGES):
            began = time.monotonic()
            await player.call("GET", path.format(player.id))
            seconds[path].append(time.monotonic() - began)
        return {path: percentile(each, 100, scale=1000) for path, each in seconds.items()}

    async def reconnect(self) -> float:
        """Everyone's socket is cut at once. Returns the seconds until the last had a view again."""

        async def come_back(player: LoadPlayer) -> None:
            player.drop_connection()
            await player.has_view.wait()

        return await self.stage("back", map(come_back, self.players))

    async def measure(self, seconds: float) -> None:
        stats = self.stats
        gc.disable()  # The generator's own pauses to collect would count as latency.
        stats.begin()
        while (left := seconds - stats.seconds) > 0:
            await asyncio.sleep(min(1, left))
            self._report(
                f"{stats.seconds:.0f} of {seconds:.0f} s: {stats.seated:,} seated, "
                f"{len(stats.latencies):,} moves, {stats.errors.total():,} errors"
            )
        await self.end_measuring()
        gc.enable()

    async def end_measuring(self) -> None:
        """Waits for the moves that are under way, and counts those that never arrive as errors."""
        stats = self.stats
        stats.end()
        while stats.pending_moves and time.monotonic() < (stats.ended_at or 0) + _STRAGGLER_SECONDS:
            await asyncio.sleep(0.05)
        stats.count_lost_moves()

    async def leave(self) -> None:
        for listener in self._listeners:
            listener.cancel()
        await asyncio.gather(*self._listeners, return_exceptions=True)

    async def stage(self, done: str, jobs: Iterable[Awaitable[None]]) -> float:
        pending = {asyncio.ensure_future(job) for job in jobs}
        began, total = time.monotonic(), len(pending)
        try:
            while pending:
                finished, pending = await asyncio.wait(pending, timeout=1)
                if failures := [error for job in finished if (error := job.exception())]:
                    raise failures[0]
                self._report(progress := f"{total - len(pending):,} of {total:,} players {done}")
                if time.monotonic() - began > _SECONDS_A_STAGE + _SECONDS_A_PLAYER * total:
                    errors = ", ".join(self.stats.errors) or "none"
                    raise CannotStart(f"Gave up with {progress}. Errors: {errors}.")
        finally:
            for job in pending:
                job.cancel()
        return time.monotonic() - began


@contextlib.asynccontextmanager
async def connected_players(plan: Plan, report: ShowProgress) -> AsyncIterator[Load]:
    connector = aiohttp.TCPConnector(limit=0)
    async with aiohttp.ClientSession(
        connector=connector, timeout=aiohttp.ClientTimeout(30)
    ) as http:
        load = Load(Api(http, plan.url), plan, report)
        try:
            await load.connect()
            yield load
        except Refused as refusal:
            raise CannotStart(
                f"Can't sign up at {plan.url} ({refusal}). Check that it is running, "
                "with this machine in its SPADES_UNLIMITED_ADDRESSES."
            ) from None
        finally:
            await load.leave()


async def run_load(plan: Plan, seconds: float, report: ShowProgress) -> dict[str, object]:
    async with connected_players(plan, report) as load:
        await load.seat()
        await load.settle()
        await load.measure(seconds)
        return load.stats.summary(plan.players)
