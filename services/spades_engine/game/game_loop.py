"""A game in play. Each command is checked, committed to the log, and only then broadcast."""

import math
from collections import defaultdict
from collections.abc import Callable, Mapping

from spades_api.games import Saying
from spades_api.players import Player
from spades_api.server_frames import Said
from spades_engine.game import frames, referee
from spades_engine.game.hints import Hints
from spades_engine.game.inbox import Inbox, Interrupted, Reconnecting, Request, TimerFired
from spades_engine.game.missed_turns import MissedTurnJudge
from spades_engine.game.publisher import Publisher
from spades_engine.game.turn_clock import SPEEDS, TurnClock
from spades_engine.game.turn_timer import TurnTimer
from spades_engine.game_state import GameState
from spades_engine.metrics import EngineMetrics
from spades_engine.steps import Step, StepKind
from spades_engine.store.games import GameStore
from spades_engine.store.outbox import Outbox
from spades_engine.store.step_log import Fence, StepLog
from spades_proto.game_messages import SPECTATORS, BroadcastKind, CommandKind, DisconnectReason
from spades_proto.v2.bus_pb2 import CommandReply, GameResult
from spades_rules import IllegalAction
from spades_runtime.clock import Clock
from spades_runtime.errors import Conflict, OverLimit, Refusal, Unavailable
from spades_runtime.rate_limit import RateLimit
from spades_runtime.serialization import from_json
from spades_runtime.tasks import Tasks
from spades_runtime.tracing.spans import NO_SPAN


