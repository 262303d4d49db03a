"""One game's task: loads it, has it dealt and played, and ends it.

On any doubt the task stops, and the next one reads the log again.
"""

import contextlib
from collections.abc import Callable

import structlog

from spades_engine.ended.cache import EndedGameCache
from spades_engine.game import frames
from spades_engine.game.game_ender import GameEnder
from spades_engine.game.game_loop import GameLoop
from spades_engine.game.inbox import Idle, Inbox
from spades_engine.game.publisher import Publisher
from spades_engine.game.seed_countdown import SeedCountdown
from spades_engine.game_info import GameInfo
from spades_engine.game_state import GameState
from spades_engine.metrics import EngineMetrics
from spades_engine.models import GameStatus
from spades_engine.store.games import GameStore
from spades_engine.store.loading import GameWithLog, Replayer, Unreplayable
from spades_engine.store.step_log import Fence, Fenced
from spades_proto.game_messages import BroadcastKind
from spades_runtime.errors import Conflict
from spades_runtime.logs import log
from spades_runtime.tasks import Tasks
from spades_runtime.tracing.spans import Span, current_span

_SET_ASIDE = Conflict(
    "set_aside", "This game has hit a fault and is on hold. An operator can return the entries."
)
_SET_ASIDE_QUIET_MS = 30_000


class GameRunner:
    def __init__(
        self,
        game_id: str,
        fence: Fence,
        *,
        new_countdown: Callable[[GameInfo, Fence, Inbox], SeedCountdown],
        new_game_loop: Callable[[GameState, Fence, Inbox], GameLoop],
        games: GameStore,
        replayer: Replayer,
        ended: EndedGameCache,
        ender: GameEnder,
        publisher: Publisher,
        tasks: Tasks,
        metrics: EngineMetrics,
    ) -> None:
        self._id, self._fence = game_id, fence
        self._new_countdown, self._new_game_loop = new_countdown, new_game_loop
        self._games, self._replayer, self._ended = games, replayer, ended
        self._ender, self._publisher, self._metrics = ender, publisher, metrics
        self.inbox, self.cannot_replay = Inbox(), False
        self.task = tasks.spawn(self._run(current_span()))

    async def _run(self, cause: Span) -> None:
        structlog.contextvars.bind_contextvars(game=self._id)
        with cause.child("load game", game_id=self._id):
            saved = await self._games.read(self._id)
        try:
            if saved and saved.row.state == GameStatus.SET_ASIDE:
                await self._retry_set_aside(saved)
            elif saved and saved.row.state == GameStatus.LIVE:
                await self._play(await self._replay_or_deal(saved))
            else:
                await self._answer_late_requests(saved)
        except Idle:
            await self._ender.void(self._id)
        except Fenced:
            self._metrics.steps_refused.inc()
            log.warning("game_dropped")
        except Unreplayable as error:
            self.cannot_replay = True
            await self._games.set_aside(self._id)
            log.error("game_set_aside", reason=str(error))

    async def _replay_or_deal(self, saved: GameWithLog) -> GameState:
        if saved.log:
            return await self._replayer.replay(saved)
        countdown = self._new_countdown(saved.info(), self._fence, self.inbox)
        return await countdown.deal(saved.row.created_ms)

    async def _retry_set_aside(self, saved: GameWithLog) -> None:
        """An older release may have set it aside, for holding something that this one knows."""
        if await self._replayer.can_play(saved):
            await self._games.reactivate(self._id)
            log.info("game_brought_back")
            await self._play(await self._replay_or_deal(saved))
        else:
            self.cannot_replay = True
            for request in self.inbox.take_requests():
                await self._publisher.refuse(request, _SET_ASIDE, _SET_ASIDE_QUIET_MS)

    async def _play(self, state: GameState) -> None:
        live, rules = self._new_game_loop(state, self._fence, self.inbox), state.info.setup.rules
        with self._metrics.games.labels(rules.game, rules.mode).track_inprogress():
            await live.play()
        await self._ender.finish(live.state)
        await self._answer_with_result(live.state)

    async def _answer_late_requests(self, saved: GameWithLog | None) -> None:
        """For a game that has ended, or does not exist."""
        if saved and saved.row.state == GameStatus.FINISHED:
            await self._answer_with_result((await self._ended.get(self._id)).state)
        elif saved:
            with contextlib.suppress(Unreplayable):  # They are then told only that it has ended.
                await self._publisher.broadcast(frames.voided(saved.info()))
        for request in self.inbox.take_requests():
            await self._publisher.answer_unseated(request, None)

    async def _answer_with_result(self, state: GameState) -> None:
        """Each socket that asks after the end is sent the last view, and then the result."""
        builder = frames.FrameBuilder(state, countdown=None, now_ms=0)
        for request in self.inbox.take_requests():
            player_id = request.command.player_id
            if player_id in state.viewers and not request.message.reply:
                own_seat = {player_id: state.viewers[player_id]}
                await self._publisher.broadcast(builder.views(BroadcastKind.VIEW, own_seat))
                await self._publisher.broadcast(frames.result(state))
            else:
                await self._publisher.answer_unseated(request, state)
