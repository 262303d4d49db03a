"""Applies the engine's results, in any order and any number of times."""

from collections.abc import Sequence

from sqlmodel import col, select

from spades_api.origins import OriginKind
from spades_lobby.games.ended_game import EndedGame
from spades_lobby.games.forfeits import excuse_forfeits, record_forfeits
from spades_lobby.games.hooks import GameHooks
from spades_lobby.games.models import Start, StartState
from spades_lobby.games.past_games import record_games
from spades_lobby.games.seats import free_seat, free_seats
from spades_lobby.games.start_game import lock_start, lock_starts
from spades_lobby.games.unit_of_work import UnitOfWork, UnitsOfWork
from spades_proto.v2.bus_pb2 import GameResult
from spades_runtime.batching import Batcher
from spades_runtime.db.database import Database
from spades_runtime.tasks import Tasks

# Any other game would need a transaction of its own anyway, and so needn't wait its turn.
_ENDED_IN_BATCHES = OriginKind.QUEUE, OriginKind.TOURNAMENT


class Results:
    def __init__(
        self, database: Database, units: UnitsOfWork, hooks: Sequence[GameHooks], tasks: Tasks
    ) -> None:
        self._database, self._units, self._hooks = database, units, hooks
        self._origins, self._endings = Batcher(tasks, self._read_origins), Batcher(tasks, self._end)

    async def apply(self, result: GameResult) -> None:
        if result.forfeited_player_id:
            await self._forfeit(result)
        elif await self._origins.submit(result.game_id) in _ENDED_IN_BATCHES:
            await self._endings.submit(result)
        else:
            await self._end([result])

    async def _read_origins(self, game_ids: list[str]) -> list[str]:
        these = select(Start.game_id, Start.origin_kind).where(col(Start.game_id).in_(game_ids))
        async with self._database.statements() as session:
            kinds = dict((await session.exec(these)).all())
        return [kinds[game_id] for game_id in game_ids]

    async def _forfeit(self, result: GameResult) -> None:
        player_id = result.forfeited_player_id
        async with self._units.begin() as work:
            start = await lock_start(work, result.game_id)
            if start.state != StartState.ENDED:
                seat = [player.id for player in start.players].index(player_id)
                await record_forfeits(work, start, [seat], result.excused_seats)
            await free_seat(work.session, start.game_id, player_id)
            for hooks in self._hooks:
                await hooks.forfeited(work, start, player_id)

    async def _end(self, results: list[GameResult]) -> list[None]:
        waiting = {result.game_id: result for result in results}
        while waiting:
            async with self._units.begin() as work:
                starts = await lock_starts(work, waiting)
                ending, later = _split([starts[game_id] for game_id in waiting])
                if ending:
                    await self._end_together(work, [(it, waiting[it.game_id]) for it in ending])
            waiting = {start.game_id: waiting[start.game_id] for start in later}
        return [None] * len(results)

    async def _end_together(
        self, work: UnitOfWork, results: Sequence[tuple[Start, GameResult]]
    ) -> None:
        ended = []
        for start, result in results:
            start.state, start.resume_ms, start.listed_ms = StartState.ENDED, None, None
            ended.append((start, None if result.void else EndedGame.of(start, result, work.now_ms)))
        await record_games(work.session, ended, work.now_ms)
        await free_seats(work.session, [start.game_id for start, _ in ended])
        for start, game in ended:
            if game:
                await record_forfeits(work, start, game.quitters, game.excused)
            else:
                await excuse_forfeits(work.session, start)
            for hooks in self._hooks:
                await hooks.ended(work, start, game)
        for hooks in self._hooks:
            await hooks.all_ended(work, [game for _, game in ended if game])


def _split(starts: Sequence[Start]) -> tuple[list[Start], list[Start]]:
    """The unended ones that can end together, and the rest.

    They share no player, as two can when one has forfeited and played on. Queues aside, they have
    one origin, so that a transaction locks at most one tournament and one club.
    """
    # A game can end before the lobby that began it has noted that it started.
    unended = [it for it in starts if it.state in (StartState.HELD, StartState.STARTED)]
    origin = next((it.origin for it in unended if not it.origin.queue), None)
    ending, later, players = list[Start](), list[Start](), set[str]()
    for start in unended:
        fits = start.origin.queue or start.origin == origin
        (ending if fits and players.isdisjoint(start.human_ids) else later).append(start)
        players.update(start.human_ids)
    return ending, later
