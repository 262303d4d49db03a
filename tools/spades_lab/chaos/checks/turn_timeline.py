"""Times each turn from the frames that a player received.

Their countdown never times a turn, since an engine that refills a clock says so there too.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import msgspec

from spades_api import server_frames as frames
from spades_api.games import Pause
from spades_api.setup import Setup
from spades_lab.chaos.recording.frame_log import ReceivedFrame
from spades_lab.chaos.recording.history import PlayerHistory
from spades_rules.views.events import HandScored, TrickWon

# Stated apart from the engine's own numbers, so that a change there can't move the bound.
_DEAL_SECONDS, _TRICK_SECONDS, _SCORE_SECONDS = 2.0, 1.2, 5.0
_PAUSES_A_PLAYER, _LONGEST_PAUSE_SECONDS = 3, 300.0

_decode = msgspec.json.Decoder(frames.ServerFrame).decode


@dataclass(slots=True)
class Turn:
    """One turn, as one player saw it. One that never ended lasts until the run did.

    `display_seconds` is the wait, before the clock starts, that shows a deal, a trick or a score.
    `paused_seconds` counts only pauses that the rules allow. `excess_pauses` has the seat of each
    of the others. A turn `is_own` if this player was to act.
    """

    game_id: str
    number: int
    clock_seconds: float
    display_seconds: float
    began_at: float
    ended_at: float
    has_ended: bool = False
    is_own: bool = False
    paused_seconds: float = 0
    excess_pauses: tuple[int, ...] = ()

    @property
    def seconds(self) -> float:
        """From when its clock should have started, without the time that was paused."""
        return self.ended_at - self.began_at - self.paused_seconds - self.display_seconds


class Timeline(NamedTuple):
    """One game, as one player saw it.

    `late_deal` is by how many seconds the deal missed the end of its countdown, and when it came.
    """

    turns: list[Turn]
    late_deal: tuple[float, float] | None


def time_games(
    histories: Sequence[PlayerHistory], pace: float, run_ended_at: float
) -> Iterator[tuple[str, list[tuple[PlayerHistory, Timeline]]]]:
    """One game at a time, since a long run has millions of turns."""
    players = defaultdict(list)
    for history in histories:
        for game_id in filter(None, history.frames):
            players[game_id].append(history)
    for game_id, group in players.items():
        timelines = [_GameTimer(pace).read(it.frames[game_id], run_ended_at) for it in group]
        yield game_id, list(zip(group, timelines, strict=True))


def honest_turns(seen: Sequence[tuple[PlayerHistory, Timeline]]) -> list[Turn]:
    """A turn is listed once for each honest player who saw it."""
    return [turn for player, timeline in seen if player.is_honest for turn in timeline.turns]


class _GameTimer:
    """Reads one player's frames of one game."""

    _setup: Setup

    def __init__(self, pace: float) -> None:
        self._pace = pace
        self._turns: list[Turn] = []
        self._pauses_by_seat = Counter[int]()
        self._is_paused = False
        self._pause_left_seconds = 0.0
        self._deal_due_at: float | None = None

    def read(self, seen: Sequence[ReceivedFrame], run_ended_at: float) -> Timeline:
        called_off_at = run_ended_at
        for at, text in seen:
            self._advance_to(at)
            match _decode(text):
                case frames.Opening() as opening if self._deal_due_at is None:
                    self._deal_due_at = at + opening.left_ms / 1000
                case frames.GameView() as view:
                    self._setup = view.setup
                    # A view doesn't say what has just happened, so the longest wait is allowed.
                    self._see_turn(view, _SCORE_SECONDS if view.turn else _DEAL_SECONDS, at)
                    self._see_pause(view.pause)
                case frames.Update() as update if self._turns:
                    self._see_update(update, at)
                case frames.Over() | frames.GameLeft() if self._turns:
                    self._turns[-1].has_ended = True
                    return self._timeline(at)
                case frames.Over() | frames.GameLeft():
                    called_off_at = min(called_off_at, at)
        self._advance_to(run_ended_at)
        return self._timeline(called_off_at)

    def _timeline(self, ended_at: float) -> Timeline:
        if self._deal_due_at is None:
            return Timeline(self._turns, None)
        dealt_at = self._turns[0].began_at if self._turns else ended_at
        return Timeline(self._turns, (dealt_at - self._deal_due_at, dealt_at))

    def _advance_to(self, at: float) -> None:
        if self._turns:
            turn = self._turns[-1]
            paused_seconds = min(at - turn.ended_at, self._pause_left_seconds)
            self._pause_left_seconds -= paused_seconds
            turn.paused_seconds += paused_seconds
            turn.ended_at = at

    def _see_update(self, update: frames.Update, at: float) -> None:
        display_seconds = 0.0
        for event in update.events:
            match event:
                case TrickWon():
                    display_seconds = max(display_seconds, _TRICK_SECONDS)
                case HandScored():
                    display_seconds = _SCORE_SECONDS
                case frames.GamePaused(pause):
                    self._see_pause(pause)
                case frames.GameResumed():
                    self._see_pause(None)
        self._see_turn(update, display_seconds, at)

    def _see_turn(
        self, frame: frames.GameView | frames.Update, display_seconds: float, at: float
    ) -> None:
        display_seconds *= self._pace
        if self._turns:
            last = self._turns[-1]
            if frame.turn <= last.number:
                last.is_own |= bool(frame.legal)
                return
            last.has_ended = True
            # A player who acts before the clock starts leaves the rest of the wait to the next.
            display_seconds = max(display_seconds, -last.seconds)
        clock_seconds = self._setup.turn_seconds
        self._turns.append(Turn(frame.game, frame.turn, clock_seconds, display_seconds, at, at))
        self._turns[-1].is_own = bool(frame.legal)

    def _see_pause(self, pause: Pause | None) -> None:
        if pause is None:
            self._is_paused, self._pause_left_seconds = False, 0
        elif not self._is_paused:
            self._is_paused = True
            self._pauses_by_seat[pause.seat] += 1
            if self._setup.private and self._pauses_by_seat[pause.seat] <= _PAUSES_A_PLAYER:
                self._pause_left_seconds = _LONGEST_PAUSE_SECONDS
            else:
                self._turns[-1].excess_pauses += (pause.seat,)
