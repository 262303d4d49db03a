"""Turns many callers' single items into one call."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, TypeVar

from spades_runtime.batch_spacing import BySize, Spacing
from spades_runtime.errors import Unavailable
from spades_runtime.serialization import Unreadable
from spades_runtime.tasks import Tasks
from spades_runtime.tracing.spans import NO_SPAN, Span, batch_span, child_span
from spades_runtime.tracing.tracer import current_tracer

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")

_LARGEST_BATCH = 500
_DEFAULT_SPACING = BySize(0.03)
_MAX_WAITING = 50_000


class Batcher(Generic[_Item, _Result]):
    """Runs one batch at a time. `work` returns a result for each item, in order.

    A batch that fails, other than by an outage, is run again an item at a time, so that one bad
    item fails only its own caller. So `work` must be atomic or idempotent.
    """

    def __init__(
        self,
        tasks: Tasks,
        work: Callable[[list[_Item]], Awaitable[Sequence[_Result]]],
        *,
        spacing: Spacing = _DEFAULT_SPACING,
    ) -> None:
        self._tasks, self._work, self._spacing = tasks, work, spacing
        self._waiting: list[tuple[_Item, asyncio.Future[_Result], Span]] = []
        self._tracer = current_tracer()
        self._span_name = "batch " + getattr(work, "__qualname__", "work").replace("._", ".")
        self._busy = False
        self._next_start = 0.0

    async def submit(self, item: _Item) -> _Result:
        if len(self._waiting) >= _MAX_WAITING:
            raise Unavailable.of("server")
        result: asyncio.Future[_Result] = asyncio.get_running_loop().create_future()
        span = child_span(self._span_name) if self._tracer else NO_SPAN
        self._waiting.append((item, result, span))
        if not self._busy:
            self._busy = True
            self._tasks.spawn(self._drain())
        if span is NO_SPAN:
            return await result
        with span:
            return await result

    async def _drain(self) -> None:
        try:
            while self._waiting:
                if (wait := self._next_start - time.monotonic()) > 0:
                    await asyncio.sleep(wait)
                batch = self._waiting[:_LARGEST_BATCH]
                del self._waiting[:_LARGEST_BATCH]
                self._next_start = time.monotonic() + self._spacing.after(len(batch))
                await self._run(batch)
        finally:
            self._busy = False

    async def _run(self, batch: list[tuple[_Item, asyncio.Future[_Result], Span]]) -> None:
        try:
            items = [item for item, _, _ in batch]
            if self._tracer:
                with batch_span(self._tracer, [span for _, _, span in batch]):
                    results = await self._work(items)
            else:
                results = await self._work(items)
            for (_, future, _), result in zip(batch, results, strict=True):
                if not future.done():
                    future.set_result(result)
        except Exception as error:  # noqa: BLE001 (each caller gets it)
            is_outage = isinstance(error, Unavailable) and not isinstance(error, Unreadable)
            for item, future, span in batch:
                if future.done():
                    continue
                if is_outage or len(batch) == 1:
                    future.set_exception(error)
                else:
                    await self._run([(item, future, span)])
