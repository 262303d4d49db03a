"""Applies the engine's results, in any order and any number of times."""

from collections.abc import Sequence

from spades_lobby.games.ended_game import EndedGame
from spades_lobby.games.forfeits import excuse_forfeits, record_forfeits
from spades_lobby.games.hooks import GameHooks
from spades_lobby.games.models import Start, StartState
from spades_lobby.games.past_games import record_game
from spades_lobby.games.seats import free_seats
from spades_lobby.games.start_game import lock_start
from spades_lobby.games.unit_of_work import UnitOfWork, UnitsOfWork
from spades_proto.v2.bus_pb2 import GameResult


class Results:
    def __init__(self, units: UnitsOfWork, hooks: Sequence[GameHooks]) -> None:
        self._units, self._hooks = units, hooks

    async def apply(self, result: GameResult) -> None:
        async with self._units.begin() as work:
            start = await lock_start(work, result.game_id)
            if result.forfeited_player_id:
                await self._forfeit(work, start, result)
            # A game can end before the lobby that began it has noted that it started.
            elif start.state in (StartState.HELD, StartState.STARTED):
                await self._end(work, start, result)

    async def _forfeit(self, work: UnitOfWork, start: Start, result: GameResult) -> None:
        player_id = result.forfeited_player_id
        if start.state != StartState.ENDED:
            seat = [player.id for player in start.players].index(player_id)
            await record_forfeits(work, start, [seat], result.excused_seats)
        await free_seats(work.session, start.game_id, player_id)
        for hooks in self._hooks:
            await hooks.forfeited(work, start, player_id)

    async def _end(self, work: UnitOfWork, start: Start, result: GameResult) -> None:
        start.state, start.resume_ms, start.listed_ms = StartState.ENDED, None, None
        game = None if result.void else EndedGame.of(start, result, work.now_ms)
        await record_game(work.session, start, game, work.now_ms)
        if game:
            await record_forfeits(work, start, game.quitters, game.excused)
        else:
            await excuse_forfeits(work.session, start)
        await free_seats(work.session, start.game_id)
        for hooks in self._hooks:
            await hooks.ended(work, start, game)
