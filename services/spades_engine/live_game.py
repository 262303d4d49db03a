"""One running game. Commit, then tell: nothing leaves here before it is on disk."""

import asyncio
from collections import defaultdict

from spades_ai import Level
from spades_api.games import Hint, Saying
from spades_api.server_frames import Said
from spades_engine import news, referee
from spades_engine.alarm import Alarm
from spades_engine.attendance import Attendance
from spades_engine.inbox import Asked, Due, Inbox, Interrupted, Knock
from spades_engine.journal import Fence
from spades_engine.position import Position, Step, StepKind
from spades_engine.refusals import refuse, turn_away
from spades_engine.turn_clock import TurnClock
from spades_engine.workshop import Workshop
from spades_proto.moves import SPECTATORS, Ask, HangUp, NewsKind
from spades_proto.v2.answer_pb2 import Answer
from spades_proto.v2.bus_pb2 import GameResult
from spades_rules import IllegalAction, view_of
from spades_runtime.errors import Conflict, OverLimit, Refusal, Unavailable
from spades_runtime.rate_limit import RateLimit
from spades_runtime.serialization import to_json


class LiveGame:
    def __init__(self, shop: Workshop, fence: Fence, position: Position, inbox: Inbox) -> None:
        self._shop, self._fence, self._inbox = shop, fence, inbox
        self.position = position.abridged()
        self._id, setup = position.charter.id, position.charter.setup
        self._turn_clock = TurnClock(shop.clock, shop.pace, setup.turn_seconds, position.game)
        self._attendance = Attendance(self._id, shop.bus, shop.clock, self._turn_clock)
        self._talk_limits = defaultdict[int, RateLimit](lambda: RateLimit(3, per_second=0.25))
        # Only so that practice, which may be paused without limit, can't fill the log.
        self._pause_limit = RateLimit(100, per_second=1 / 60)
        self._hint: tuple[int, asyncio.Task[str]] | None = None
        self._alarm = Alarm(shop, self._turn_clock, self._attendance, inbox)

    async def play(self) -> None:
        """Until the game is over. After `Fenced` or `Unavailable`, read the log again."""
        try:
            await self._give_a_full_turn()
            while not self.position.is_over:
                match await self._inbox.get():
                    case Asked() as asked:
                        await self._hear(asked)
                    case Due(number, step) if number == self._alarm.number:
                        await self._do_what_is_due(step)
                    case Exception() as error:
                        raise error
                    case Knock():
                        self._attendance.forgive_hang_ups()
                    case Interrupted():
                        self._attendance.excuse()
                        await self._give_a_full_turn()
        finally:
            self._alarm.silence()

    async def _hear(self, asked: Asked) -> None:
        if asked.command.player_id == SPECTATORS:
            await self._shop.tell(self._bulletin().views(NewsKind.VIEW, {SPECTATORS: None}))
            return
        if asked.command.ask is Ask.RENAME:
            self.position = self.position.renamed(asked.command.player_id, asked.command.value)
            await self._shop.tell(self._bulletin().views(NewsKind.RESET, self.position.readers))
            return
        if (seat := self.position.seats_by_player.get(asked.command.player_id)) is None:
            await turn_away(self._shop, asked, self.position)
            return
        try:
            await self._obey(asked, seat)
        except Unavailable:
            raise
        except Refusal as refusal:
            await refuse(self._shop, asked, refusal)
        except IllegalAction as error:
            await refuse(self._shop, asked, Conflict(error.code, str(error)))

    async def _obey(self, asked: Asked, seat: int) -> None:  # noqa: C901 (a case for each command)
        command, position = asked.command, self.position
        if command.socket_id:
            self._attendance.hear_from(command.player_id)
        match command.ask:
            case Ask.ACT:
                await self._act(seat, command.turn, command.value)
                self._shop.metrics.move_seconds.observe(self._shop.clock.now() - asked.at)
            case Ask.SYNC:
                own_seat = {command.player_id: seat}
                await self._shop.tell(self._bulletin().views(NewsKind.VIEW, own_seat))
            case Ask.HANG_UP:
                self._attendance.note_hang_up(command.player_id, HangUp(command.value))
            case Ask.BACK:
                await self._take(referee.judge_back(position, seat))
            case Ask.PAUSE:
                await self._pause(seat)
            case Ask.RESUME:
                await self._take(referee.judge_resume(position, seat))
            case Ask.TALK:
                if not self._talk_limits[seat].allows(self._shop.clock.now()):
                    raise OverLimit("too_much_talk", "Wait a few seconds before you say more.")
                await self._shop.tell(news.talk_news(Said(self._id, seat, Saying(command.value))))
            case Ask.FORFEIT:
                await self._forfeit(asked, seat)
            case Ask.END:
                await self._take(referee.judge_end(position, seat))
                self._inbox.put_nowait(asked)  # Answered with the latecomers, once it is paid.
            case Ask.HINT:
                referee.check_hint(position, seat)
                self._give_hint(asked, seat)

    async def _act(self, seat: int, turn: int, action: str) -> None:
        if 0 <= turn < self.position.game.turn or turn == self.position.expired_turn:
            # Too late for that turn, but proof that the player is here.
            await self._take(referee.judge_back(self.position, seat))
        await self._take(referee.judge_act(self.position, seat, turn, action))

    async def _pause(self, seat: int) -> None:
        clock = self._shop.clock
        idle_in_ms = round(1000 * (self._turn_clock.idle_at - clock.now()))
        step = referee.judge_pause(self.position, seat, clock.epoch_ms(), idle_in_ms)
        if step and not self._pause_limit.allows(clock.now()):
            raise OverLimit("too_many_pauses", "Wait a minute before you pause again.")
        await self._take(step)

    async def _forfeit(self, asked: Asked, seat: int) -> None:
        shop, step, player_id = self._shop, Step(StepKind.FORFEIT, seat), asked.command.player_id
        after = self.position.after(step)
        result = GameResult(
            game_id=self._id,
            seq=after.seq,
            forfeited_player_id=player_id,
            excused_seats=after.excused,
        )
        entry = shop.outbox.entry_for(result)
        await shop.journal.append_with(entry, self._fence, step)
        await self._shop.tell(news.dismissal_news(self._id, player_id))
        await self._move_on(after, step)

        async def free_the_player() -> None:
            await shop.outbox.deliver(entry)
            await asked.answer(shop.bus, Answer())

        shop.tasks.spawn(free_the_player())

    def _give_hint(self, asked: Asked, seat: int) -> None:
        shop, game = self._shop, self.position.game
        # One search for a turn, however often it is asked for: the workers have tables to play.
        if self._hint is None or self._hint[0] != game.turn:
            search = shop.stand_in.decide(view_of(game, seat), Level.EXPERT)
            self._hint = game.turn, shop.tasks.spawn(search)

        async def answer(search: asyncio.Task[str]) -> None:
            hint = Hint(game.turn, await search)
            await asked.answer(shop.bus, Answer(json=to_json(hint)))

        shop.tasks.spawn(answer(self._hint[1]))

    async def _do_what_is_due(self, step: Step | None) -> None:
        # An engine that has been out of touch can't know what the player tried to do meanwhile.
        if step is None or (step.kind is StepKind.AWAY and not self._shop.leases.are_current):
            await self._give_a_full_turn()
        else:
            await self._take(step)

    async def _take(self, step: Step | None) -> None:
        if step:
            after = self.position.after(step)
            await self._shop.journal.append(self._id, self._fence, after.seq, step)
            await self._move_on(after, step)

    async def _move_on(self, after: Position, step: Step) -> None:
        before, self.position = self.position, after
        if after.game.turn > before.game.turn:
            self._turn_clock.next_turn(before.game, after.game)
            self._alarm.set(self.position)
        elif step.seat == after.game.to_act or before.pause != after.pause:
            match step.kind:
                case StepKind.AWAY | StepKind.FORFEIT if not after.pause:
                    self._turn_clock.run_out()
                case StepKind.PAUSE:
                    self._turn_clock.pause()
                case StepKind.RESUME:
                    self._turn_clock.resume()
            self._alarm.set(self.position)
        self._shop.metrics.steps[step.kind].inc()
        await self._shop.tell(self._bulletin().update(before, step))
        if len(after.game.hands) > len(before.game.hands):
            self.position = after.abridged()

    async def _give_a_full_turn(self) -> None:
        self._turn_clock.restart()
        self._alarm.set(self.position)
        await self._shop.tell(self._bulletin().views(NewsKind.RESET, self.position.readers))

    def _bulletin(self) -> news.Bulletin:
        now_ms = self._shop.clock.epoch_ms()
        return news.Bulletin(self.position, self._turn_clock.countdown(), now_ms)
