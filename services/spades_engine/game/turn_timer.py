"""Waits for the next step that no player makes: a bot's move, a forced bid, a missed turn."""

import asyncio
from typing import NoReturn

from spades_engine.game.bot_client import AUTOMATIC, BotClient
from spades_engine.game.inbox import Idle, Inbox, TimerFired
from spades_engine.game.missed_turns import MissedTurnJudge, Verdict
from spades_engine.game.referee import LONGEST_PAUSE_MS
from spades_engine.game.turn_clock import TurnClock
from spades_engine.game_state import GameState
from spades_engine.steps import Step, StepKind
from spades_rules import view_of
from spades_runtime.clock import Clock
from spades_runtime.tasks import Tasks


class TurnTimer:
    """Puts a `TimerFired` in the inbox. One whose number is not the timer's is out of date."""

    def __init__(
        self,
        inbox: Inbox,
        turn_clock: TurnClock,
        timeouts: MissedTurnJudge,
        bots: BotClient,
        clock: Clock,
        tasks: Tasks,
    ) -> None:
        self._inbox, self._turn_clock, self._timeouts = inbox, turn_clock, timeouts
        self._bots, self._clock, self._tasks = bots, clock, tasks
        self._task: asyncio.Task[None] | None = None
        self._awaiting_human_in: GameState | None = None
        self._sleeps_until = 0.0
        self.number = 0

    def set(self, state: GameState) -> None:
        # From one human's turn to the next the deadline mostly moves later, so the task sleeps on.
        # In a tournament it has to look for each player who may not have come.
        may_sleep_on = (
            self._sleeps_until <= self._turn_clock.ends_at and not state.info.setup.tournament
        )
        if self._awaiting_human_in and state.awaits_a_human and may_sleep_on:
            self._awaiting_human_in = state
            return
        self.cancel()
        if not state.is_over:
            self._awaiting_human_in = state if state.awaits_a_human else None
            self._task = self._tasks.spawn(self._fire(self.number, state))

    def cancel(self) -> None:
        self.number, self._awaiting_human_in = self.number + 1, None
        if self._task:
            self._task.cancel()
            self._task = None  # Its traceback refers to this timer, and would keep it in memory.

    async def _fire(self, number: int, state: GameState) -> None:
        waiting = self._wait_for_human if state.awaits_a_human else self._automatic_step
        try:
            self._inbox.put_nowait(TimerFired(number, await waiting(state)))
        except Exception as error:  # noqa: BLE001 (the game must not go on waiting for us)
            self._inbox.put_nowait(error)

    async def _wait_for_human(self, state: GameState) -> Step | None:
        clock = self._clock
        if not self._turn_clock.is_timed:
            await self._wait_until_idle()
        if await self._timeouts.is_no_show(state.info.players[state.to_act].id):
            return Step(StepKind.AWAY, state.to_act)
        while clock.now() < self._turn_clock.ends_at:
            self._sleeps_until = self._turn_clock.ends_at
            await clock.sleep_until(self._sleeps_until)
        state, self._awaiting_human_in = self._awaiting_human_in or state, None
        player_id = state.info.players[state.to_act].id
        others = state.seats_by_player.keys() - {player_id}
        verdict = await self._timeouts.wait_for_verdict(
            player_id, others, state.game.turn, state.seq
        )
        return Step(StepKind.AWAY, state.to_act) if verdict is Verdict.MISSED else None

    async def _wait_until_idle(self) -> NoReturn:
        while self._clock.now() < self._turn_clock.idle_at:
            await self._clock.sleep_until(self._turn_clock.idle_at)
        raise Idle

    async def _automatic_step(self, state: GameState) -> Step:
        clock, info, seat = self._clock, state.info, state.to_act
        if pause := state.pause:
            if info.is_practice:
                await self._wait_until_idle()
            left_ms = min(LONGEST_PAUSE_MS, int(pause.value) - clock.epoch_ms())
            await clock.sleep_until(clock.now() + left_ms / 1000)
            return Step(StepKind.RESUME, pause.seat)
        if state.is_bid_forced:
            return Step(StepKind.AUTO, seat, state.game.legal[0])
        level = info.setup.bot_level if state.is_played_by_a_bot(seat) else AUTOMATIC
        action = (
            await self._bots.decide(view_of(state.game, seat), level, self._turn_clock.speed)
        ).action
        await clock.sleep_until(self._turn_clock.bot_acts_at)
        return Step(StepKind.AUTO, seat, action)
