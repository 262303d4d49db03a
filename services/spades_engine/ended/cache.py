"""Caches ended games. They load one at a time, so that readers can't slow the running games."""

import asyncio
from collections import OrderedDict
from dataclasses import dataclass

from spades_engine.game_state import GameState
from spades_engine.models import GameStatus
from spades_engine.steps import Step
from spades_engine.store.games import GameStore
from spades_engine.store.loading import Replayer, Unreplayable
from spades_runtime.errors import Conflict, NotFound, Unavailable

_MAX_CACHED, _MAX_WAITING = 32, 64
_YIELD_SECONDS = 0.002


@dataclass(frozen=True, slots=True)
class ReplayedGame:
    state: GameState
    steps: list[Step]
    is_void: bool
    ended_ms: int
    players_json: str


class EndedGameCache:
    def __init__(self, games: GameStore, replayer: Replayer) -> None:
        self._games, self._replayer = games, replayer
        self._cached = OrderedDict[str, ReplayedGame]()
        self._lock, self._waiting = asyncio.Lock(), 0

    async def get(self, game_id: str) -> ReplayedGame:
        if self._waiting >= _MAX_WAITING:
            raise Unavailable.of("engine")
        self._waiting += 1
        try:
            async with self._lock:
                await asyncio.sleep(_YIELD_SECONDS)
                game = self._cached[game_id] = await self._read(game_id)
                if len(self._cached) > _MAX_CACHED:
                    self._cached.popitem(last=False)
                return game
        finally:
            self._waiting -= 1

    async def _read(self, game_id: str) -> ReplayedGame:
        # The row first: a running game's log is not worth reading.
        if not (rows := await self._games.rows([game_id])):
            raise NotFound.of("game")
        cached = self._cached.pop(game_id, None)
        if cached and cached.players_json == rows[0].players_json:  # Only a name can have changed.
            return cached
        if rows[0].ended_ms is None or not (saved := await self._games.read(game_id)):
            raise Conflict("game_running", "A game's cards are shown when the game is over.")
        try:
            state = await self._replayer.replay(saved)
        except Unreplayable as error:
            raise NotFound("no_record", "That game was voided, and has no record.") from error
        is_void = rows[0].state == GameStatus.VOID
        return ReplayedGame(state, saved.steps(), is_void, rows[0].ended_ms, saved.row.players_json)
