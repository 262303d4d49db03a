"""What a game does when no player does anything: a bot's move, a forced bid, a missed turn."""

import asyncio
from typing import NoReturn

from spades_engine.attendance import Attendance, Verdict
from spades_engine.inbox import Due, Idle, Inbox
from spades_engine.position import Position, Step, StepKind
from spades_engine.referee import LONGEST_PAUSE_MS
from spades_engine.stand_in import AUTOMATIC
from spades_engine.turn_clock import TurnClock
from spades_engine.workshop import Workshop
from spades_rules import view_of


class Alarm:
    """Puts a `Due` in the inbox. One whose number is no longer the alarm's is out of date."""

    def __init__(
        self, shop: Workshop, turn_clock: TurnClock, attendance: Attendance, inbox: Inbox
    ) -> None:
        self._shop, self._turn_clock, self._attendance = shop, turn_clock, attendance
        self._inbox = inbox
        self._task: asyncio.Task[None] | None = None
        self._dozing_over: Position | None = None
        self.number = 0

    def set(self, position: Position) -> None:
        # From one human's turn to the next the deadline only moves later, so the task sleeps on.
        if self._dozing_over and position.awaits_a_human:
            self._dozing_over = position
            return
        self.silence()
        if not position.is_over:
            self._dozing_over = position if position.awaits_a_human else None
            self._task = self._shop.tasks.spawn(self._ring(self.number, position))

    def silence(self) -> None:
        self.number, self._dozing_over = self.number + 1, None
        if self._task:
            self._task.cancel()
            self._task = None  # Its traceback leads back here, and would keep an ended game.

    async def _ring(self, number: int, position: Position) -> None:
        waiting = self._wait_for_a_human if position.awaits_a_human else self._stand_in
        try:
            self._inbox.put_nowait(Due(number, await waiting(position)))
        except Exception as error:  # noqa: BLE001 (the game must not go on waiting for us)
            self._inbox.put_nowait(error)

    async def _wait_for_a_human(self, position: Position) -> Step | None:
        clock = self._shop.clock
        if not self._turn_clock.is_timed:
            await self._wait_until_idle()
        while clock.now() < self._turn_clock.ends_at:
            await clock.sleep_until(self._turn_clock.ends_at)
        position, self._dozing_over = self._dozing_over or position, None
        player_id = position.charter.players[position.to_act].id
        others = position.seats_by_player.keys() - {player_id}
        verdict = await self._attendance.wait_out(
            player_id, others, position.game.turn, position.seq
        )
        return Step(StepKind.AWAY, position.to_act) if verdict is Verdict.MISSED else None

    async def _wait_until_idle(self) -> NoReturn:
        while self._shop.clock.now() < self._turn_clock.idle_at:
            await self._shop.clock.sleep_until(self._turn_clock.idle_at)
        raise Idle

    async def _stand_in(self, position: Position) -> Step:
        clock, charter, seat = self._shop.clock, position.charter, position.to_act
        if pause := position.pause:
            if charter.is_practice:
                await self._wait_until_idle()
            left_ms = min(LONGEST_PAUSE_MS, int(pause.value) - clock.epoch_ms())
            await clock.sleep_until(clock.now() + left_ms / 1000)
            return Step(StepKind.RESUME, pause.seat)
        if position.is_bid_forced:
            return Step(StepKind.AUTO, seat, position.game.legal[0])
        level = charter.setup.bot_level if charter.players[seat].bot else AUTOMATIC
        action = await self._shop.stand_in.decide(view_of(position.game, seat), level)
        await clock.sleep_until(self._turn_clock.bot_acts_at)
        return Step(StepKind.AUTO, seat, action)
