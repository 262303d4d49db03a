"""Reviews finished hands on a thread of its own, and only while no live table is waiting."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from spades_api.history import Remark
from spades_bots.metrics import BotMetrics
from spades_bots.second_opinion import remark_on
from spades_proto.v1.bus_pb2 import CoachReply, CoachRequest
from spades_rules import View
from spades_runtime.documents import from_json, to_json


class Coach:
    def __init__(self, metrics: BotMetrics, tables_are_served: asyncio.Event) -> None:
        self._metrics, self._tables_are_served = metrics, tables_are_served
        self._thread = ThreadPoolExecutor(1, "coach")
        self._one_hand_at_a_time = asyncio.Lock()

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)

    async def answer(self, data: bytes) -> bytes:
        request = CoachRequest.FromString(data)
        try:
            async with asyncio.timeout(request.deadline_in_ms / 1000), self._one_hand_at_a_time:
                remarks = [await self._consider(decision) for decision in request.decisions]
        except TimeoutError:
            self._metrics.reviews.labels("put_off").inc()
            return CoachReply().SerializeToString()
        self._metrics.reviews.labels("done").inc()
        return CoachReply(remarks_json=to_json([*filter(None, remarks)])).SerializeToString()

    async def _consider(self, decision: CoachRequest.Decision) -> Remark | None:
        await self._tables_are_served.wait()
        return await asyncio.get_running_loop().run_in_executor(
            self._thread, remark_on, from_json(decision.view_json, View), decision.action
        )
