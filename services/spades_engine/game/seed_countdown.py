"""The countdown to the deal, in which the players add their randomness to the engine's seed.

Nothing of it is stored until it ends. A new owner asks again, and deals once all have answered.
"""

from spades_engine.game import frames
from spades_engine.game.inbox import Inbox, Request, TimerFired
from spades_engine.game.publisher import Publisher
from spades_engine.game_info import GameInfo
from spades_engine.game_state import GameState
from spades_engine.steps import Step, StepKind
from spades_engine.store.step_log import Fence, StepLog
from spades_proto.game_messages import SPECTATORS, CommandKind
from spades_runtime.clock import Clock
from spades_runtime.tasks import Tasks

COUNTDOWN_SECONDS = 2.0
# With the pauses turned off, clients still need a moment to answer.
_MIN_COUNTDOWN_SECONDS = 0.25
_MAX_DEFERRED_FROM_UNSEATED = 32


class SeedCountdown:
    def __init__(
        self,
        info: GameInfo,
        fence: Fence,
        inbox: Inbox,
        *,
        step_log: StepLog,
        publisher: Publisher,
        clock: Clock,
        tasks: Tasks,
        pace: float,
    ) -> None:
        self._info, self._fence, self._inbox = info, fence, inbox
        self._step_log, self._publisher, self._clock, self._tasks = (
            step_log,
            publisher,
            clock,
            tasks,
        )
        self._seats = info.human_seats
        self._contributions = [""] * len(info.players)
        self._deferred: dict[tuple[str, CommandKind], Request] = {}
        self._countdown_ends_at = clock.now() + COUNTDOWN_SECONDS * pace
        self._deals_at = max(self._countdown_ends_at, clock.now() + _MIN_COUNTDOWN_SECONDS)

    async def deal(self, created_ms: int) -> GameState:
        self._countdown_ends_at -= max(0, self._clock.epoch_ms() - created_ms) / 1000
        timer = self._tasks.spawn(self._fire_timer())
        try:
            await self._announce(*self._seats, SPECTATORS)
            await self._gather_contributions()
        finally:
            timer.cancel()
        if self._info.setup.shared_deal:  # Or each table would have deals of its own.
            self._contributions = [""] * len(self._contributions)
        step = Step(StepKind.DEAL, 0, ",".join(self._contributions))
        state = GameState.dealt(self._info, step)
        await self._step_log.append(self._info.id, self._fence, state.seq, step)
        for request in self._deferred.values():
            self._inbox.put_nowait(request)
        return state

    async def _gather_contributions(self) -> None:
        while not self._can_deal_early():
            match await self._inbox.get():
                case TimerFired():
                    return
                case Request() as request:
                    await self._handle(request)

    def _can_deal_early(self) -> bool:
        all_are_in = all(self._contributions[seat] for seat in self._seats.values())
        return all_are_in and self._clock.now() >= self._countdown_ends_at

    async def _handle(self, request: Request) -> None:
        command = request.command
        seat = self._seats.get(command.player_id)
        if command.kind is CommandKind.CONTRIBUTE and seat is not None:
            self._contributions[seat] = self._contributions[seat] or command.value
        elif command.kind is CommandKind.SYNC and (
            seat is not None or command.player_id == SPECTATORS
        ):
            await self._announce(command.player_id)
        elif seat is not None or len(self._deferred) < _MAX_DEFERRED_FROM_UNSEATED:
            # Only the latest of each kind, so that a flood of one can't push out a disconnect.
            self._deferred[command.player_id, command.kind] = request

    async def _announce(self, *viewers: str) -> None:
        left_ms = max(0, round(1000 * (self._deals_at - self._clock.now())))
        await self._publisher.broadcast(frames.opening(self._info, viewers, left_ms))

    async def _fire_timer(self) -> None:
        await self._clock.sleep_until(self._deals_at)
        self._inbox.put_nowait(TimerFired(timer_number=-1, step=None))
