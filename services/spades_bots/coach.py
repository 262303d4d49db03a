"""Reviews finished hands on a thread of its own, and only while no live table is waiting."""

import asyncio
import contextlib
from concurrent.futures import ThreadPoolExecutor

from spades_api.reviews import Remark
from spades_bots.find_mistake import find_mistake
from spades_bots.metrics import BotMetrics
from spades_proto.v2.bus_pb2 import CoachReply, CoachRequest
from spades_rules import View
from spades_runtime.serialization import from_json, to_json

_MAX_QUEUED_HANDS = 4


class Coach:
    def __init__(self, metrics: BotMetrics, worker_idle: asyncio.Event, effort: float = 1) -> None:
        self._effort = effort
        self._metrics, self._worker_idle = metrics, worker_idle
        self._thread = ThreadPoolExecutor(1, "coach")
        self._one_hand_at_a_time = asyncio.Lock()
        self._queued_hands = 0

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)

    async def answer(self, data: bytes) -> bytes:
        remarks = None
        # Refused at once: in a longer queue, every hand would run out of time half done.
        if self._queued_hands < _MAX_QUEUED_HANDS:
            with contextlib.suppress(TimeoutError):
                remarks = await self._review_hand(CoachRequest.FromString(data))
        self._metrics.reviews.labels("put_off" if remarks is None else "done").inc()
        return CoachReply(
            remarks_json="" if remarks is None else to_json(remarks)
        ).SerializeToString()

    async def _review_hand(self, request: CoachRequest) -> list[Remark]:
        self._queued_hands += 1
        try:
            async with asyncio.timeout(request.deadline_in_ms / 1000), self._one_hand_at_a_time:
                remarks = [await self._review_decision(decision) for decision in request.decisions]
        finally:
            self._queued_hands -= 1
        return [*filter(None, remarks)]

    async def _review_decision(self, decision: CoachRequest.Decision) -> Remark | None:
        await self._worker_idle.wait()
        return await asyncio.get_running_loop().run_in_executor(
            self._thread,
            find_mistake,
            from_json(decision.view_json, View),
            decision.action,
            self._effort,
        )
