"""The shards that this engine owns, and the games in them."""

import asyncio
import functools
import time
from dataclasses import dataclass, field

from spades_engine.handover import LOT_SECONDS, Handover
from spades_engine.inbox import Asked, Interrupted, Knock
from spades_engine.journal import Fence
from spades_engine.keeper import Keeper
from spades_engine.workshop import Workshop
from spades_proto import subjects
from spades_proto.moves import Ask, unpack_command
from spades_runtime.bus.interface import Message, Subscription
from spades_runtime.errors import Unavailable
from spades_runtime.logs import log

# Time for the bus to move to another node, or for the other engines to find it gone too.
_DEAF_SECONDS = 0.4


@dataclass(slots=True)
class _Shard:
    fence: Fence
    subscription: Subscription
    games: dict[str, Keeper] = field(default_factory=dict)


class Shards:
    def __init__(self, shop: Workshop) -> None:
        self._shop, self._leases = shop, shop.leases
        self._owned: dict[int, _Shard] = {}
        self._changing, self._handover = asyncio.Lock(), Handover()
        self._tried_again: set[str] = set()
        self._last_heard_at = time.monotonic()
        self._offered_to_rescue: set[str] = set()
        self._rescued_shards: set[int] = set()
        self.sweep_due = asyncio.Event()
        shop.metrics.shards.set_function(
            lambda: len(self._owned) * self._leases.are_current * shop.bus.is_connected
        )

    async def check_health(self) -> None:
        if not self._leases.are_current:
            raise Unavailable.of("database")

    async def renew(self) -> None:
        """Keeps the leases, takes up or hands over shards, and lets go of those that were lost."""
        async with self._changing:
            if not self._leases.is_deaf:
                self._last_heard_at = time.monotonic()
            self._leases.is_deaf = not self._shop.bus.is_connected
            epochs = await self._leases.renew()
            for number, shard in list(self._owned.items()):
                if epochs.get(number) != shard.fence.epoch:
                    await self._drop(number)
            if self._leases.had_lapsed:
                self.interrupt()
            for number in epochs.keys() - self._owned.keys():
                await self._adopt(Fence(number, epochs[number]))
            if lot := self._next_lot():
                await self._hand_over(lot)

    async def leave(self) -> None:
        self._leases.leave()
        try:
            await self.renew()
            while self._owned:
                await asyncio.sleep(LOT_SECONDS)
                await self.renew()
        except Unavailable:
            log.warning("leases_left_to_expire")

    async def sweep(self) -> None:
        """Loads the live games that aren't in memory, so that a lost nudge costs only time."""
        live, set_aside = await self._shop.archive.unended(self._leases.shards)
        for game_id in live.difference(*(shard.games for shard in self._owned.values())):
            self._keeper(game_id)
        self._tried_again &= set_aside
        for game_id in set_aside - self._tried_again:
            if keeper := self._keeper(game_id):
                keeper.task.add_done_callback(functools.partial(self._note_tried, keeper, game_id))
        self._shop.metrics.set_aside.set(len(set_aside))

    async def rescue(self) -> None:
        """Takes over the shard of a game that its owner, being older, can't read."""
        if not self._leases.fair_share:
            return
        set_aside = await self._shop.archive.set_aside_beyond(self._leases.shards)
        for game_id in set_aside - self._offered_to_rescue:
            saved = await self._shop.archive.read(game_id)
            if saved and await self._shop.replayer.can_play(saved):
                self._rescued_shards.add(saved.row.shard)
                await self._leases.seize(saved.row.shard)
                log.info("shard_rescued", game=game_id)
                await self.renew()
        self._offered_to_rescue = set_aside

    async def resend_results(self) -> None:
        await self._shop.outbox.resend(self._leases.shards)

    def interrupt(self) -> None:
        for shard in self._owned.values():
            for keeper in shard.games.values():
                keeper.inbox.put_nowait(Interrupted())

    def _note_tried(self, keeper: Keeper, game_id: str, _: object) -> None:
        if keeper.cannot_replay:
            self._tried_again.add(game_id)

    def _route(self, message: Message) -> None:
        command = unpack_command(message.data)
        if command.ask is Ask.RELOAD:
            self._unload(command.game_id)
        if keeper := self._keeper(command.game_id):
            if command.player_id:
                keeper.inbox.offer(Asked(command, message, self._shop.clock.now()))
            elif command.ask is Ask.KNOCK:
                keeper.inbox.offer(Knock())

    def _keeper(self, game_id: str) -> Keeper | None:
        shard = self._owned.get(subjects.shard_of(game_id))
        if shard is None or not self._leases.are_current:
            return None
        if game_id not in shard.games:
            keeper = shard.games[game_id] = Keeper(self._shop, game_id, shard.fence)
            keeper.task.add_done_callback(functools.partial(_forget, shard, game_id))
        return shard.games[game_id]

    def _unload(self, game_id: str) -> None:
        shard = self._owned.get(subjects.shard_of(game_id))
        if shard and (keeper := shard.games.pop(game_id, None)):
            keeper.task.cancel()

    async def _adopt(self, fence: Fence) -> None:
        subject = subjects.shard_commands(fence.shard)
        self._owned[fence.shard] = _Shard(fence, await self._shop.bus.tap(subject, self._route))
        self._shop.metrics.takeovers.inc()
        self.sweep_due.set()

    async def _drop(self, number: int) -> None:
        shard = self._owned.pop(number)
        for keeper in shard.games.values():
            keeper.task.cancel()
        await shard.subscription.unsubscribe()

    def _next_lot(self) -> list[int]:
        # Rescued shards stay, even beyond the fair share, unless this engine wants none at all.
        kept = self._owned.keys() & self._rescued_shards if self._leases.fair_share else set()
        others = [number for number in self._owned if number not in kept]
        surplus = others[max(0, self._leases.fair_share - len(kept)) :]
        if self._leases.is_deaf and not self._leases.is_leaving:
            is_sure = time.monotonic() - self._last_heard_at >= _DEAF_SECONDS
            return surplus if is_sure and self._leases.rival_ids else []
        if not self._leases.rival_ids:
            return surplus  # The last engine is stopping, and the sooner it restarts the better.
        games_by_shard = {number: len(self._owned[number].games) for number in surplus}
        return self._handover.next_lot(games_by_shard, time.monotonic())

    async def _hand_over(self, numbers: list[int]) -> None:
        for number in numbers:
            await self._drop(number)
        self._rescued_shards.difference_update(numbers)
        await self._leases.release(numbers)
        await self._shop.bus.publish(subjects.SHARDS_FREED, b"")


def _forget(shard: _Shard, game_id: str, task: asyncio.Task[None]) -> None:
    if (keeper := shard.games.get(game_id)) and keeper.task is task:
        del shard.games[game_id]
