"""A load run's stages: sign up, connect, queue, and measure."""

import asyncio
import contextlib
import gc
import itertools
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from dataclasses import dataclass

import aiohttp

from spades_lab.load.player import PAGES, Crowd, LoadPlayer, Refused
from spades_lab.load.tally import Tally
from spades_runtime.errors import CannotStart

_REQUESTS_AT_ONCE = 200
_ARRIVALS_AT_ONCE = 100
_SETTLING_SECONDS = 3  # For the unhurried moves that were begun while others were being seated.
_STRAGGLER_SECONDS = 10
_SECONDS_A_STAGE, _SECONDS_A_PLAYER = 60, 0.05

Report = Callable[[str], None]


@dataclass(frozen=True)
class Plan:
    url: str
    players: int
    think_seconds: float
    queue: str = "pairs-6k"


class Load:
    def __init__(self, crowd: Crowd, players: int, report: Report) -> None:
        self.tally, self._report, self._crowd = crowd.tally, report, crowd
        crowd.at_play.set()
        self._players = [LoadPlayer(crowd) for _ in range(players)]
        self._listeners: list[asyncio.Task[None]] = []

    async def connect(self) -> None:
        arrivals = asyncio.Semaphore(_ARRIVALS_AT_ONCE)

        async def arrive(player: LoadPlayer) -> None:
            async with arrivals:
                await player.sign_up()
                self._listeners.append(asyncio.create_task(player.stay_connected()))
                await player.welcomed.wait()

        await self._stage("connected", map(arrive, self._players))

    async def seat(self) -> float:
        """Everyone queues at once. Returns the seconds until the last had a seat."""

        async def sit(player: LoadPlayer) -> None:
            await player.queue()
            await player.in_step.wait()

        seconds = await self._stage("seated", map(sit, self._players))
        self._crowd.all_seated.set()
        return seconds

    async def settle(self, seconds: float = _SETTLING_SECONDS) -> None:
        await asyncio.sleep(seconds)

    @contextlib.asynccontextmanager
    async def held(self) -> AsyncIterator[None]:
        """Nobody moves or queues meanwhile, so that something else can be measured alone."""
        self._crowd.at_play.clear()
        await asyncio.sleep(1)
        yield
        self._crowd.at_play.set()

    async def read_pages(self, count: int) -> None:
        readers = itertools.islice(itertools.cycle(self._players), count // len(PAGES))
        await self._stage("served", [each.read_pages() for each in readers])

    async def reconnect(self) -> float:
        """Everyone's socket is cut at once. Returns the seconds until the last had a view again."""

        async def come_back(player: LoadPlayer) -> None:
            player.cut_off()
            await player.in_step.wait()

        return await self._stage("back", map(come_back, self._players))

    async def measure(self, seconds: float) -> None:
        tally = self.tally
        gc.disable()  # The generator's own pauses to collect would count as latency.
        tally.begin()
        while (left := seconds - tally.seconds) > 0:
            await asyncio.sleep(min(1, left))
            self._report(
                f"{tally.seconds:.0f} of {seconds:.0f} s: {tally.seated:,} seated, "
                f"{len(tally.latencies):,} moves, {tally.errors.total():,} errors"
            )
        await self.end_measuring()
        gc.enable()

    async def end_measuring(self) -> None:
        """Waits for the moves that are under way, and counts those that never arrive as errors."""
        tally = self.tally
        tally.end()
        while (
            tally.moves_under_way and time.monotonic() < (tally.ended_at or 0) + _STRAGGLER_SECONDS
        ):
            await asyncio.sleep(0.05)
        tally.give_up_on_the_rest()

    async def leave(self) -> None:
        for listener in self._listeners:
            listener.cancel()
        await asyncio.gather(*self._listeners, return_exceptions=True)

    async def _stage(self, done: str, jobs: Iterable[Awaitable[None]]) -> float:
        pending = {asyncio.ensure_future(job) for job in jobs}
        began, total = time.monotonic(), len(pending)
        try:
            while pending:
                finished, pending = await asyncio.wait(pending, timeout=1)
                if failures := [error for job in finished if (error := job.exception())]:
                    raise failures[0]
                self._report(progress := f"{total - len(pending):,} of {total:,} players {done}")
                if time.monotonic() - began > _SECONDS_A_STAGE + _SECONDS_A_PLAYER * total:
                    errors = ", ".join(self.tally.errors) or "none"
                    raise CannotStart(f"Gave up with {progress}. Errors: {errors}.")
        finally:
            for job in pending:
                job.cancel()
        return time.monotonic() - began


@contextlib.asynccontextmanager
async def connected_crowd(plan: Plan, report: Report) -> AsyncIterator[Load]:
    connector = aiohttp.TCPConnector(limit=0)
    async with aiohttp.ClientSession(
        connector=connector, timeout=aiohttp.ClientTimeout(30)
    ) as http:
        requests = asyncio.Semaphore(_REQUESTS_AT_ONCE)
        crowd = Crowd(http, plan.url.rstrip("/"), plan.queue, plan.think_seconds, Tally(), requests)
        load = Load(crowd, plan.players, report)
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


async def run_load(plan: Plan, seconds: float, report: Report) -> dict[str, object]:
    async with connected_crowd(plan, report) as load:
        await load.seat()
        await load.settle()
        await load.measure(seconds)
        return load.tally.figures(plan.players)
