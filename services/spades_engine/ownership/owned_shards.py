"""The shards that this engine owns. Routes each command on them to its game's runner."""

import asyncio
import functools
from collections.abc import Callable
from dataclasses import dataclass, field

from spades_engine.game.inbox import Interrupted, Reconnecting, Request
from spades_engine.game.runner import GameRunner
from spades_engine.ownership.leases import Leases
from spades_engine.store.step_log import Fence
from spades_proto import subjects
from spades_proto.game_messages import CommandKind, unpack_command
from spades_runtime.bus.interface import Bus, Message, Subscription
from spades_runtime.clock import Clock
from spades_runtime.tracing.spans import NO_SPAN, current_span


@dataclass(slots=True)
class Shard:
    fence: Fence
    subscription: Subscription
    runners: dict[str, GameRunner] = field(default_factory=dict)


class Shards:
    def __init__(
        self, new_runner: Callable[[str, Fence], GameRunner], leases: Leases, bus: Bus, clock: Clock
    ) -> None:
        self._new_runner, self._leases, self._bus, self._clock = new_runner, leases, bus, clock
        self.owned: dict[int, Shard] = {}
        self.added = asyncio.Event()
        """Set when a shard is added, whose games then need loading."""

    async def add(self, fence: Fence) -> None:
        subscription = await self._bus.tap(subjects.shard_commands(fence.shard), self._route)
        self.owned[fence.shard] = Shard(fence, subscription)
        self.added.set()

    async def drop(self, number: int) -> None:
        shard = self.owned.pop(number)
        for runner in shard.runners.values():
            runner.task.cancel()
        await shard.subscription.unsubscribe()

    def interrupt(self) -> None:
        """Tells every game that commands may have been lost."""
        for shard in self.owned.values():
            for runner in shard.runners.values():
                runner.inbox.put_nowait(Interrupted())

    def runner_for(self, game_id: str) -> GameRunner | None:
        """Starts one if there is none. None if this engine may not run the game."""
        shard = self.owned.get(subjects.shard_of(game_id))
        if shard is None or not self._leases.are_current:
            return None
        if game_id not in shard.runners:
            runner = shard.runners[game_id] = self._new_runner(game_id, shard.fence)
            runner.task.add_done_callback(functools.partial(_remove_runner, shard, game_id))
        return shard.runners[game_id]

    def _route(self, message: Message) -> None:
        command = unpack_command(message.data)
        if command.kind is CommandKind.RELOAD:
            self._unload(command.game_id)
        if runner := self.runner_for(command.game_id):
            if command.player_id:
                receipt = current_span() if message.headers else NO_SPAN
                runner.inbox.offer(Request(command, message, self._clock.now(), receipt))
            elif command.kind is CommandKind.RECONNECTING:
                runner.inbox.offer(Reconnecting())

    def _unload(self, game_id: str) -> None:
        shard = self.owned.get(subjects.shard_of(game_id))
        if shard and (runner := shard.runners.pop(game_id, None)):
            runner.task.cancel()


def _remove_runner(shard: Shard, game_id: str, task: asyncio.Task[None]) -> None:
    if (runner := shard.runners.get(game_id)) and runner.task is task:
        del shard.runners[game_id]
