"""Decides whether a missed turn was the player's own doing."""

from enum import Enum, auto

from spades_engine.turn_clock import TurnClock
from spades_proto.v1.bus_pb2 import Presence
from spades_runtime.bus import Bus, NoAnswer
from spades_runtime.clock import Clock
from spades_runtime.roll_call import roll_call

PATIENCE_SECONDS = 30
_SLACK_SECONDS = 1.0


class Verdict(Enum):
    MISSED = auto()
    ANOTHER_TURN = auto()


class Attendance:
    """One game's. `hung_up` holds the players who closed their socket of their own accord."""

    def __init__(self, game_id: str, bus: Bus, clock: Clock, turn_clock: TurnClock) -> None:
        self._game_id, self._bus, self._clock, self._turn_clock = game_id, bus, clock, turn_clock
        self.hung_up: set[str] = set()
        self._overdue: tuple[int, float] | None = None

    def excuse(self) -> None:
        """The platform has been at fault, so any time waited so far counts for nothing."""
        self._overdue = None

    async def wait_out(self, player_id: str, turn: int, seq: int) -> Verdict:
        due = self._turn_clock.ends_at
        while True:
            await self._clock.sleep_until(due)
            try:
                presence = await roll_call(self._bus, player_id)
            except NoAnswer:
                presence = None
            now = self._clock.now()
            if now - due > 2 * _SLACK_SECONDS or not self._bus.is_connected:
                self.excuse()
                return Verdict.ANOTHER_TURN
            if self._overdue is None or self._overdue[0] != turn:
                self._overdue = turn, now
            if now - self._overdue[1] >= PATIENCE_SECONDS:
                return Verdict.MISSED
            if presence:
                return Verdict.MISSED if self._had(seq, presence) else Verdict.ANOTHER_TURN
            if player_id in self.hung_up:
                return Verdict.MISSED
            due = now + _SLACK_SECONDS

    def _had(self, seq: int, presence: Presence) -> bool:
        was_shown = presence.game_id == self._game_id and presence.seq >= seq
        for_seconds = presence.shown_for_ms / 1000 + _SLACK_SECONDS
        return was_shown and for_seconds >= self._turn_clock.turn_seconds and not presence.acting
