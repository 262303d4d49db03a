"""Decides whether a turn whose clock has run out was missed by the player, or by the platform."""

import asyncio
import contextlib
import math
from collections import defaultdict
from collections.abc import Collection
from enum import Enum, auto

from spades_engine.turn_clock import TurnClock
from spades_proto.moves import HangUp
from spades_proto.v2.bus_pb2 import Presence
from spades_runtime.bus.interface import Bus, NoAnswer
from spades_runtime.bus.presence import ask_presence
from spades_runtime.clock import Clock
from spades_runtime.rate_limit import RateLimit

PATIENCE_SECONDS = 30
EXTENSIONS_AT_ONCE, _SECONDS_TO_EARN_AN_EXTENSION = 3, 600
_SLACK_SECONDS = 1.0


class Verdict(Enum):
    MISSED = auto()
    ANOTHER_TURN = auto()


class Attendance:
    """One game's.

    A fault that the engine sees for itself always gives another turn. One that it has to infer from
    the gateways' word might be a player's trick, so each player gets only a few such extensions.
    """

    def __init__(self, game_id: str, bus: Bus, clock: Clock, turn_clock: TurnClock) -> None:
        self._game_id, self._bus, self._clock, self._turn_clock = game_id, bus, clock, turn_clock
        self._gone: dict[str, HangUp] = {}
        self._reconnected_at: dict[str, float] = {}
        self._overdue: tuple[int, float] | None = None
        self._extensions = defaultdict[str, RateLimit](
            lambda: RateLimit(EXTENSIONS_AT_ONCE, 1 / _SECONDS_TO_EARN_AN_EXTENSION)
        )

    def hear_from(self, player_id: str) -> None:
        if self._gone.pop(player_id, None) is not None:
            self._reconnected_at[player_id] = self._clock.now()

    def note_hang_up(self, player_id: str, how: HangUp) -> None:
        if how is HangUp.REPLACED:
            self._reconnected_at[player_id] = self._clock.now()
        else:
            self._gone[player_id] = how

    def forgive_hang_ups(self) -> None:
        """Those who have left may be trying to come back, and the platform is keeping them out."""
        self._gone.clear()

    def excuse(self) -> None:
        """The platform has been at fault, so any time waited so far counts for nothing."""
        self._overdue = None

    async def wait_out(
        self, player_id: str, others: Collection[str], turn: int, seq: int
    ) -> Verdict:
        due = self._turn_clock.ends_at
        while True:
            await self._clock.sleep_until(due)
            presence = await self._presence_of(player_id)
            if self._clock.now() - due > 2 * _SLACK_SECONDS or not self._bus.is_connected:
                self.excuse()
                return Verdict.ANOTHER_TURN
            if presence and not presence.silent:
                verdict = self._judge_the_present(player_id, presence, seq)
            else:
                verdict = await self._judge_the_absent(player_id, others, is_silent=bool(presence))
            if verdict is Verdict.MISSED or not self._may_extend(player_id, turn):
                return Verdict.MISSED
            if verdict:
                return verdict
            due = self._clock.now() + _SLACK_SECONDS

    def _judge_the_present(self, player_id: str, presence: Presence, seq: int) -> Verdict | None:
        """None while an action that was sent in time is still on its way."""
        turn_clock = self._turn_clock
        overdue_seconds = self._clock.now() - turn_clock.ends_at
        if presence.acting and presence.acting_for_ms / 1000 + _SLACK_SECONDS >= overdue_seconds:
            return None
        was_shown = presence.game_id == self._game_id and presence.seq >= seq
        if was_shown and presence.shown_for_ms / 1000 + _SLACK_SECONDS >= turn_clock.turn_seconds:
            return Verdict.MISSED
        # They saw only a part of the turn. If they changed sockets themselves, that is why.
        reconnected_at = self._reconnected_at.get(player_id, -math.inf)
        is_own_doing = player_id in self._gone or reconnected_at >= turn_clock.starts_at
        return Verdict.MISSED if is_own_doing else Verdict.ANOTHER_TURN

    async def _judge_the_absent(
        self, player_id: str, others: Collection[str], *, is_silent: bool
    ) -> Verdict | None:
        """None while the platform may be what keeps them away."""
        how = self._gone.get(player_id)
        if how is HangUp.CLOSED:
            return Verdict.MISSED
        if how is HangUp.LOST or is_silent:
            presences = await asyncio.gather(*map(self._presence_of, others))
            if any(presence and not presence.silent for presence in presences):
                return Verdict.MISSED
            # Every link is down, as when a proxy fails. Nor is anyone kept waiting.
            self._gone.pop(player_id, None)
        return None

    def _may_extend(self, player_id: str, turn: int) -> bool:
        now = self._clock.now()
        if self._overdue is None or self._overdue[0] != turn:
            if not self._extensions[player_id].allows(now):
                return False
            self._overdue = turn, now
        return now - self._overdue[1] < PATIENCE_SECONDS

    async def _presence_of(self, player_id: str) -> Presence | None:
        with contextlib.suppress(NoAnswer):
            return await ask_presence(self._bus, player_id)
        return None
