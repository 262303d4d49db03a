"""Finishes or voids a game, once, and sends its result to the wallet and the lobby."""

from spades_engine.game import frames
from spades_engine.game.publisher import Publisher
from spades_engine.game_state import GameState
from spades_engine.metrics import EngineMetrics
from spades_engine.models import GameStatus
from spades_engine.store.games import GameStore
from spades_engine.store.outbox import Outbox, trace_delivery
from spades_engine.store.step_log import Fenced
from spades_proto.game_messages import CommandKind, GameCommand
from spades_proto.v2.bus_pb2 import GameResult
from spades_runtime.errors import Conflict, NotFound
from spades_runtime.logs import log
from spades_runtime.serialization import to_json

_VOID_SEQ = 0  # No step has this number, so the entry can't collide with a forfeit's.


class GameEnder:
    def __init__(
        self, games: GameStore, outbox: Outbox, publisher: Publisher, metrics: EngineMetrics
    ) -> None:
        self._games, self._outbox = games, outbox
        self._publisher, self._metrics = publisher, metrics

    async def finish(self, state: GameState) -> None:
        """Raises `Fenced` if the game had ended already."""
        result = GameResult(
            game_id=state.info.id,
            seq=state.seq + 1,
            outcome_json=to_json(state.outcome),
            stats_json=to_json(state.stats),
            abandoned_seats=state.abandoned,
            excused_seats=state.excused,
            cut_short=state.game.winners is None,
            taken_back=state.taken_back > 0,
            hands_json=to_json(state.game.results),
        )
        entry, rules = self._outbox.entry_for(result), state.info.setup.rules
        with trace_delivery(entry):
            if not await self._games.finish(entry):
                raise Fenced
            self._metrics.games_finished.labels(rules.game, rules.mode).inc()
            log.info("game_finished", scores=state.game.standing.scores)
            # First, so that a player who is told of a prize finds it paid, and the seat free.
            await self._outbox.deliver(entry)
            await self._publisher.broadcast(frames.result(state))

    async def void(self, game_id: str) -> None:
        """Needs no replay, so it also works on a game that has been set aside."""
        entry = self._outbox.entry_for(GameResult(game_id=game_id, seq=_VOID_SEQ, void=True))
        with trace_delivery(entry):
            if await self._games.void(entry):
                log.info("game_voided", game=game_id)
                await self._outbox.deliver(entry)
                await self._publisher.send_command(GameCommand(game_id, CommandKind.RELOAD))
            elif not (rows := await self._games.rows([game_id])):
                raise NotFound.of("game")
            elif rows[0].state != GameStatus.VOID:
                raise Conflict("game_over", "That game has finished, so it can't be voided.")
