"""Asks the bot workers for a decision, and falls back on a heuristic if none answers."""

import random

from google.protobuf.message import DecodeError

from spades_ai import absent_player, standard
from spades_engine.metrics import EngineMetrics
from spades_proto import subjects
from spades_proto.v2.bus_pb2 import BotReply, BotRequest
from spades_rules import View
from spades_runtime.bus.interface import Bus, NoAnswer
from spades_runtime.logs import log
from spades_runtime.serialization import to_json
from spades_runtime.tracing.roots import trace_some_moves
from spades_runtime.tracing.tracer import current_tracer

AUTOMATIC = "automatic"
_DEADLINE_SECONDS = 1.0
_TRAVEL_SECONDS = 0.3


class BotClient:
    def __init__(self, bus: Bus, metrics: EngineMetrics) -> None:
        self._bus, self._metrics = bus, metrics

    async def decide(self, view: View, level: str, speed: float = 1) -> BotReply:
        """`level` is a bot's, or `AUTOMATIC` for an absent player."""
        if len(view.legal) == 1:
            return BotReply(action=view.legal[0])
        with trace_some_moves(current_tracer(), "bot move"):
            reply = await self.ask_worker(view, level, speed)
        if (action := reply.action) in view.legal:
            return reply
        self._metrics.bot_fallbacks.inc()
        try:
            action = absent_player.decide(view) if level == AUTOMATIC else standard.decide(view)
        except Exception as error:  # noqa: BLE001 (any legal move is better than a stalled table)
            log.error("heuristic_failed", error=type(error).__name__)
        return BotReply(action=action if action in view.legal else view.legal[0])

    async def ask_worker(self, view: View, level: str, speed: float = 1) -> BotReply:
        """With no `action` if none answers.

        The search ends within the bot's pause at this `speed`, or a slow move would show a choice.
        """
        request = BotRequest(
            view_json=to_json(view),
            level=level,
            seed=random.getrandbits(32),
            deadline_in_ms=round(1000 * (_DEADLINE_SECONDS - _TRAVEL_SECONDS) * min(1, speed)),
        )
        try:
            reply = await self._bus.request(
                subjects.BOT_DECISIONS, request.SerializeToString(), timeout=_DEADLINE_SECONDS
            )
            return BotReply.FromString(reply)
        except (NoAnswer, DecodeError):
            return BotReply()
