"""Decides whether a turn whose clock has run out was missed by the player, or by the platform."""

import asyncio
import contextlib
import math
from collections import defaultdict
from collections.abc import Collection
from enum import Enum

from spades_engine.game.turn_clock import TurnClock
from spades_proto.game_messages import DisconnectReason
from spades_proto.subjects import CAN_PLAYERS_CONNECT
from spades_proto.v2.bus_pb2 import Presence
from spades_runtime.bus.interface import Bus, NoAnswer
from spades_runtime.bus.player_messaging import PRESENCE_TIMEOUT_SECONDS, ask_presence
from spades_runtime.clock import Clock
from spades_runtime.rate_limit import RateLimit

MAX_EXTENSION_SECONDS = 30
EXTENSIONS_AT_ONCE, _SECONDS_PER_EXTENSION = 3, 600
NO_SHOW_SECONDS = 5
_SLACK_SECONDS = 1.0


class Verdict(Enum):
    MISSED = 1
    RESTART_TURN = 2


class MissedTurnJudge:
    """Judges one game's timeouts.

    A fault that the engine sees for itself always restarts the turn. One that it infers from the
    gateways' reports could be faked by a player, so each player gets only a few such extensions.
    """

    def __init__(self, game_id: str, bus: Bus, clock: Clock, turn_clock: TurnClock) -> None:
        self._game_id, self._bus, self._clock, self._turn_clock = game_id, bus, clock, turn_clock
        self._disconnected: dict[str, DisconnectReason] = {}
        self._reconnected_at: dict[str, float] = {}
        self._extension: tuple[int, float] | None = None
        self._extensions = defaultdict[str, RateLimit](
            lambda: RateLimit(EXTENSIONS_AT_ONCE, 1 / _SECONDS_PER_EXTENSION)
        )
        self._expected_by: dict[str, float] = {}

    def expect(self, player_ids: Collection[str]) -> None:
        """For a game that has started whether or not its players were there."""
        self._expected_by = dict.fromkeys(player_ids, self._clock.now() + NO_SHOW_SECONDS)

    async def is_no_show(self, player_id: str) -> bool:
        """Whether an expected player has still not come, so that the table need not wait."""
        if player_id not in self._expected_by:
            return False
        await self._clock.sleep_until(self._expected_by[player_id])
        try:
            is_absent = await ask_presence(self._bus, player_id) is None
        except NoAnswer:
            is_absent = False
        return self._expected_by.pop(player_id, None) is not None and is_absent

    def note_activity(self, player_id: str) -> None:
        self._expected_by.pop(player_id, None)
        if self._disconnected.pop(player_id, None) is not None:
            self._reconnected_at[player_id] = self._clock.now()

    def note_disconnect(self, player_id: str, reason: DisconnectReason) -> None:
        if reason is DisconnectReason.REPLACED:
            self._reconnected_at[player_id] = self._clock.now()
        else:
            self._disconnected[player_id] = reason

    def forget_disconnects(self) -> None:
        """For when an outage may be stopping disconnected players from coming back."""
        self._disconnected.clear()
        self._expected_by.clear()

    def reset_extension(self) -> None:
        """The platform has been at fault, so the extension that is running no longer counts."""
        self._extension = None
        self._expected_by.clear()

    async def wait_for_verdict(
        self, player_id: str, others: Collection[str], turn: int, seq: int
    ) -> Verdict:
        due = self._turn_clock.ends_at
        while True:
            await self._clock.sleep_until(due)
            presence = await self._presence_of(player_id)
            if self._clock.now() - due > 2 * _SLACK_SECONDS or not self._bus.is_connected:
                self.reset_extension()
                return Verdict.RESTART_TURN
            is_connected = presence is not None and not presence.silent
            if presence and is_connected:
                verdict = self._judge_connected(player_id, presence, seq)
            else:
                verdict = await self._judge_disconnected(
                    player_id, others, is_silent=bool(presence)
                )
            if verdict is Verdict.MISSED:
                return verdict
            if not self._may_extend(player_id, turn):
                if is_connected or await self._can_players_connect():
                    return Verdict.MISSED
                self.reset_extension()
                return Verdict.RESTART_TURN
            if verdict:
                return verdict
            due = self._clock.now() + _SLACK_SECONDS

    def _judge_connected(self, player_id: str, presence: Presence, seq: int) -> Verdict | None:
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
        is_own_doing = player_id in self._disconnected or reconnected_at >= turn_clock.starts_at
        return Verdict.MISSED if is_own_doing else Verdict.RESTART_TURN

    async def _judge_disconnected(
        self, player_id: str, others: Collection[str], *, is_silent: bool
    ) -> Verdict | None:
        """None while the platform may be what keeps them away."""
        reason = self._disconnected.get(player_id)
        if reason is DisconnectReason.CLOSED:
            return Verdict.MISSED
        if reason is DisconnectReason.LOST or is_silent:
            presences = await asyncio.gather(*map(self._presence_of, others))
            if any(presence and not presence.silent for presence in presences):
                return Verdict.MISSED
            # Every link is down, as when a proxy fails, so waiting holds nobody up.
            self._disconnected.pop(player_id, None)
        return None

    def _may_extend(self, player_id: str, turn: int) -> bool:
        now = self._clock.now()
        if self._extension is None or self._extension[0] != turn:
            if not self._extensions[player_id].allows(now):
                return False
            self._extension = turn, now
        return now - self._extension[1] < MAX_EXTENSION_SECONDS

    async def _can_players_connect(self) -> bool:
        with contextlib.suppress(NoAnswer):
            await self._bus.request(CAN_PLAYERS_CONNECT, b"", timeout=PRESENCE_TIMEOUT_SECONDS)
            return True
        return False

    async def _presence_of(self, player_id: str) -> Presence | None:
        with contextlib.suppress(NoAnswer):
            return await ask_presence(self._bus, player_id)
        return None
