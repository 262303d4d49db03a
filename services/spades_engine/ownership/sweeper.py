"""Finds the unfinished games that no engine is running, and starts them."""

import asyncio
import functools

from spades_engine.game.runner import GameRunner
from spades_engine.metrics import EngineMetrics
from spades_engine.ownership.leases import Leases
from spades_engine.ownership.owned_shards import Shards
from spades_engine.ownership.rebalancer import Rebalancer
from spades_engine.store.games import GameStore
from spades_engine.store.loading import Replayer
from spades_proto.subjects import shard_of
from spades_runtime.logs import log


class Sweeper:
    def __init__(
        self,
        shards: Shards,
        leases: Leases,
        rebalancer: Rebalancer,
        games: GameStore,
        replayer: Replayer,
        metrics: EngineMetrics,
    ) -> None:
        self._shards, self._leases, self._rebalancer = shards, leases, rebalancer
        self._games, self._replayer, self._set_aside_count = games, replayer, 0
        metrics.set_aside.append(lambda: self._set_aside_count)
        self._unreplayable: set[str] = set()
        self._set_aside_elsewhere: set[str] = set()
        self._considered_for_rescue: set[str] = set()
        self.rescue_due = asyncio.Event()

    async def sweep(self) -> None:
        """Loads the live games that aren't in memory, and tries each set-aside game once."""
        live, all_set_aside = await self._games.unended(self._leases.shards)
        owned = self._shards.owned
        for game_id in live.difference(*(shard.runners for shard in owned.values())):
            self._shards.runner_for(game_id)

        set_aside = {game_id for game_id in all_set_aside if shard_of(game_id) in owned}
        self._unreplayable &= set_aside
        for game_id in set_aside - self._unreplayable:
            if runner := self._shards.runner_for(game_id):
                runner.task.add_done_callback(functools.partial(self._note_tried, runner, game_id))
        self._set_aside_count = len(set_aside)

        self._set_aside_elsewhere = all_set_aside - set_aside
        if self._set_aside_elsewhere - self._considered_for_rescue:
            self.rescue_due.set()

    async def rescue(self) -> None:
        """Takes over the shard of a game that its owner, being an older release, can't read.

        It runs apart from `sweep`, so that its replays don't delay the loading of live games.
        """
        if not self._leases.fair_share:
            return
        set_aside = self._set_aside_elsewhere
        for game_id in set_aside - self._considered_for_rescue:
            saved = await self._games.read(game_id)
            if saved and await self._replayer.can_play(saved):
                await self._rebalancer.seize(saved.row.shard)
                log.info("shard_rescued", game=game_id)
        self._considered_for_rescue = set_aside

    def _note_tried(self, runner: GameRunner, game_id: str, _: object) -> None:
        if runner.cannot_replay:
            self._unreplayable.add(game_id)
