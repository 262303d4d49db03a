"""The client's copy of a running game, built from a view and the updates after it."""

from dataclasses import dataclass, replace

from spades_api import server_frames as frames
from spades_api.games import Pause, Seat
from spades_api.setup import Setup
from spades_rules import Event, View, follow
from spades_rules.hand import with_seat


@dataclass(slots=True)
class GameState:
    id: str
    seq: int
    turn: int
    legal: tuple[str, ...]
    view: View
    seats: tuple[Seat, ...]
    setup: Setup
    pause: Pause | None

    @classmethod
    def of(cls, frame: frames.GameView) -> "GameState":
        return cls(
            id=frame.game,
            seq=frame.seq,
            turn=frame.turn,
            legal=frame.legal,
            view=frame.view,
            seats=frame.seats,
            setup=frame.setup,
            pause=frame.pause,
        )

    def update(self, frame: frames.Update) -> None:
        self.seq, self.turn, self.legal = frame.seq, frame.turn, frame.legal
        card_events: list[Event] = []
        for event in frame.events:
            match event:
                case frames.SeatAway(seat):
                    self._mark(seat, away=True)
                case frames.SeatBack(seat):
                    self._mark(seat, away=False)
                case frames.SeatForfeited(seat):
                    self._mark(seat, away=False, forfeited=True)
                case frames.GamePaused(pause):
                    self.pause = pause
                case frames.GameResumed():
                    self.pause = None
                case _:
                    card_events.append(event)
        self.view = follow(self.view, card_events, frame.legal)

    def _mark(self, seat: int, *, away: bool, forfeited: bool = False) -> None:
        marked = replace(self.seats[seat], away=away, forfeited=forfeited)
        self.seats = with_seat(self.seats, seat, marked)
