"""Publishes commands to the engines: at once when traffic is light, and in batches under load.

Waking a process costs more than a move does, and a batch wakes NATS and an engine only once.
"""

import asyncio
import time

from spades_proto import subjects
from spades_proto.game_messages import CommandKind, GameCommand, pack
from spades_proto.v2.bus_pb2 import CommandReply
from spades_runtime.batch_spacing import ByRate
from spades_runtime.bus.interface import Bus, NoListener
from spades_runtime.rpc.refusals import raise_if_refused
from spades_runtime.tasks import Tasks
from spades_runtime.tracing.roots import trace_some_moves
from spades_runtime.tracing.spans import NO_SPAN, Span
from spades_runtime.tracing.tracer import current_tracer

_LONGEST_WAIT_SECONDS = 0.011
_ANSWER_SECONDS = 4
_HANDOVER_WAITS_SECONDS = (0.1, 0.4, 1, 2)


class CommandPublisher:
    def __init__(self, bus: Bus, tasks: Tasks) -> None:
        self._bus, self._tasks = bus, tasks
        self._waiting: list[tuple[GameCommand, Span]] = []
        self._tracer = current_tracer()
        self._spacing = ByRate(_LONGEST_WAIT_SECONDS, quiet_per_second=100, busy_per_second=400)
        self._due_at = 0.0

    def send(self, command: GameCommand) -> None:
        span = NO_SPAN
        if self._tracer and command.kind is CommandKind.ACT:
            span = trace_some_moves(self._tracer, "move", command.game_id)
        self._waiting.append((command, span))
        if len(self._waiting) == 1:
            self._tasks.spawn(self._flush())

    async def request(self, command: GameCommand) -> CommandReply:
        """Sends at once, and returns the engine's reply or raises its refusal."""
        subject, data = subjects.game_commands(command.game_id), pack(command)
        waits = list(_HANDOVER_WAITS_SECONDS)
        while True:
            try:
                answer = await self._bus.request(subject, data, timeout=_ANSWER_SECONDS)
                reply = CommandReply.FromString(answer)
                raise_if_refused(reply.refusal)
                return reply
            except NoListener:  # The game may be passing from one engine to another.
                if not waits:
                    raise
            await asyncio.sleep(waits.pop(0))

    async def _flush(self) -> None:
        if (wait := self._due_at - time.monotonic()) > 0:
            await asyncio.sleep(wait)
        batch, self._waiting = self._waiting, []
        self._due_at = time.monotonic() + self._spacing.after(len(batch))
        for command, span in batch:
            subject, data = subjects.game_commands(command.game_id), pack(command)
            if span is NO_SPAN:
                await self._bus.publish(subject, data)
            else:
                with span:
                    await self._bus.publish(subject, data)
