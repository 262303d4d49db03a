"""When a turn begins and ends, after the pauses that let people follow the game."""

from spades_api.games import Countdown
from spades_api.setup import NO_CLOCK
from spades_engine.game.time_reserves import TimeReserves
from spades_rules import Game
from spades_runtime.clock import Clock

IDLE_SECONDS = 3600
_FIRST_DEAL_SECONDS = 2.0
_TRICK_SECONDS = 1.2
_SCORE_SECONDS = 5.0
_BOT_SECONDS, _BOT_SECONDS_IN_THE_LAST_TRICK = 0.7, 0.25
_PLAYED_OUT_TRICK_SECONDS = 0.5
SPEEDS = {"slow": 1.5, "normal": 1.0, "fast": 0.25}


class TurnClock:
    def __init__(
        self,
        clock: Clock,
        pace: float,
        turn_seconds: float,
        game: Game,
        reserves: TimeReserves | None = None,
    ) -> None:
        self._clock, self._pace, self.turn_seconds = clock, pace, turn_seconds
        self._reserves, self._seat = reserves, game.to_act
        self.starts_at = self.ends_at = 0.0
        self.speed, self._bot_seconds = SPEEDS["normal"], _BOT_SECONDS
        """Scales the wait for a bot and after a trick. A score takes as long at any speed."""
        self._moved_at = self._paused_at = clock.now()
        self.restart(_FIRST_DEAL_SECONDS if game.turn == 0 else 0)

    @property
    def is_timed(self) -> bool:
        return self.turn_seconds != NO_CLOCK

    @property
    def bot_acts_at(self) -> float:
        return self.starts_at + self._bot_seconds * self._pace * self.speed

    @property
    def idle_at(self) -> float:
        """When a game that waits for its only player is voided."""
        return self._moved_at + IDLE_SECONDS

    def restart(self, pause_seconds: float = 0) -> None:
        """A full turn, after this pause and any that is still running."""
        self._paused_at = now = self._clock.now()
        self.starts_at = max(self.starts_at, now + pause_seconds * self._pace)
        self.ends_at = self.starts_at + self.turn_seconds

    def next_turn(self, before: Game, after: Game) -> None:
        self._moved_at = self._clock.now()
        if self._reserves:
            self._charge_the_turn()
            self._seat, self.turn_seconds = after.to_act, self._reserves.turn_seconds(after)
        is_last_trick = len(after.hand.tricks) == after.rules.tricks - 1
        self._bot_seconds = _BOT_SECONDS_IN_THE_LAST_TRICK if is_last_trick else _BOT_SECONDS
        if len(after.results) > len(before.results):
            self.restart(_SCORE_SECONDS)
        elif len(after.hand.tricks) > len(before.hand.tricks):
            self.restart(_TRICK_SECONDS * self.speed)
        else:
            self.restart()

    def allow_for_playing_out(self, tricks: int) -> None:
        """Called before the tricks are played, all at once, so that the pages can show them."""
        self.restart(_SCORE_SECONDS + tricks * _PLAYED_OUT_TRICK_SECONDS)

    def skip_pause(self) -> None:
        """The turn still ends when the players were told that it would."""
        self.starts_at = min(self.starts_at, self._clock.now())

    def run_out(self) -> None:
        """The decision is now automatic play's, and follows at a bot's pace."""
        self._charge_the_turn()
        self.starts_at = self.ends_at = max(self.starts_at, self._clock.now())

    def pause(self) -> None:
        self._paused_at = self._clock.now()

    def resume(self) -> None:
        """Goes on from where it stood."""
        now = self._clock.now()
        self.starts_at += now - self._paused_at
        self.ends_at = max(now, self.ends_at + now - self._paused_at)

    def countdown(self) -> Countdown | None:
        if not self.is_timed:
            return None
        now = self._clock.now()
        return Countdown(_ms(self.starts_at - now), _ms(self.ends_at - now))

    def _charge_the_turn(self) -> None:
        if self._reserves:
            self._reserves.charge(self._seat, min(self._clock.now(), self.ends_at) - self.starts_at)


def _ms(seconds: float) -> int:
    return max(0, round(seconds * 1000))
