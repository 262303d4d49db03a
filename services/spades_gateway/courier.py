"""Takes commands to the engines: at once when all is quiet, and in bundles under load.

Waking a process costs more than a move does, and a bundle wakes NATS and an engine only once.
"""

import asyncio
import math
import time

from spades_proto import subjects
from spades_proto.moves import GameCommand, pack
from spades_runtime.bus.interface import Bus
from spades_runtime.tasks import Tasks

_LONGEST_WAIT_SECONDS = 0.04
_QUIET_PER_SECOND, _BUSY_PER_SECOND = 100, 400
_MEMORY_SECONDS = 0.5


class Courier:
    def __init__(self, bus: Bus, tasks: Tasks) -> None:
        self._bus, self._tasks = bus, tasks
        self._waiting: list[GameCommand] = []
        self._last_round = self._per_second = 0.0

    def send(self, command: GameCommand) -> None:
        self._waiting.append(command)
        if len(self._waiting) == 1:
            self._tasks.spawn(self._deliver())

    async def _deliver(self) -> None:
        load = (self._per_second - _QUIET_PER_SECOND) / (_BUSY_PER_SECOND - _QUIET_PER_SECOND)
        due_at = self._last_round + _LONGEST_WAIT_SECONDS * min(1, load)
        if (wait := due_at - time.monotonic()) > 0:
            await asyncio.sleep(wait)
        bundle, self._waiting, now = self._waiting, [], time.monotonic()
        self._per_second *= math.exp((self._last_round - now) / _MEMORY_SECONDS)
        self._per_second += len(bundle) / _MEMORY_SECONDS
        self._last_round = now
        for command in bundle:
            await self._bus.publish(subjects.game_commands(command.game_id), pack(command))
