"""Decides for bots. Searches run on one thread, and get shorter as the queue grows."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor

from spades_ai import Level, absent_player, advanced, easy, expert, standard
from spades_bots.metrics import BotMetrics
from spades_proto.v2.bus_pb2 import BotReply, BotRequest
from spades_rules import Action, View
from spades_runtime.serialization import from_json

_QUEUE_AT_FULL_EFFORT = 4
_SHORTEST_SEARCH_SECONDS = 0.02


class Worker:
    def __init__(self, metrics: BotMetrics, effort: float) -> None:
        self._metrics, self._effort = metrics, effort
        self._thread = ThreadPoolExecutor(1, "search")
        self._queued = 0
        self.idle = asyncio.Event()
        self.idle.set()

    async def warm_up(self) -> None:
        await asyncio.get_running_loop().run_in_executor(self._thread, expert.warm_up)

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)

    async def answer(self, data: bytes) -> bytes:
        arrived = time.monotonic()
        try:
            return await self._decide(data)
        finally:
            # Its rate is the mean number of decisions in hand. A gauge of that number would show
            # only the instant of each scrape, and a decision lasts some milliseconds.
            self._metrics.backlog_seconds.inc(time.monotonic() - arrived)

    async def _decide(self, data: bytes) -> bytes:
        request = BotRequest.FromString(data)
        view = from_json(request.view_json, View)
        if request.level == Level.EXPERT:
            return (await self._search(view, request)).SerializeToString()
        with self._metrics.decision_seconds.labels(request.level).time():
            action = _decide_without_search(view, request)
        return BotReply(action=action).SerializeToString()

    async def _search(self, view: View, request: BotRequest) -> BotReply:
        self._queued += 1
        self.idle.clear()
        try:
            return await asyncio.get_running_loop().run_in_executor(
                self._thread, self._run_search, view, request, time.monotonic()
            )
        finally:
            self._queued -= 1
            if not self._queued:
                self.idle.set()

    def _run_search(self, view: View, request: BotRequest, arrived: float) -> BotReply:
        began, deadline = time.monotonic(), arrived + request.deadline_in_ms / 1000
        self._metrics.queue_seconds.observe(began - arrived)
        share = min(1, _QUEUE_AT_FULL_EFFORT / max(1, self._queued))
        with self._metrics.decision_seconds.labels(Level.EXPERT).time():
            if deadline - began < _SHORTEST_SEARCH_SECONDS:
                self._metrics.cut_short.inc()
                return BotReply(action=standard.decide(view), cut_short=True)
            decision = expert.decide(
                view, request.seed, effort=self._effort * share, deadline=deadline
            )
        if cut_short := decision.cut_short or share < 1:
            self._metrics.cut_short.inc()
        return BotReply(action=decision.action, win_chance=decision.win_chance, cut_short=cut_short)


def _decide_without_search(view: View, request: BotRequest) -> Action:
    match request.level:
        case Level.EASY:
            return easy.decide(view, request.seed)
        case Level.STANDARD:
            return standard.decide(view)
        case Level.ADVANCED:
            return advanced.decide(view, request.seed)
    return absent_player.decide(view)
