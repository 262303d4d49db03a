"""Ended games, for anyone who asks. However many do, the running games come first."""

import asyncio
from collections import OrderedDict
from dataclasses import dataclass

from spades_engine.archive import Archive
from spades_engine.models import GameState
from spades_engine.position import Position, Step
from spades_engine.saved import Replayer, Unreplayable
from spades_runtime.errors import Conflict, NotFound, Unavailable

_GAMES_KEPT, _MAX_WAITING = 32, 64
_BREATH_SECONDS = 0.002


@dataclass(frozen=True, slots=True)
class EndedGame:
    position: Position
    steps: list[Step]
    is_void: bool
    ended_ms: int
    players_json: str


class ReadingRoom:
    def __init__(self, archive: Archive, replayer: Replayer) -> None:
        self._archive, self._replayer = archive, replayer
        self._kept = OrderedDict[str, EndedGame]()
        self._turn, self._waiting = asyncio.Lock(), 0

    async def fetch(self, game_id: str) -> EndedGame:
        if self._waiting >= _MAX_WAITING:
            raise Unavailable.of("archive")
        self._waiting += 1
        try:
            async with self._turn:
                await asyncio.sleep(_BREATH_SECONDS)
                game = self._kept[game_id] = await self._read(game_id)
                if len(self._kept) > _GAMES_KEPT:
                    self._kept.popitem(last=False)
                return game
        finally:
            self._waiting -= 1

    async def _read(self, game_id: str) -> EndedGame:
        # The row first: a running game's log is not worth reading.
        if not (rows := await self._archive.rows([game_id])):
            raise NotFound.of("game")
        kept = self._kept.pop(game_id, None)
        if kept and kept.players_json == rows[0].players_json:  # Only a name can have changed.
            return kept
        if rows[0].ended_ms is None or not (saved := await self._archive.read(game_id)):
            raise Conflict("game_running", "A game's cards are shown when the game is over.")
        try:
            position = await self._replayer.replay(saved)
        except Unreplayable as error:
            raise NotFound("no_record", "That game was voided, and has no record.") from error
        is_void = rows[0].state == GameState.VOID
        return EndedGame(position, saved.steps(), is_void, rows[0].ended_ms, saved.row.players_json)