class GameLoop:
    def __init__(
        self,
        state: GameState,
        fence: Fence,
        inbox: Inbox,
        *,
        turn_clock: TurnClock,
        timer: TurnTimer,
        timeouts: MissedTurnJudge,
        hints: Hints,
        lease_is_current: Callable[[], bool],
        games: GameStore,
        step_log: StepLog,
        outbox: Outbox,
        publisher: Publisher,
        clock: Clock,
        tasks: Tasks,
        metrics: EngineMetrics,
    ) -> None:
        self.state = state.without_old_cards()
        self._id, self._fence, self._inbox = state.info.id, fence, inbox
        self._turn_clock, self._timer, self._timeouts = turn_clock, timer, timeouts
        self._hints, self._lease_is_current = hints, lease_is_current
        self._step_log, self._outbox, self._publisher = step_log, outbox, publisher
        self._clock, self._tasks, self._metrics = clock, tasks, metrics
        self._games, self._hands_read = games, dict[int, int]()
        self._talk_limits = defaultdict[int, RateLimit](lambda: RateLimit(3, per_second=0.25))
        # Only so that practice, which may be paused or undone without limit, can't fill the log.
        self._pause_limit = RateLimit(100, per_second=1 / 60)
        self._take_back_limit = RateLimit(100, per_second=1 / 10)

    async def play(self) -> None:
        """Runs until the game is over. After `Fenced` or `Unavailable`, read the log again."""
        try:
            await self._restart_turn()
            while not self.state.is_over:
                match await self._inbox.get():
                    case Request() as request if request.receipt is NO_SPAN:
                        await self._handle(request)
                    case Request() as request:
                        with request.receipt.child(request.command.kind, game_id=self._id):
                            await self._handle(request)
                    case TimerFired(number, step) if number == self._timer.number:
                        await self._handle_timer(step)
                    case Exception() as error:
                        raise error
                    case Reconnecting():
                        self._timeouts.forget_disconnects()
                    case Interrupted():
                        self._timeouts.reset_extension()
                        await self._restart_turn()
        finally:
            self._timer.cancel()

    async def _handle(self, request: Request) -> None:
        command = request.command
        if command.player_id == SPECTATORS:
            await self._send_views(BroadcastKind.VIEW, {SPECTATORS: None})
        elif command.kind is CommandKind.RENAME:
            self.state = self.state.renamed(command.player_id, command.value)
            await self._send_views(BroadcastKind.RESET, self.state.viewers)
        elif command.kind is CommandKind.SEAT:
            await self._seat(request)
        elif (seat := self.state.seats_by_player.get(command.player_id)) is None:
            await self._publisher.answer_unseated(request, self.state)
        else:
            try:
                await self._handle_seated(request, seat)
            except Unavailable:
                raise
            except Refusal as refusal:
                await self._publisher.refuse(request, refusal)
            except IllegalAction as error:
                await self._publisher.refuse(request, Conflict(error.code, str(error)))

    async def _handle_seated(self, request: Request, seat: int) -> None:  # noqa: C901 (a case each)
        command, state = request.command, self.state
        if command.socket_id:
            self._timeouts.note_activity(command.player_id)
        match command.kind:
            case CommandKind.ACT:
                await self._act(seat, command.turn, command.value)
                self._metrics.move_seconds.observe(self._clock.now() - request.received_at)
            case CommandKind.SYNC:
                await self._send_views(BroadcastKind.VIEW, {command.player_id: seat})
            case CommandKind.DISCONNECT:
                self._timeouts.note_disconnect(command.player_id, DisconnectReason(command.value))
            case CommandKind.BACK:
                await self._commit(referee.judge_back(state, seat))
            case CommandKind.PAUSE:
                await self._pause(seat)
            case CommandKind.RESUME:
                await self._commit(referee.judge_resume(state, seat))
            case CommandKind.READY:
                self._note_ready(seat, command.value)
            case CommandKind.SPEED if len(state.info.human_seats) == 1:
                is_hurried = bool(state.info.setup.tournament)
                self._turn_clock.speed = min(SPEEDS[command.value], 1 if is_hurried else math.inf)
            case CommandKind.PLAY_OUT:
                await self._play_out(seat, command.turn)
            case CommandKind.TAKE_BACK:
                await self._take_back(seat, command.value)
            case CommandKind.TALK:
                await self._talk(seat, command.value)
            case CommandKind.FORFEIT:
                await self._forfeit(request, seat)
            case CommandKind.END:
                await self._commit(referee.judge_end(state, seat))
                self._inbox.put_nowait(request)  # The runner answers it, once the game is paid.
            case CommandKind.HINT:
                referee.check_hint(state, seat)
                self._hints.give(request, state.game, seat)

    async def _act(self, seat: int, turn: int, action: str) -> None:
        if 0 <= turn < self.state.game.turn or turn == self.state.expired_turn:
            # Too late for that turn, but proof that the player is here.
            await self._commit(referee.judge_back(self.state, seat))
        await self._commit(referee.judge_act(self.state, seat, turn, action))

    async def _commit(self, step: Step | None) -> None:
        if step:
            after = self.state.after(step)
            await self._step_log.append(self._id, self._fence, after.seq, step)
            await self._advance(after, step)

    async def _advance(self, after: GameState, step: Step) -> None:
        """Moves to the state after a committed step, sets the timer, and broadcasts the update."""
        before, self.state = self.state, after
        if after.game.turn > before.game.turn:
            self._turn_clock.next_turn(before.game, after.game)
            self._timer.set(after)
        elif step.seat == after.game.to_act or before.pause != after.pause:
            match step.kind:
                case StepKind.AWAY | StepKind.FORFEIT if not after.pause:
                    self._turn_clock.run_out()
                case StepKind.PAUSE:
                    self._turn_clock.pause()
                case StepKind.RESUME:
                    self._turn_clock.resume()
            self._timer.set(after)
        await self._publisher.broadcast(self._frame_builder().update(before, step))
        if len(after.game.hands) > len(before.game.hands):
            self.state = after.without_old_cards()

    def _note_ready(self, seat: int, hand_number: str) -> None:
        state, scored = self.state, len(self.state.game.results)
        if hand_number != str(scored) or self._hands_read.get(seat) == scored:
            return
        self._hands_read[seat] = scored
        present = {*state.seats_by_player.values()} - state.away
        is_showing = not state.game.hand.tricks and self._clock.now() < self._turn_clock.starts_at
        if is_showing and all(self._hands_read.get(it) == scored for it in present):
            self._turn_clock.skip_pause()
            self._timer.set(state)

    async def _play_out(self, seat: int, turn: int) -> None:
        if step := referee.judge_play_out(self.state, seat, turn):
            game = self.state.game
            await self._commit(step)
            self._turn_clock.allow_for_playing_out(len(game.hand.held[seat]))
            while len(self.state.game.results) == len(game.results):
                await self._commit(Step(StepKind.AUTO, self.state.to_act, self.state.game.legal[0]))

    async def _take_back(self, seat: int, known_count: str) -> None:
        if step := referee.judge_take_back(self.state, seat, known_count):
            if not self._take_back_limit.allows(self._clock.now()):
                raise OverLimit("too_many_take_backs", "Wait a little before you take back more.")
            after = self.state.after(step)
            await self._step_log.append(self._id, self._fence, after.seq, step)
            self.state = after
            await self._restart_turn()

    async def _seat(self, request: Request) -> None:
        seat, player = request.command.turn, from_json(request.command.value, Player)
        if self.state.info.players[seat].bot:
            after = self.state.with_latecomer(seat, player)
            await self._games.seat(self._id, seat, player, after.info.plays_from[seat])
            self.state, self._turn_clock.speed = after, SPEEDS["normal"]
            if after.awaits_a_human and after.to_act == seat:
                self._turn_clock.restart()
            self._timer.set(after)
            await self._send_views(BroadcastKind.RESET, after.viewers)
        await self._publisher.answer(request, CommandReply())

    async def _pause(self, seat: int) -> None:
        idle_in_ms = round(1000 * (self._turn_clock.idle_at - self._clock.now()))
        step = referee.judge_pause(self.state, seat, self._clock.epoch_ms(), idle_in_ms)
        if step and not self._pause_limit.allows(self._clock.now()):
            raise OverLimit("too_many_pauses", "Wait a minute before you pause again.")
        await self._commit(step)

    async def _talk(self, seat: int, saying: str) -> None:
        if not self._talk_limits[seat].allows(self._clock.now()):
            raise OverLimit("too_much_talk", "Wait a few seconds before you say more.")
        await self._publisher.broadcast(frames.talk(Said(self._id, seat, Saying(saying))))

    async def _forfeit(self, request: Request, seat: int) -> None:
        step, player_id = Step(StepKind.FORFEIT, seat), request.command.player_id
        after = self.state.after(step)
        result = GameResult(
            game_id=self._id,
            seq=after.seq,
            forfeited_player_id=player_id,
            excused_seats=after.excused,
        )
        entry = self._outbox.entry_for(result)
        await self._step_log.append_with_result(entry, self._fence, step)
        await self._publisher.broadcast(frames.game_left(self._id, player_id))
        await self._advance(after, step)

        async def free_the_player() -> None:
            await self._outbox.deliver_in_its_trace(entry)
            await self._publisher.answer(request, CommandReply())

        self._tasks.spawn(free_the_player())

    async def _handle_timer(self, step: Step | None) -> None:
        # An engine that has been out of touch can't know what the player tried to do meanwhile.
        if step is None or (step.kind is StepKind.AWAY and not self._lease_is_current()):
            await self._restart_turn()
        else:
            await self._commit(step)

    async def _restart_turn(self) -> None:
        self._turn_clock.restart()
        self._timer.set(self.state)
        await self._send_views(BroadcastKind.RESET, self.state.viewers)

    async def _send_views(self, kind: BroadcastKind, seats: Mapping[str, int | None]) -> None:
        await self._publisher.broadcast(self._frame_builder().views(kind, seats))

    def _frame_builder(self) -> frames.FrameBuilder:
        return frames.FrameBuilder(self.state, self._turn_clock.countdown(), self._clock.epoch_ms())
