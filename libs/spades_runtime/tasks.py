"""Background work, with an owner that notices when it dies."""

import asyncio
import contextlib
import random
from collections.abc import Awaitable, Callable, Coroutine, Iterator
from typing import Any, TypeVar

from prometheus_client import Counter

from spades_runtime.errors import Unavailable
from spades_runtime.logs import log

_Result = TypeVar("_Result")
_RETRY_SECONDS = 30


def backoff(first: float = 0.1, longest: float = 2.0) -> Iterator[float]:
    """Waits that double, with jitter so that instances don't retry in step."""
    while True:
        yield first * random.uniform(0.5, 1)
        first = min(2 * first, longest)


async def until_available(attempt: Callable[[], Awaitable[_Result]]) -> _Result:
    waits = backoff()
    while True:
        try:
            return await attempt()
        except Unavailable as error:
            log.warning("waiting", reason=error.detail or error.message)
        await asyncio.sleep(next(waits))


class Tasks:
    def __init__(self, failures: Counter) -> None:
        self._failures = failures
        self._running: set[asyncio.Task[Any]] = set()
        self._closed = False

    def spawn(self, work: Coroutine[Any, Any, _Result]) -> asyncio.Task[_Result]:
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._reap)
        return task

    def every(
        self,
        seconds: float,
        job: Callable[[], Awaitable[object]],
        *,
        or_when: asyncio.Event | None = None,
    ) -> None:
        """Runs the job now, and again after each wait. A failed round doesn't end the loop."""
        self.spawn(self._repeat(seconds, job, or_when or asyncio.Event()))

    async def aclose(self) -> None:
        self._closed = True
        # Again and again, because some libraries swallow a cancellation.
        while self._running:
            for task in self._running:
                task.cancel()
            await asyncio.wait(self._running, timeout=0.5)

    async def _repeat(
        self, seconds: float, job: Callable[[], Awaitable[object]], wake: asyncio.Event
    ) -> None:
        while not self._closed:
            wake.clear()
            try:
                await job()
            except Exception as error:  # noqa: BLE001 (reported, and tried again)
                self.report(error, getattr(job, "func", job).__qualname__)
                await asyncio.sleep(min(seconds, _RETRY_SECONDS))
            else:
                with contextlib.suppress(TimeoutError):
                    async with asyncio.timeout(seconds):
                        await wake.wait()

    def _reap(self, task: asyncio.Task[Any]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()):
            self.report(error, getattr(task.get_coro(), "__qualname__", "task"))

    def report(self, error: BaseException, job: str) -> None:
        if isinstance(error, Unavailable):
            log.warning("job_put_off", job=job, reason=error.detail or error.message)
        else:
            self._failures.inc()
            log.error("job_failed", job=job, error=type(error).__name__, exc_info=error)
